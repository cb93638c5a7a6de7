import { startServer } from '../scripts/local-server.ts';

/** A Worker around the app whose KV always misses and takes no time, so that hashing counts and simulated storage does not. */
export const createWrapperSource = (body) => `
  import app from './index.js';
  const CACHE = { get: async () => null, put: async () => {} };
  export default { async fetch(request, env, context) { const bindings = { ...env, CACHE }; ${body} } };`;

/**
 * A server that times each request from inside, from the buffered request body to the last byte of the response,
 * and reports it in the header Elapsed-Ms. There is no I/O in between, so it is CPU time. The local runtime
 * does not freeze its clock.
 */
export const startTimedServer = (plan) =>
  startServer({
    plan,
    wrapper: createWrapperSource(`
      const bufferedRequest = new Request(request, { body: request.body && (await request.arrayBuffer()) });
      const startTime = performance.now();
      const writes = [];
      const response = await app.fetch(bufferedRequest, bindings, { waitUntil: (write) => writes.push(write) });
      const [body] = await Promise.all([response.arrayBuffer(), ...writes]);
      return new Response(body, { status: response.status, headers: { 'Elapsed-Ms': performance.now() - startTime } });`),
  });
