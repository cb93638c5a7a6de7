import { setTimeout } from 'node:timers/promises';

export const JOBS_TOKEN = 'test-token';

export function createJobClient(url) {
  const send = (path, { headers = {}, ...init } = {}) =>
    fetch(`${url}/v1/jobs${path}`, { ...init, headers: { Authorization: `Bearer ${JOBS_TOKEN}`, ...headers } });
  const post = (body) => send('', { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) });

  async function readJson(responsePromise) {
    const response = await responsePromise;
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  }

  const submitJob = (body) => readJson(post(body));
  const getJob = (id) => readJson(send(`/${id}`));

  async function waitForJob(id, condition = ({ status }) => !['queued', 'running'].includes(status)) {
    for (; ; await setTimeout(100)) {
      const job = await getJob(id);
      if (condition(job)) return job;
    }
  }

  async function waitForResults(id) {
    const { status, reason } = await waitForJob(id);
    if (status !== 'complete') throw new Error(`the job is ${status}: ${reason}`);
    const text = await (await send(`/${id}/results`)).text();
    return text
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  return {
    send,
    post,
    submitJob,
    getJob,
    waitForJob,
    waitForResults,
    cancelJob: (id) => readJson(send(`/${id}`, { method: 'DELETE' })),
    runJob: async (body) => waitForResults((await submitJob(body)).id),
  };
}
