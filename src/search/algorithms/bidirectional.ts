import type { Arena } from '../arena.ts';
import { Frontier } from '../frontier.ts';
import { classifyChild, type NodeCounter } from '../node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../outcome.ts';
import { findAction, getAction, ILLEGAL, type Problem } from '../problem.ts';
import { NONE, type Reached } from '../reached.ts';

const UNCHARGED_GOAL_COUNT = 100;

/**
 * Uniform-cost search from both ends, always on the side whose next node is cheaper (forward on a tie).
 * The first meeting need not be the best: it continues until the sum of the two frontiers' least costs is
 * no less than the cost of the best meeting.
 */
export function bidirectionalSearch(problem: Problem, counter: NodeCounter, arena: Arena): Outcome {
  const { backward } = problem;
  if (!backward) throw new TypeError('bidirectional search needs problem.backward');
  const fromGoal = new Frontier(problem, arena.split(), true);
  const fromStart = new Frontier(problem, arena, true);
  const state = problem.start.slice();
  const child = problem.start.slice();
  counter.recordStored(1);
  if (problem.isGoal(state)) return createSolved([], 0, true);
  fromStart.push(fromStart.reached.find(state), state, NONE, 0, 0, 0);
  for (const goal of backward.listGoals()) {
    // A goal takes as much work as a generated node. Only those past the first few are charged.
    if (fromGoal.size >= UNCHARGED_GOAL_COUNT) counter.chargeNodes(1);
    if (counter.remaining === 0) return createOutOfWork(problem.minCost);
    if (fromGoal.push(fromGoal.reached.find(goal), goal, NONE, 0, 0, 0) === NONE) return createOutOfMemory(0);
  }

  let bestCost = Infinity;
  const meeting = problem.start.slice();
  for (;;) {
    const forwardMin = fromStart.getMinPriority();
    const backwardMin = fromGoal.getMinPriority();
    const lowerBound = forwardMin + backwardMin;
    if (lowerBound >= bestCost) break;
    const forward = forwardMin <= backwardMin;
    const current = forward ? fromStart : fromGoal;
    const opposite = forward ? fromGoal : fromStart;
    const transitions = forward ? problem : backward;
    const node = current.pop();
    const g = current.g[node];
    current.reached.load(node, state);
    counter.expanded++;
    if (counter.isTracing) {
      const side = forward ? 'forward' : 'backward';
      counter.traceExpansion({
        ...current.reached.getAncestry(node, g),
        h: 0,
        f: g,
        frontier: current.size + opposite.size,
        side,
      });
    }
    for (let index = 0, count = transitions.countActions(state); index < count; index++) {
      const action = getAction(transitions.actionCodes, index);
      const cost = transitions.applyAction(state, action, child);
      if (cost === ILLEGAL) continue;
      if (!counter.tryGenerate()) return createOutOfWork(lowerBound);
      const existing = current.reached.find(child);
      const isDuplicate = existing !== NONE && g + cost >= current.g[existing];
      if (counter.isTracingChildren) {
        const outcome = classifyChild(existing !== NONE, isDuplicate);
        counter.traceChild({ state: child, parent: state, action, g: g + cost, h: 0, f: g + cost, outcome });
      }
      if (isDuplicate) continue;
      if (current.push(existing, child, node, g + cost, g + cost, 0, action) === NONE)
        return createOutOfMemory(lowerBound);
      counter.recordStored(current.reached.size + opposite.reached.size);
      const oppositeNode = opposite.reached.find(child);
      if (oppositeNode === NONE || g + cost + opposite.g[oppositeNode] >= bestCost) continue;
      bestCost = g + cost + opposite.g[oppositeNode];
      meeting.set(child);
    }
  }
  if (bestCost === Infinity) return UNSOLVABLE;

  const firstHalf = fromStart.reached.getActions(fromStart.reached.find(meeting));
  const secondHalf = findActionsToRoot(problem, fromGoal.reached, fromGoal.reached.find(meeting));
  const actions = new Int32Array(firstHalf.length + secondHalf.length);
  actions.set(firstHalf);
  actions.set(secondHalf, firstHalf.length);
  return createSolved(actions, bestCost, true);
}

/** The forward actions from `node` to the root of the backward tree, whose stored actions are the reversed ones. */
function findActionsToRoot(problem: Problem, reached: Reached, node: number): Int32Array {
  const [from, to, scratch] = [problem.start.slice(), problem.start.slice(), problem.start.slice()];
  let current = node;
  return reached.getActions(node).map(() => {
    reached.load(current, from);
    current = reached.getParent(current);
    const action = findAction(problem, from, reached.load(current, to), scratch);
    if (action === ILLEGAL) throw new Error('a predecessor does not have the state among its successors');
    return action;
  });
}
