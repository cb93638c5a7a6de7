import { readDelimitedRows } from './delimited-rows.ts';
import { isNamedSymbol, splitLines, type TextFormat } from './format.ts';

function removeBrackets(text: string): string {
  const content = text.trim();
  return /^\[[^[\]]*\];?$/.test(content) ? content.slice(1, content.lastIndexOf(']')) : content;
}

/** One line such as `1,0;0,1` or `[1 0; 0 1]`. */
export const SEMICOLON_ROWS: TextFormat = {
  name: 'semicolon rows',
  matches(text, options) {
    if (!text.includes(';') || isNamedSymbol(';', options)) return false;
    const content = removeBrackets(text);
    return (
      content.includes(';') &&
      !/^(?:[[(]|(?:np\.)?array\()|[/\r\n]/.test(content) &&
      /[^\s,;][\s,]+[^\s,;]/.test(content)
    );
  },
  read: (text, options) => readDelimitedRows(splitLines(removeBrackets(text), /;/, options), options),
};
