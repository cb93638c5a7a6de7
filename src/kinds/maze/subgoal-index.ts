import type { NodeCounter } from '../../search/node-counter.ts';
import type { Hierarchy } from '../../search/preprocessing/hierarchy.ts';
import { STEPS } from './maze.ts';
import type { SubgoalGraph } from './subgoal-graph.ts';

/** At `3 * rowStep + columnStep + 4`. On a flat map a step's index in STEPS is its action. */
const ACTIONS = [-1, 0, 1].flatMap((row) =>
  [-1, 0, 1].map((column) => STEPS.findIndex((step) => step.row === row && step.column === column)),
);

/** Shortest paths between cells, by a hierarchy over the map's subgoals. */
export class SubgoalIndex {
  private readonly subgoals: SubgoalGraph;
  private readonly hierarchy: Hierarchy;
  // The last query.
  private start = 0;
  private goal = 0;
  private isDirect = false;

  constructor(subgoals: SubgoalGraph, hierarchy: Hierarchy) {
    this.subgoals = subgoals;
    this.hierarchy = hierarchy;
  }

  /** In steps. Infinity if there is no path, or undefined if out of budget. */
  findMinLength(startCell: number, goalCell: number, counter: NodeCounter): number | undefined {
    const { subgoals, hierarchy } = this;
    this.start = subgoals.toPoint(startCell);
    this.goal = subgoals.toPoint(goalCell);
    const directLength = subgoals.walk(this.start, this.goal);
    this.isDirect = directLength < Infinity;
    if (this.isDirect) return directLength;
    hierarchy.clear();
    subgoals.connect(this.start, hierarchy.fromSource.addRoot);
    subgoals.connect(this.goal, hierarchy.fromTarget.addRoot);
    return hierarchy.findMinCost(counter, this.getLowerBound);
  }

  private readonly getLowerBound = (node: number): number =>
    this.subgoals.getOpenDistance(this.subgoals.getPoint(node), this.goal);

  /** The actions of the path that `findMinLength` found. */
  listActions(counter: NodeCounter): number[] {
    const { subgoals } = this;
    const actions: number[] = [];
    const appendStep = (step: number): void => void actions.push(ACTIONS[step + 4]);
    let point = this.start;
    for (const node of this.isDirect ? [] : this.hierarchy.listPathNodes(counter)) {
      subgoals.walk(point, subgoals.getPoint(node), appendStep);
      point = subgoals.getPoint(node);
    }
    subgoals.walk(point, this.goal, appendStep);
    return actions;
  }
}
