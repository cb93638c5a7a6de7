import { InputError } from '../input/input-error.ts';
import type { SymbolTable } from '../input/symbols.ts';
import { formatInteger } from '../util/text.ts';
import type { JudgeContext } from './problem.ts';
import type { TokenReader } from './tokens.ts';

/** Reads the dimensions in a case header. If `allowsTerminator`, a header of zeros ends the input and returns undefined. */
export function readDimensions(
  tokens: TokenReader,
  context: JudgeContext,
  names: string[],
  allowsTerminator: boolean,
): number[] | undefined {
  const { gridCells, name: planName } = context.limits;
  const first = tokens.readInteger(
    `the ${names[0]}${allowsTerminator ? ' (0 ends the input)' : ''}`,
    allowsTerminator ? 0 : 1,
    gridCells,
  );
  if (first === 0) return void tokens.skipZeros(names.slice(1));
  const dimensions = [first, ...names.slice(1).map((name) => tokens.readInteger(`the ${name}`, 1, gridCells))];
  const cellCount = dimensions.reduce((a, b) => a * b);
  if (cellCount > gridCells)
    throw new InputError(
      'body',
      `${dimensions.join('×')} exceeds the ${planName} plan's limit of ${formatInteger(gridCells)} cells`,
    );
  context.chargeCells(cellCount);
  return dimensions;
}

export function readGrid(tokens: TokenReader, rows: number, columns: number, symbolTable: SymbolTable): Uint8Array {
  const cells = new Uint8Array(rows * columns);
  symbolTable.write(tokens.readRows(rows, columns), 'grid', cells);
  return cells;
}
