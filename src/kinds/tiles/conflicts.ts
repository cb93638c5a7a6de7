/**
 * Counts linear conflicts in one row or column. `goalIndices` holds, in current order, the goal index within the line
 * of each tile whose goal is in it. Each tile outside the longest increasing subsequence must leave the line and
 * return, at two extra moves; counting pairs instead would overestimate.
 */
export function countLinearConflicts(goalIndices: Uint8Array, count: number): number {
  // Patience sorting, with the pile tops as a bit set: each index replaces the smallest greater top.
  let pileTops = 0;
  let conflictCount = 0;
  for (let i = 0; i < count; i++) {
    const greaterTops = pileTops & (-1 << goalIndices[i]);
    pileTops = (pileTops ^ (greaterTops & -greaterTops)) | (1 << goalIndices[i]);
    conflictCount += +(greaterTops !== 0);
  }
  return conflictCount;
}
