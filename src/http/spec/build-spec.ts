// Runs at build time only: the Worker serves the finished text.
import { OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import { KINDS } from '../../core/kinds.ts';
import { unwrapSchema } from '../../input/fields.ts';
import { CSV_TYPE } from '../csv.ts';
import { type ErrorStatus, TITLES } from '../errors.ts';
import { createRoutes, type Route } from '../routes.ts';
import { type Document, shareComponents } from './share-components.ts';

const problemSchema = z.strictObject({
  title: z.string(),
  status: z.int(),
  detail: z.string().describe('The cause.'),
  errors: z.array(z.strictObject({ path: z.string(), message: z.string() })).optional(),
});

const MULTIPART_TYPE = 'multipart/form-data';

const ERROR_RESPONSES = [
  { status: 400, name: 'NotJson', description: 'The body is incomplete, or is neither JSON nor multipart.' },
  { status: 401, name: 'WrongToken', description: 'The bearer token is missing or wrong.' },
  { status: 404, name: 'NoSuchJob', description: 'The job is unknown, or has expired.' },
  { status: 405, name: 'WrongMethod', description: 'The route does not take this method.' },
  { status: 406, name: 'TooLongForCsv', description: 'A result is too long for CSV.' },
  { status: 408, name: 'UploadStalled', description: 'A large upload stalled while other requests were waiting.' },
  { status: 409, name: 'NotComplete', description: 'The job is not complete.' },
  { status: 413, name: 'TooLarge', description: 'The request is over a limit, which `detail` names.' },
  { status: 422, name: 'WrongInput', description: 'The request is well formed but invalid. `detail` names the cause.' },
  { status: 429, name: 'TooManyRequests', description: 'Over the rate limit. Wait for `Retry-After` seconds.' },
  { status: 501, name: 'NoJobs', description: 'The deployment has no token or no bindings for jobs.' },
  { status: 503, name: 'Busy', description: 'Too many large bodies at once. Wait for `Retry-After` seconds.' },
];

function describeResponses({ method, request, isRateLimited, needsToken, response }: Route): RouteConfig['responses'] {
  const statuses = request ? [413, 422] : [405];
  if (method === 'post') statuses.push(400, 408, 503);
  if (isRateLimited) statuses.push(429);
  if (needsToken) statuses.push(401, 501, ...(request ? [] : [404]), ...(response.hasCsv ? [406, 409] : []));
  const errors = ERROR_RESPONSES.filter(({ status }) => statuses.includes(status));
  const content = { [response.mediaType]: { schema: response.createSchema() } };
  if (response.hasCsv) content[CSV_TYPE] = { schema: z.string() };
  return {
    [response.status ?? 200]: { description: 'The result.', content },
    ...Object.fromEntries(errors.map(({ status, name }) => [status, { $ref: `#/components/responses/${name}` }])),
  };
}

const isScalar = (schema: unknown): boolean =>
  [z.ZodString, z.ZodNullable, z.ZodNumber, z.ZodBoolean, z.ZodEnum].some((type) => schema instanceof type);

/** In a query a list of scalars is comma-separated, and anything nested is text. */
function toParameter(field: z.ZodType, example: unknown): z.ZodType {
  const schema = unwrapSchema(field) as z.ZodType;
  const description = field.description ?? schema.description;
  if (isScalar(schema)) return field.meta({ description, param: { example } });
  const element = schema instanceof z.ZodArray ? schema.element : undefined;
  const item = element instanceof z.ZodUnion ? element.options[0] : element;
  const isNumberOrText = schema instanceof z.ZodUnion && schema.options[0] instanceof z.ZodNumber;
  const isList = isScalar(item);
  const parameter = isList
    ? z.array(item as z.ZodType)
    : isNumberOrText
      ? z.union([z.number(), z.string()])
      : z.string();
  return (schema === field ? parameter : parameter.optional()).meta({
    description: isList || schema instanceof z.ZodUnion ? description : `${description} As JSON text.`,
    param: isList
      ? { example, explode: false }
      : { example: typeof example === 'object' ? JSON.stringify(example) : example },
  });
}

function describeRequest({ method, path, request }: Route): RouteConfig['request'] {
  if (!request)
    return path.includes('{id}')
      ? { params: z.object({ id: z.string().describe('From the response that started the job.') }) }
      : undefined;
  // A client generator would prefer multipart to text, so a judge route's upload is only in its description.
  if (request.type === 'text')
    return { body: { required: true, content: { 'text/plain': { schema: z.string(), example: request.example } } } };
  const { name, fields, example } = request;
  if (method === 'post') {
    const schema = z.strictObject(fields).meta({ id: name });
    return {
      body: { required: true, content: { 'application/json': { schema, example }, [MULTIPART_TYPE]: { schema } } },
    };
  }
  const parameters = Object.entries(fields).map(([key, field]) => [key, toParameter(field, example[key])]);
  return { query: z.object(Object.fromEntries(parameters)) };
}

export function buildSpec(version: string): Document {
  const { openAPIRegistry: registry, getOpenAPI31Document } = new OpenAPIHono();
  for (const { status, name, description } of ERROR_RESPONSES)
    registry.registerComponent('responses', name, {
      description,
      content: {
        'application/problem+json': {
          schema: { $ref: '#/components/schemas/Problem' },
          example: { title: TITLES[status as ErrorStatus], status, detail: description },
        },
      },
    });
  registry.registerComponent('securitySchemes', 'JobsToken', { type: 'http', scheme: 'bearer' });
  registry.register('Problem', problemSchema);
  for (const route of createRoutes(KINDS)) {
    const { method, path, operationId, tag, summary, description } = route;
    const messages = { request: describeRequest(route), responses: describeResponses(route) };
    const security = route.needsToken ? [{ JobsToken: [] }] : undefined;
    registry.registerPath({ method, path, operationId, tags: [tag], summary, description, security, ...messages });
  }
  const document = getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Frontier',
      version,
      description:
        'Solves puzzles with every textbook search, and claims only what it has proved. GET and POST take the same fields. In a multipart body, values are written as in a URL, and a file may replace any text. Cells are `[row, column]`, from 0 at the top left.',
      license: { name: 'MIT', url: 'https://opensource.org/license/mit' },
    },
    // Relative to this document, so it holds wherever the app is mounted.
    servers: [{ url: '.' }],
    security: [],
    tags: [
      ...KINDS.map(({ name, summary }) => ({ name, description: summary })),
      { name: 'judge', description: "Contest problems, in the judge's own text formats." },
      { name: 'jobs', description: 'Batches and packs of levels that outgrow one request.' },
      { name: 'service', description: 'The deployment itself.' },
    ],
  });
  return shareComponents(JSON.parse(JSON.stringify(document)));
}
