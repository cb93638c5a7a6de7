/** What one request may use. `npm run bench -- limits` measures the worst input under each. */
export interface Limits {
  /** The plan that these limits start from. */
  readonly name: 'free' | 'paid';
  /** Nominal time, from which node limits are computed. No clock is read. */
  readonly searchMillis: number;
  readonly jsonBytes: number;
  /** Arrays and objects in a JSON body. Parsed, each takes about twenty times the memory of its text. */
  readonly jsonContainers: number;
  readonly judgeBytes: number;
  readonly tileCells: number;
  /** Cells of a maze or of a board of regions. */
  readonly gridCells: number;
  /** Edges, nodes, strikes, words, `via` cells, or the cases of a judge file. */
  readonly listEntries: number;
  /** Numbers and symbols in the `states` or the `trace` of one response, and the regions listed. */
  readonly includedValues: number;
}

export const PLAN_LIMITS: Record<Limits['name'], Limits> = {
  free: {
    name: 'free',
    searchMillis: 4,
    jsonBytes: 64 * 1024,
    jsonContainers: 2_000,
    judgeBytes: 32 * 1024,
    tileCells: 10 * 10,
    gridCells: 100 * 100,
    listEntries: 1_000,
    includedValues: 4_000,
  },
  paid: {
    name: 'paid',
    searchMillis: 10_000,
    jsonBytes: 3 * 2 ** 20,
    jsonContainers: 200_000,
    judgeBytes: 8 * 2 ** 20,
    tileCells: 32 * 32,
    gridCells: 2 ** 20,
    listEntries: 150_000,
    includedValues: 200_000,
  },
};

/** The most nodes in an image of a graph or of a search tree. */
export const getMaxDrawnNodes = ({ includedValues }: Limits): number => Math.min(500, Math.ceil(includedValues / 80));

/** The nominal cost of an engine's work. */
export interface NodeCost {
  /** A conservative time for one generated node. */
  readonly nanos: number;
  /** The nominal time of a request without `maxNodes`, if `searchMillis` allows it. */
  readonly defaultMillis?: number;
}

export interface NodeLimits {
  default: number;
  ceiling: number;
}

export function getNodeLimits(limits: Limits, { nanos, defaultMillis = 5_000 }: NodeCost): NodeLimits {
  const countNodes = (millis: number): number =>
    Math.max(1, Math.floor(Number(((millis * 1e6) / nanos).toPrecision(2))));
  return {
    default: countNodes(Math.min(defaultMillis, limits.searchMillis)),
    ceiling: countNodes(limits.searchMillis),
  };
}
