import { z } from 'zod';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import { type Limits, PLAN_LIMITS } from '../model/limits.ts';

export type PlanName = Limits['name'];
export type LimitOverrides = Partial<Omit<Limits, 'name'>>;

/** `base` with `overrides` applied. An unknown name, or a value that is not a positive number, throws InputError. */
export function overrideLimits(base: Limits, overrides: LimitOverrides | undefined): Limits {
  if (overrides === undefined) return base;
  const { name: _, ...values } = base;
  const fields = Object.entries(values).map(([limit, value]) => [limit, z.number().min(1).default(value)] as const);
  const schema = createRequestSchema(Object.fromEntries(fields), (limits) =>
    Object.entries(limits).map(([limit, value]) => [limit, Math.floor(value)]),
  );
  return { ...base, ...Object.fromEntries(parseRequest(schema, overrides, 'limits.')) };
}

const optionFields = { plan: z.enum(['free', 'paid']).default('paid'), limits: z.custom<LimitOverrides>().optional() };

/** The limits that the options of `createSolver` describe. */
export function readLimits(options: unknown): Limits {
  return parseRequest(
    createRequestSchema(optionFields, ({ plan, limits }) => overrideLimits(PLAN_LIMITS[plan], limits)),
    options,
  );
}
