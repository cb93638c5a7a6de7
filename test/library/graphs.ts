/** A directed graph with parallel edges, self-loops and up to two goals. `edges[from]` lists `{ move, state, cost }`. */
export function generateGraph(random, costs) {
  const nodeCount = 2 + random.nextInt(6);
  const edges = Array.from({ length: nodeCount }, (_, from) => {
    const targets = Array.from({ length: random.nextInt(4) }, () => random.nextInt(nodeCount));
    return [...targets, ...targets.slice(0, random.nextInt(2))].map((state, index) => ({
      move: `${from}.${index}`,
      state,
      cost: costs[random.nextInt(costs.length)],
    }));
  });
  const goals = [nodeCount - 1, ...(random.nextInt(4) === 0 ? [random.nextInt(nodeCount)] : [])];
  const reversedEdges = edges.map((_, to) =>
    edges.flatMap((list, from) => list.filter(({ state }) => state === to).map((edge) => ({ ...edge, state: from }))),
  );
  return { edges, reversedEdges, goals, distances: computeDistances(reversedEdges, goals) };
}

/** Dijkstra's algorithm, with a linear scan for the minimum. */
function computeDistances(edges, sources) {
  const distances = edges.map((_, node) => (sources.includes(node) ? 0 : Infinity));
  const unsettled = new Set(edges.keys());
  while (unsettled.size > 0) {
    const node = [...unsettled].reduce((best, other) => (distances[other] < distances[best] ? other : best));
    unsettled.delete(node);
    for (const { state, cost } of edges[node]) distances[state] = Math.min(distances[state], distances[node] + cost);
  }
  return distances;
}
