// CPU time and peak memory of the worst inputs, in the Workers runtime. --plan picks one plan; --only filters the rows and prints each.

import assert from 'node:assert/strict';
import { PLAN_LIMITS } from '../src/model/limits.ts';
import { createClient, createQuery } from '../test/support/client.ts';
import { median, printTable } from './measure.ts';
import { startMemoryServer } from './memory.ts';
import { IS_SMOKE_RUN, selectSize } from './smoke.ts';
import { startTimedServer } from './timed-server.ts';
import { generateWorstRequests } from './worst-inputs.ts';

async function sendRequest(api, { route, body, query }) {
  const response = await (query ? api.get(`/v1/${route}?${createQuery(query)}`) : api.post(`/v1/${route}`, body));
  const responseBody = await response.arrayBuffer();
  assert.ok(response.status < 500, `${route}: ${response.status}`);
  return {
    status: response.status,
    bytes: responseBody.byteLength,
    ms: Number(response.headers.get('Elapsed-Ms')),
    detail: response.ok ? '' : JSON.parse(Buffer.from(responseBody)).detail,
  };
}

async function fetchNodeCeiling(api, request) {
  if (!/solve|compare|hint/.test(request.route)) return undefined;
  const { detail } = await sendRequest(api, { ...request, body: { ...request.body, maxNodes: 1e15 } });
  return Number(detail.match(/ceiling of ([\d,]+)/)?.[1].replaceAll(',', '')) || undefined;
}

const withMaxNodes = (request, maxNodes) => (maxNodes ? { ...request, body: { ...request.body, maxNodes } } : request);

async function measureRequests(plan, seed, only) {
  const [server, memoryServer] = [await startTimedServer(plan.name), await startMemoryServer(plan.name, true)];
  const [api, memoryApi] = [createClient(server.url), createClient(memoryServer.url)];
  await memoryApi.solve('tiles', { board: '1203' });
  const rows = [];
  const measuredRoutes = new Set();
  for await (const request of generateWorstRequests(plan, seed)) {
    const { route, input, algorithm = '' } = request;
    if (!new RegExp(only).test(`${route} ${algorithm} ${input}`)) continue;
    if (IS_SMOKE_RUN && measuredRoutes.has(route)) continue;
    measuredRoutes.add(route);
    const ceiling = await fetchNodeCeiling(api, request);
    const responses = [];
    while (responses.length < (plan.name === 'free' ? selectSize(9, 1) : 1))
      responses.push(await sendRequest(api, withMaxNodes(request, ceiling)));
    // A tree search's memory does not grow with its budget, and forced collections are slow.
    await memoryServer.takeSamples();
    await sendRequest(
      memoryApi,
      withMaxNodes(
        request,
        ceiling && ['dls', 'iddfs', 'idastar'].includes(algorithm) ? Math.ceil(ceiling / 50) : ceiling,
      ),
    );
    await memoryApi.solve('maze', { board: 'SG', algorithm: 'bfs' });
    const [{ status, bytes, detail }] = responses;
    rows.push({
      route,
      algorithm,
      input,
      status,
      ms: median(responses.map(({ ms }) => ms)),
      MB: Math.max(0, ...(await memoryServer.takeSamples())),
      'response kB': bytes / 1000,
    });
    if (only)
      console.log(
        Object.values(rows.at(-1))
          .map((value) => value.toFixed?.(1) ?? value)
          .join(' | '),
        detail.slice(0, 70),
      );
  }
  await Promise.all([server.stop(), memoryServer.stop()]);
  return rows;
}

export default async function runLimitsSuite({ seed, plan, only }) {
  for (const name of plan ? [plan] : selectSize(['free', 'paid'], ['free'])) {
    const rows = await measureRequests(PLAN_LIMITS[name], seed, only);
    const findMaxRow = (group, field) => group.reduce((worst, row) => (row[field] > worst[field] ? row : worst));
    for (const getKey of [({ route }) => (route.startsWith('judge') ? 'judge' : route), ({ algorithm }) => algorithm])
      printTable(
        [...Map.groupBy(rows, getKey)]
          .filter(([key]) => key)
          .map(([key, group]) => ({
            [`${name} plan`]: key,
            requests: group.length,
            refused: group.filter(({ status }) => status !== 200).length,
            'max ms': findMaxRow(group, 'ms').ms,
            on: findMaxRow(group, 'ms').input,
            'max MB': findMaxRow(group, 'MB').MB || 'no collection',
          })),
      );
  }
}
