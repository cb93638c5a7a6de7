// A board has line breaks in the form and "/" in URLs. Text is converted only if both spellings mean the same.

/** False for text that may have comments, a header, brackets, semicolon rows or symbols that the caller defined. */
function hasPlainRows(text: string, kind: string, symbols: string): boolean {
  return !symbols && (kind === 'tiles' ? /^[\dxX_, \n/]*$/ : /^[\d.#_SGsg, \n/]*$/).test(text);
}

/** Sokoban text is never converted, because it may be a collection with titles and comments. */
function isConvertible(text: string, kind: string, symbols: string): boolean {
  if (kind === 'blocks') return !symbols && /^[A-Za-z\d.#\n/]*$/.test(text);
  return kind !== 'sokoban' && hasPlainRows(text, kind, symbols);
}

export function formatBoardField(text: string, kind: string, symbols = ''): string {
  if (!isConvertible(text, kind, symbols)) return text;
  const lines = text.split('\n');
  return lines.slice(0, lines.findLastIndex(Boolean) + 1).join('/');
}

export function formatBoardText(field: string, kind: string, symbols = ''): string {
  return isConvertible(field, kind, symbols) ? field.replaceAll('/', '\n') : field;
}
