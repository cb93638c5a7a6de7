import type { Context } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import type { Kind, Limits } from '../core/internal.ts';
import type { JobRequest } from '../core/job-work.ts';
import { getOperation } from '../core/solver.ts';
import { largeField } from '../input/fields.ts';
import { parseJsonText } from '../input/json-text.ts';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import { readRecord } from '../input/values.ts';
import type { JobBindings } from '../jobs/instances.ts';
import { JOB_STATUSES, type Job } from '../jobs/job.ts';
import { JobService } from '../jobs/service.ts';
import { formatList } from '../util/text.ts';
import type { Env } from './bindings.ts';
import { createResultsResponse, NDJSON_TYPE } from './job-results.ts';
import { readBodyFields } from './request.ts';
import type { Route } from './routes.ts';

const BINDING_NAMES = ['JOBS_BUCKET', 'JOB_WORKFLOW', 'SHARD_WORKFLOW'] as const;

const createJobSchema = (): z.ZodType =>
  z.strictObject({
    id: z.string(),
    status: z.enum(JOB_STATUSES),
    completedCount: z.int(),
    totalCount: z.int(),
    reason: z.string().optional().describe('Why it failed.'),
    expiresAt: z.string().optional().describe('When a finished job is deleted, in ISO 8601.'),
  });

/** Refuses the request unless jobs are set up and it has the token. */
async function authorizeRequest(c: Context<Env>): Promise<JobService> {
  const missingNames = BINDING_NAMES.filter((name) => !c.env?.[name]);
  const token = c.env?.JOBS_TOKEN;
  if (!token || missingNames.length > 0) {
    const bindingAdvice = `add the bindings ${formatList(missingNames, 'and')}, as the paid plan's wrangler.toml does, and `;
    const message = `Jobs are not set up. To enable them, ${missingNames.length ? bindingAdvice : ''}set a secret with \`wrangler secret put JOBS_TOKEN\`.`;
    throw new HTTPException(501, { message });
  }
  await bearerAuth<Env>({ token })(c, async () => {}).catch(() => {
    c.header('WWW-Authenticate', 'Bearer');
    throw new HTTPException(401, { message: 'Send the JOBS_TOKEN secret as `Authorization: Bearer TOKEN`.' });
  });
  c.header('Cache-Control', 'no-store');
  return new JobService(c.env as JobBindings);
}

function readJobRequest(
  { kind, verb, fields }: Pick<JobRequest, 'kind' | 'verb'> & { fields: unknown },
  limits: Limits,
): JobRequest {
  // It throws if the kind has no such verb.
  getOperation(kind, verb);
  const value = parseJsonText(fields, 'fields', limits.jsonContainers);
  return { kind, verb, fields: readRecord(value, 'fields', 'an object of fields'), limits };
}

function requireJob(job: Job | undefined): Job {
  if (job) return job;
  throw new HTTPException(404, { message: 'No job has this id. A job is deleted 7 days after it finishes.' });
}

async function formatJob(service: JobService, job: Job): Promise<object> {
  const { id, status, totalCount, reason, expiresAt } = job;
  const completedCount = await service.countResults(job);
  return { id, status, completedCount, totalCount, reason, expiresAt: expiresAt && new Date(expiresAt).toISOString() };
}

export function createJobRoutes(kinds: readonly Kind[]): Route[] {
  const fields = {
    kind: z.enum(kinds.map(({ name }) => name)),
    verb: z.enum(['batch', 'generate']),
    fields: largeField(
      z.record(z.string(), z.unknown()).describe('The body of that verb. `count` may be up to 100,000.'),
    ),
  };
  let jobSchema: z.ZodType | undefined;

  function getJobSchema(): z.ZodType {
    jobSchema ??= createJobSchema().meta({ id: 'Job' });
    return jobSchema;
  }

  const common = { tag: 'jobs', isRateLimited: true, needsToken: true };
  const response = { mediaType: 'application/json', createSchema: getJobSchema };
  const getId = (c: Context<Env>): string => c.req.param('id') as string;
  return [
    {
      ...common,
      method: 'post',
      path: '/v1/jobs',
      operationId: 'submitJob',
      summary: 'Start a job',
      description: 'The same body gives the same job, and restarts it if it failed or was cancelled.',
      request: {
        type: 'fields',
        name: 'JobRequest',
        fields,
        example: { kind: 'tiles', verb: 'generate', fields: { rows: 4, distance: 20, count: 10, seed: 1 } },
      },
      response: { ...response, status: 202 },
      async handle(c, { solver: { limits } }): Promise<Response> {
        const service = await authorizeRequest(c);
        const schema = createRequestSchema(fields, (values) => readJobRequest(values, limits));
        const job = await service.submitJob(parseRequest(schema, await readBodyFields(c, fields, limits)));
        return c.json(await formatJob(service, job), 202, { Location: `${c.req.path}/${job.id}` });
      },
    },
    {
      ...common,
      method: 'get',
      path: '/v1/jobs/{id}',
      operationId: 'getJob',
      summary: 'Get the progress of a job',
      description: '`completedCount` grows after each step of a shard.',
      response,
      async handle(c): Promise<Response> {
        const service = await authorizeRequest(c);
        return c.json(await formatJob(service, requireJob(await service.findJob(getId(c)))));
      },
    },
    {
      ...common,
      method: 'get',
      path: '/v1/jobs/{id}/results',
      operationId: 'getJobResults',
      summary: 'Download the results of a complete job',
      description: 'One line for each entry or level, in order.',
      response: { mediaType: NDJSON_TYPE, createSchema: z.string, hasCsv: true },
      async handle(c): Promise<Response> {
        const service = await authorizeRequest(c);
        return createResultsResponse(c, service, requireJob(await service.findJob(getId(c))));
      },
    },
    {
      ...common,
      method: 'delete',
      path: '/v1/jobs/{id}',
      operationId: 'cancelJob',
      summary: 'Cancel a job',
      description: 'Stops all its shards. A job that has finished keeps its status.',
      response,
      async handle(c): Promise<Response> {
        const service = await authorizeRequest(c);
        return c.json(await formatJob(service, requireJob(await service.cancelJob(getId(c)))));
      },
    },
  ];
}
