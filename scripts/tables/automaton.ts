import { getNeighborTable, type Shape } from '../../src/grid/geometry.ts';
import { range } from '../../src/util/arrays.ts';

/** A path of the blank is encoded as a string: the start cell, then one character per direction. */
const encodeChar = (code: number): string => String.fromCharCode(code + 65);

interface BlankPath {
  /** The cells that the blank has visited, and the directions between them. */
  cells: number[];
  directions: string;
  board: string;
}

const listSuffixes = ({ cells, directions }: Omit<BlankPath, 'board'>): string[] =>
  cells.map((cell, i) => encodeChar(cell) + directions.slice(i));

/** Finds the minimal paths whose end state is also reached by a shorter, or lexicographically earlier, path. */
function findDuplicates(cellCount: number, neighbors: Int16Array, maxLength: number): Set<string> {
  const duplicates = new Set<string>();
  const start = range(cellCount).map(encodeChar).join('');
  const seen = range(cellCount).map(() => new Set([start]));
  let paths: BlankPath[] = range(cellCount).map((cell) => ({ cells: [cell], directions: '', board: start }));
  for (let length = 1; length <= maxLength; length++)
    paths = paths.flatMap(({ cells, directions, board }) =>
      range(4).flatMap((direction): BlankPath[] => {
        const blank = cells[cells.length - 1];
        const next = neighbors[blank * 4 + direction];
        if (next < 0) return [];
        const path = { cells: [...cells, next], directions: directions + encodeChar(direction) };
        const suffixes = listSuffixes(path);
        if (suffixes.some((suffix) => duplicates.has(suffix))) return [];
        const nextBoard = [...board].with(blank, board[next]).with(next, board[blank]).join('');
        if (seen[cells[0]].has(nextBoard)) {
          duplicates.add(suffixes[0]);
          return [];
        }
        seen[cells[0]].add(nextBoard);
        return [{ ...path, board: nextBoard }];
      }),
    );
  return duplicates;
}

interface Automaton {
  blanks: number[];
  /** For each state and direction, the next state, or -1 where the move is forbidden. */
  next: number[][];
}

/** A state is the longest suffix of the path that is a prefix of a duplicate. State c is the start state for cell c. */
function buildRecognizer(cellCount: number, neighbors: Int16Array, duplicates: Set<string>): Automaton {
  const states = range(cellCount).map((cell) => ({ cells: [cell], directions: '' }));
  const ids = new Map(range(cellCount).map((cell) => [encodeChar(cell), cell]));
  for (const path of duplicates)
    for (let length = 2, cells = [path.charCodeAt(0) - 65]; length < path.length; length++) {
      cells = [...cells, neighbors[cells[cells.length - 1] * 4 + path.charCodeAt(length - 1) - 65]];
      const prefix = path.slice(0, length);
      if (!ids.has(prefix)) ids.set(prefix, states.push({ cells, directions: prefix.slice(1) }) - 1);
    }
  const blanks = states.map(({ cells }) => cells[cells.length - 1]);
  const next = states.map(({ cells, directions }, state) =>
    range(4).map((direction) => {
      const cell = neighbors[blanks[state] * 4 + direction];
      const suffixes = listSuffixes({ cells: [...cells, cell], directions: directions + encodeChar(direction) });
      if (cell < 0 || suffixes.some((suffix) => duplicates.has(suffix))) return -1;
      return ids.get(suffixes.find((suffix) => ids.has(suffix)) as string) as number;
    }),
  );
  return { blanks, next };
}

/** Minimizes the automaton (Moore's algorithm), so that more of it fits in the CPU cache. */
function computeEquivalenceClasses({ blanks, next }: Automaton): number[] {
  for (let classes = blanks, count = 0; ; ) {
    const ids = new Map<string, number>();
    const previousClasses = classes;
    classes = next.map((row, state) => {
      const signature = `${previousClasses[state]}:${row.map((target) => previousClasses[target])}`;
      if (!ids.has(signature)) ids.set(signature, ids.size);
      return ids.get(signature) as number;
    });
    if (ids.size === count) return classes;
    count = ids.size;
  }
}

/**
 * Appends to `steps` a duplicate-path automaton (Taylor and Korf, 1993) for paths of up to `maxLength` moves, in the
 * format of `PatternDatabase.automaton`. Returns the first step for each cell.
 */
export function appendAutomaton(steps: number[], shape: Shape, maxLength: number): number[] {
  const cellCount = shape.rows * shape.columns;
  const neighbors = getNeighborTable(shape);
  const automaton = buildRecognizer(cellCount, neighbors, findDuplicates(cellCount, neighbors, maxLength));
  const classes = computeEquivalenceClasses(automaton);
  const firstState = steps.length / 4;
  const encodeStep = (state: number): number => {
    const allowed = automaton.next[state].reduce((set, target, direction) => set | (+(target >= 0) << direction), 0);
    return ((firstState + classes[state]) << 8) | (automaton.blanks[state] << 4) | allowed;
  };
  automaton.next.forEach((row, state) => {
    row.forEach((target, direction) => {
      steps[(firstState + classes[state]) * 4 + direction] = target < 0 ? 0 : encodeStep(target);
    });
  });
  return range(cellCount).map(encodeStep);
}
