import { startServer } from '../../scripts/local-server.ts';
import { JOBS_TOKEN } from './jobs.ts';

/** One Worker for each plan, shared by all the tests. */
export default async function setup({ provide }) {
  const paid = await startServer({ jobsToken: JOBS_TOKEN });
  const free = await startServer({ plan: 'free' });
  provide('urls', { paid: paid.url, free: free.url });
  return async () => void (await Promise.all([paid.stop(), free.stop()]));
}
