// What the HTTP and job layers use of the layers below `core`. The package does not export it.
export type { JudgeProblem } from '../judge/problem.ts';
export type { Kind } from '../model/kind.ts';
export { type Limits, PLAN_LIMITS } from '../model/limits.ts';
export type { CacheKey } from '../model/puzzle.ts';
export { measureWork, recordWork, runWithMeter, WorkRefusedError } from '../model/work-meter.ts';
export { MAX_REPEAT_COUNT } from '../operations/generate.ts';
export { listOperations } from '../operations/list-operations.ts';
export type { CacheableRun, Operation } from '../operations/operation.ts';
