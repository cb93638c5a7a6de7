import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Wrangler and Redocly send telemetry unless it is disabled. */
export const OFFLINE_ENVIRONMENT = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  REDOCLY_TELEMETRY: 'off',
  REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
};

/** Runs a command to completion, and forwards SIGINT and SIGTERM to it. */
export async function runCommand(command: string, args: string[], cwd?: string): Promise<void> {
  const env = { ...process.env, ...OFFLINE_ENVIRONMENT };
  const child = spawn(command, args, { cwd, env, stdio: 'inherit', shell: process.platform === 'win32' });
  const forwardSignal = (signal: NodeJS.Signals): void => void child.kill(signal);
  process.on('SIGINT', forwardSignal).on('SIGTERM', forwardSignal);
  const [status] = await once(child, 'exit');
  process.off('SIGINT', forwardSignal).off('SIGTERM', forwardSignal);
  if (status !== 0) throw new Error(`${command} ${args[0] ?? ''} ended with status ${status}`);
}
