import type { Puzzle } from '../../model/puzzle.ts';
import { breadthFirstSearch } from '../../search/algorithms/breadth-first.ts';
import { withArena } from '../../search/arena.ts';
import { createConsistentHeuristic, ILLEGAL, type Problem, saveState } from '../../search/problem.ts';
import type { Jugs } from './read.ts';

export const MAX_CAPACITY = 100_000;
/** Jug index of the unlimited source of FILL and sink of DROP, so that every move is a transfer. */
const RESERVOIR = -1;

interface Transfer {
  name: string;
  from: number;
  to: number;
}

function listTransfers(capacities: number[]): Transfer[] {
  const jugs = [...capacities.keys()];
  return [
    ...jugs.map((to) => ({ name: `FILL(${to + 1})`, from: RESERVOIR, to })),
    ...jugs.map((from) => ({ name: `DROP(${from + 1})`, from, to: RESERVOIR })),
    ...jugs.flatMap((from) =>
      jugs.filter((to) => to !== from).map((to) => ({ name: `POUR(${from + 1},${to + 1})`, from, to })),
    ),
  ];
}

const computeGcd = (a: number, b: number): number => (b ? computeGcd(b, a % b) : a);

/** Every move adds or removes a capacity or another jug's amount, so it keeps each amount a multiple of their gcd. */
function explainImpossibleTarget({ capacities, initial, target }: Jugs): string | undefined {
  const divisor = [...capacities, ...initial].reduce(computeGcd);
  const isList = Array.isArray(target);
  for (const [jug, amount] of (isList ? target : [target]).entries()) {
    if (amount === null) continue;
    const capacity = isList ? capacities[jug] : Math.max(...capacities);
    if (amount > capacity)
      return `The target ${amount} exceeds ${isList ? `the capacity of jug ${jug + 1}` : 'the largest capacity'}, ${capacity}.`;
    if (amount % divisor) return `Every reachable amount is a multiple of ${divisor}, and the target ${amount} is not.`;
  }
  return undefined;
}

/** A state is the amount in each jug. A move that transfers no water is illegal. */
export function createJugPuzzle(jugs: Jugs): Puzzle {
  const { capacities, target, pourOnly } = jugs;
  const start = Int32Array.from(jugs.initial);
  const transfers = listTransfers(capacities).filter(
    ({ from, to }) => !pourOnly || (from !== RESERVOIR && to !== RESERVOIR),
  );
  const problem: Problem = {
    start,
    minCost: 1,
    hasSmallActions: true,
    hasUniformCost: true,
    isGoal: Array.isArray(target)
      ? (state) => target.every((amount, jug) => amount === null || amount === state[jug])
      : (state) => state.includes(target),
    countActions: () => transfers.length,
    applyAction(state, action, next): number {
      const { from, to } = transfers[action];
      const amount = Math.min(
        from === RESERVOIR ? MAX_CAPACITY : state[from],
        to === RESERVOIR ? MAX_CAPACITY : capacities[to] - state[to],
      );
      if (amount === 0) return ILLEGAL;
      saveState(state, next, 0);
      if (from !== RESERVOIR) next[from] -= amount;
      if (to !== RESERVOIR) next[to] += amount;
      return 1;
    },
  };
  function parseAction(move: string): number {
    const normalized = move.toUpperCase().replace(/\s/g, '');
    return transfers.findIndex(({ name }) => name === normalized);
  }
  return {
    problem,
    positionSize: capacities.length,
    getPosition: (state) => [...state],
    formatMove: (_, action) => transfers[action].name,
    parseMove: (_, move) => parseAction(move),
    explainIllegalMove: (_, move) =>
      parseAction(move) < 0 ? undefined : `${transfers[parseAction(move)].name} moves no water`,
    withStart: (state) => createJugPuzzle({ ...jugs, initial: [...state] }),
    getCacheKey: () => [JSON.stringify([capacities, target, pourOnly]), start],
    getUnsolvableReason: () => explainImpossibleTarget(jugs),
    exhaustedReason: 'No sequence of operations measures the target.',
    createHeuristic: () => createConsistentHeuristic((state) => +!problem.isGoal(state)),
    getNodeNanos: () => 80,
    setupNanos: 20_000,
    solveAuto: (counter) => ({
      outcome: withArena((arena) => breadthFirstSearch(problem, counter, arena)),
      algorithm: 'bfs',
    }),
    autoNodeCost: { nanos: 130 },
  };
}
