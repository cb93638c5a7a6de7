/** The width that a label may take, in cells. */
const MAX_LABEL_WIDTH = 0.82;

/** An upper estimate of a character's width in a bold sans-serif font, in em. */
const estimateWidth = (character: string): number =>
  /[\da-ln-vx-z .,:-]/.test(character) ? 0.72 : character <= '~' ? 1.11 : 1.3;

/** The font size, in cells and at most `maxSize`, at which `label` fits in a tile. */
export function fitFontSize(label: string, maxSize: number): number {
  const width = [...label].reduce((sum, character) => sum + estimateWidth(character), 0);
  return Math.min(maxSize, Math.floor((1000 * MAX_LABEL_WIDTH) / width) / 1000);
}
