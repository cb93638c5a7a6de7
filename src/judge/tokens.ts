import { InputError } from '../input/input-error.ts';
import { formatInteger, formatValue } from '../util/text.ts';

const [SPACE, ZERO] = [32, 48];

/** Reads whitespace-separated tokens. `expected` and `name` describe the token in error messages. */
export class TokenReader {
  private readonly text: string;
  private offset = 0;

  constructor(text: string) {
    this.text = text;
  }

  get isAtEnd(): boolean {
    while (this.offset < this.text.length && this.text.charCodeAt(this.offset) <= SPACE) this.offset++;
    return this.offset === this.text.length;
  }

  readWord(expected: string, isValid: (word: string) => boolean = () => true): string {
    if (this.isAtEnd) this.throwUnexpectedToken(expected);
    const word = this.peekToken();
    if (!isValid(word)) this.throwUnexpectedToken(expected);
    this.offset += word.length;
    return word;
  }

  /** Parses without allocating a substring, because a large input has a million numbers. */
  readInteger(name: string, min: number, max: number): number {
    const { text } = this;
    let value = this.isAtEnd ? -1 : 0;
    let end = this.offset;
    for (; end < text.length && text.charCodeAt(end) > SPACE && value >= 0; end++) {
      const digit = text.charCodeAt(end) - ZERO;
      value = digit >= 0 && digit <= 9 && value <= max ? value * 10 + digit : -1;
    }
    if (value < min || value > max)
      this.throwUnexpectedToken(`${name}, an integer from ${min} to ${formatInteger(max)}`);
    this.offset = end;
    return value;
  }

  readDigits(count: number, max: number): Uint8Array {
    const cells = new Uint8Array(count);
    for (let cell = 0; cell < count; cell++) cells[cell] = this.readInteger('a cell', 0, max);
    return cells;
  }

  readRows(count: number, width: number): string[] {
    const expected = `a row of ${width} characters`;
    const rows: string[] = [];
    while (rows.length < count) rows.push(this.readWord(expected, (word) => word.length === width));
    return rows;
  }

  /** Reads the rest of a closing header of zeros, as far as the input goes. */
  skipZeros(names: string[]): void {
    for (const name of names)
      if (!this.isAtEnd)
        this.readWord(`0 for the ${name}, since only a header of all zeros ends the input`, (word) => word === '0');
  }

  /** The number of unread tokens. */
  countTokens(): number {
    const { text } = this;
    let count = 0;
    for (let i = this.offset; i < text.length; i++)
      if (text.charCodeAt(i) > SPACE && !(text.charCodeAt(i + 1) > SPACE)) count++;
    return count;
  }

  expectEnd(): void {
    if (!this.isAtEnd) this.throwUnexpectedToken('the end of the input');
  }

  private peekToken(): string {
    let end = this.offset;
    while (end < this.text.length && this.text.charCodeAt(end) > SPACE) end++;
    return this.text.slice(this.offset, end);
  }

  private throwUnexpectedToken(expected: string): never {
    if (this.isAtEnd) throw new InputError('body', `expected ${expected}, but the input ends`);
    let line = 1;
    for (let i = this.text.indexOf('\n'); i >= 0 && i < this.offset; i = this.text.indexOf('\n', i + 1)) line++;
    throw new InputError('body', `expected ${expected}, but line ${line} has ${formatValue(this.peekToken())}`);
  }
}
