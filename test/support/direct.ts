import { createSolver } from '../../src/core/index.ts';
import { getKind } from '../../src/core/solver.ts';
import { createRequestSchema, parseRequest } from '../../src/input/request-schema.ts';
import { PLAN_LIMITS } from '../../src/model/limits.ts';

const solvers = { free: await createSolver({ plan: 'free' }), paid: await createSolver() };

/** Calls the library, with no HTTP and no cache. `route` is like `tiles/solve`. */
export function call(route, fields, limits = PLAN_LIMITS.paid) {
  const [kind, verb] = route.split('/');
  return solvers[limits.name][verb](kind, fields);
}

export const solve = (kind, fields, limits?) => call(`${kind}/solve`, fields, limits);

export function readPuzzle(name, fields) {
  const kind = getKind(name);
  const schema = createRequestSchema(kind.fields, (values) => kind.read(values, PLAN_LIMITS.paid));
  return parseRequest(schema, fields);
}
