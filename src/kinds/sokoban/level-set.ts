import type { SharedMap } from '../../model/kind.ts';
import type { Limits } from '../../model/limits.ts';
import { type LevelText, splitLevels } from './collection.ts';
import { SokobanPuzzle } from './puzzle.ts';
import { type LevelValues, MAX_SIDE_LENGTH, selectLevel } from './read.ts';

/** Nominal times to read one level. */
const [LEVEL_NANOS, CELL_NANOS] = [30_000, 150];
/** The nominal time to find one level in a file. */
const SPLIT_NANOS = 2_000;

/** An upper bound on the length of `text` with its run lengths expanded, up to the cells of the largest level. */
function estimateCellCount(text: string): number {
  const maxCellCount = MAX_SIDE_LENGTH ** 2;
  if (text.includes('(')) return maxCellCount;
  const runLengths = text.match(/\d+/g) ?? [];
  return Math.min(
    maxCellCount,
    runLengths.reduce((sum, digits) => sum + Number(digits), text.length),
  );
}

/** The levels of a file, split once for all the entries of a batch. */
export class LevelSet implements SharedMap {
  private readonly levels: LevelText[];

  constructor({ board, symbols }: LevelValues, limits: Limits) {
    this.levels = splitLevels(board, symbols, limits);
  }

  get readNanos(): number {
    return SPLIT_NANOS * this.levels.length;
  }

  /** One entry for each level. */
  listRequests(): object[] {
    return this.levels.map((_, index) => ({ level: index + 1 }));
  }

  getQueryNanos({ level = 1 }: LevelValues): number {
    const { lines = [] } = this.levels[level - 1] ?? {};
    const text = lines.join('');
    return LEVEL_NANOS + CELL_NANOS * Math.max(text.length, estimateCellCount(text));
  }

  createPuzzle(values: LevelValues, limits: Limits): SokobanPuzzle {
    return new SokobanPuzzle(selectLevel(this.levels, values, limits));
  }

  /** Levels share no index. */
  preprocess(): void {}
}
