// The symbols of a maze: the defaults, the caller's, and those of other common notations.

import type { Row } from '../../input/board.ts';
import { InputError } from '../../input/input-error.ts';
import {
  countSymbols,
  enumerateSymbols,
  hasSymbol,
  readSymbols,
  type SymbolEntry,
  SymbolTable,
} from '../../input/symbols.ts';
import { readNumber, readRecord } from '../../input/values.ts';
import { formatInteger, formatValue } from '../../util/text.ts';
import { WALL } from './maze.ts';

export const [OPEN, START, GOAL] = [1, 2, 3];
const MAX_SYMBOLS = 100;
const MAX_COST = 1e9;

const DEFAULT_SYMBOLS = enumerateSymbols('1#', '0. ', 'Ss', 'Gg');
export const MOVING_AI_SYMBOLS = enumerateSymbols('@OT', '.GS');

export interface Legend {
  /** Codes of the symbols in `costs` and `symbols`. These override every notation. */
  namedCodes: Map<string, number>;
  /** Entry cost by code. */
  costs: number[];
}

export function readLegend(values: { costs?: unknown; symbols?: unknown }): Legend {
  const input = readRecord(values.costs ?? {}, 'costs', 'an object of numbers by symbol');
  const symbols = Object.keys(input);
  if (symbols.length > MAX_SYMBOLS)
    throw new InputError('costs', `costs has ${formatInteger(symbols.length)} symbols; the limit is ${MAX_SYMBOLS}`);
  const namedCodes = new Map<string, number>();
  const costs = [0, 1, 1, 1];
  for (const symbol of symbols) {
    const code = input[symbol] === null ? WALL : symbol === 'S' ? START : symbol === 'G' ? GOAL : costs.length;
    if (code !== WALL) costs[code] = readNumber(input[symbol], `costs.${symbol.slice(0, 40)}`, 0, MAX_COST);
    namedCodes.set(symbol, code);
  }
  for (const [symbol, code] of readSymbols(values.symbols, [...DEFAULT_SYMBOLS, ...namedCodes])) {
    if ((namedCodes.get(symbol) ?? code) !== code)
      throw new InputError('symbols', `${formatValue(symbol)} is in both symbols and costs; expected only one`);
    namedCodes.set(symbol, code);
  }
  return { namedCodes, costs };
}

export function createSymbolTable({ namedCodes }: Legend, notationSymbols: SymbolEntry[]): SymbolTable {
  return new SymbolTable(
    [...DEFAULT_SYMBOLS, ...notationSymbols, ...namedCodes],
    'expected . # S G 0 1 or a symbol defined in costs or symbols',
  );
}

interface BoardSummary {
  getCount(symbol: string): number;
  hasStart: boolean;
  hasGoal: boolean;
  isGoalFieldSet: boolean;
  legend: Legend;
}

interface Notation {
  matches(board: BoardSummary): boolean;
  listSymbols(board: BoardSummary): SymbolEntry[];
}

const NOTATIONS: Record<string, Notation> = {
  startAGoalB: {
    matches: ({ getCount, hasStart, hasGoal }) => !hasStart && !hasGoal && getCount('A') === 1 && getCount('B') === 1,
    listSymbols: () => enumerateSymbols('', '', 'A', 'B'),
  },
  goalE: {
    matches: ({ hasStart, hasGoal }) => hasStart && !hasGoal,
    listSymbols: () => [['E', GOAL]],
  },
  pacman: {
    // In a Pacman layout, G is a ghost.
    matches: ({ getCount }) => getCount('%') > 0 && getCount('P') === 1 && getCount('S') + getCount('G') === 0,
    listSymbols({ getCount, hasGoal, isGoalFieldSet, legend }) {
      const isDotGoal = !hasGoal && !isGoalFieldSet && !legend.namedCodes.has('.');
      if (isDotGoal && getCount('.') > 1)
        throw new InputError(
          'goal',
          `board is a Pacman layout with ${formatInteger(getCount('.'))} dots; expected one, or set goal`,
        );
      return enumerateSymbols('%', '', 'P', isDotGoal ? '.' : '');
    },
  },
  postsAndBars: {
    matches: ({ getCount }) => getCount('+') + getCount('o') > 0 && getCount('-') + getCount('|') > 0,
    listSymbols: ({ getCount }) => enumerateSymbols(getCount('+') ? '+-|' : 'o-|'),
  },
};

/** Returns the symbols of every notation that `rows` match. */
export function detectNotations(rows: Row[], legend: Legend, isGoalFieldSet: boolean): SymbolEntry[] {
  const codes = [...new Map([...DEFAULT_SYMBOLS, ...legend.namedCodes])];
  const counts = countSymbols(rows, [...'ABP%.+o-|', ...codes.map(([symbol]) => symbol)]);
  const getCount = (symbol: string): number => counts.get(symbol) ?? 0;
  const hasCode = (expected: number): boolean => codes.some(([symbol, code]) => code === expected && getCount(symbol));
  const board = { getCount, hasStart: hasCode(START), hasGoal: hasCode(GOAL), isGoalFieldSet, legend };
  return Object.values(NOTATIONS).flatMap((notation) => (notation.matches(board) ? notation.listSymbols(board) : []));
}

/** Throws if `1` may be a weight: the other digits are weights, and no cell has a default open symbol. */
export function checkDigitWeights(rows: Row[], { namedCodes }: Legend): void {
  const named = [...namedCodes];
  const weights = named.filter(([symbol, code]) => code > GOAL && /^\d+$/.test(symbol)).map(([symbol]) => symbol);
  if (weights.length === 0 || namedCodes.has('1')) return;
  const openSymbols = [...'0. ', ...named.filter(([, code]) => code === OPEN).map(([symbol]) => symbol)];
  const isPresent = (symbol: string): boolean => hasSymbol(rows, symbol);
  if (isPresent('1') && !openSymbols.some(isPresent) && weights.some(isPresent))
    throw new InputError(
      'costs',
      'costs defines other digits but not 1, which may be a wall or a weight; add "1": null or "1": 1 to costs',
    );
}
