import type { NodeCost } from '../../model/limits.ts';
import type { CacheKey, CanonicalForm, EngineResult, Puzzle } from '../../model/puzzle.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import type { Heuristic, State } from '../../search/problem.ts';
import { getAutoNanos, getRulesNanos, solveBlocks } from './auto.ts';
import { type BlocksBoard, EMPTY, WALL } from './board.ts';
import { canonicalizeBoard } from './canonical.ts';
import { computeTargetDistances, createHeuristic } from './heuristics.ts';
import { BlocksRules } from './rules.ts';

/** Why a bar cannot reach the goal, whatever the bars that cross its lane do. */
function explainBlockedLane({ cells, columns, pieces, target, goal }: BlocksBoard): string | undefined {
  const { name, position, width, offsets } = pieces[target];
  const getLane = (cell: number): number => (width > 1 ? (cell / columns) | 0 : cell % columns);
  if (getLane(goal) !== getLane(position))
    return `The goal is not in the ${width > 1 ? 'row' : 'column'} of piece ${name}.`;
  const stride = (width > 1 ? 1 : columns) * (goal < position ? -1 : 1);
  const frontOffset = stride < 0 ? 0 : offsets[offsets.length - 1];
  // The target's steps, less the cells before the next wall or edge that no bar of this lane fills.
  let shortfall = (goal - position) / stride;
  for (let cell = position + frontOffset + stride; cells[cell] && getLane(cell) === getLane(position); cell += stride) {
    if (cells[cell] === WALL) break;
    const isInLane = (other: number): boolean => cells[other] === cells[cell] && getLane(other) === getLane(cell);
    if (cells[cell] === EMPTY || !(isInLane(cell - stride) || isInLane(cell + stride))) shortfall--;
  }
  return shortfall > 0 ? `A wall, or a piece in the same lane, keeps piece ${name} from the goal.` : undefined;
}

export class BlocksPuzzle implements Puzzle {
  readonly shape: BlocksBoard;
  readonly positionSize: number;
  readonly setupNanos: number;
  readonly autoNodeCost: NodeCost;
  readonly exhaustedReason = 'No sequence of moves brings the target to the goal.';
  // Created on first use: the tuned engines do not need it.
  private cachedRules: BlocksRules | undefined;

  constructor(board: BlocksBoard) {
    this.shape = board;
    this.positionSize = board.cells.length;
    this.setupNanos = 20_000 + (board.movement === 'axis' ? 500 : 4_000) * board.cells.length;
    this.autoNodeCost = { nanos: getAutoNanos(board) };
  }

  get problem(): BlocksRules {
    this.cachedRules ??= new BlocksRules(this.shape);
    return this.cachedRules;
  }

  formatMove(state: State, action: number): string {
    return this.problem.formatMove(state, action);
  }

  parseMove(state: State, move: string): number {
    return this.problem.parseMove(state, move);
  }

  splitMove(text: string): Iterable<string> {
    return this.problem.splitMove(text);
  }

  explainIllegalMove(state: State, move: string): string | undefined {
    return this.problem.explainIllegalMove(state, move);
  }

  getPosition(state: State): string[] {
    return this.problem.getPosition(state);
  }

  computeCost(actions: Actions): number {
    return actions.length;
  }

  getDetails(): Record<string, unknown> {
    return { movement: this.shape.movement, metric: this.shape.metric };
  }

  getUnsolvableDetails(): Record<string, unknown> {
    return this.getDetails();
  }

  withStart(state: State): BlocksPuzzle {
    return new BlocksPuzzle(this.problem.getBoardAt(state));
  }

  getCacheKey(): CacheKey {
    const { columns, target, goal, movement, metric, cells } = this.shape;
    return [`${[columns, target, goal, movement, metric]}`, cells];
  }

  canonicalize(): CanonicalForm {
    const { board, mapActions } = canonicalizeBoard(this.shape);
    return { puzzle: new BlocksPuzzle(board), mapActions };
  }

  getUnsolvableReason(): string | undefined {
    const board = this.shape;
    if (board.movement === 'axis') return explainBlockedLane(board);
    const { name, position } = board.pieces[board.target];
    const isReachable = computeTargetDistances(board)[position] < Infinity;
    return isReachable ? undefined : `The walls keep piece ${name} from the goal.`;
  }

  createHeuristic(name: string): Heuristic {
    return createHeuristic(this.problem, name);
  }

  getNodeNanos(heuristic?: string): number {
    return getRulesNanos(this.shape, heuristic !== undefined);
  }

  solveAuto(counter: NodeCounter, requireOptimal: boolean): EngineResult {
    return solveBlocks(this.shape, counter, requireOptimal);
  }
}
