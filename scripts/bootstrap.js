// Gets a fresh clone from any Node to a running task. Plain JavaScript, so that an old Node can read it.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');

function runCommand(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

function findSuitableNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 23 || (major === 22 && minor >= 19)) return process.execPath;
  const prefix = join(root, '.node');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;
  if (spawnSync('micromamba', ['--version']).error) {
    console.error(`Frontier needs Node 22.19 or newer, and this is ${process.version}.`);
    console.error('Install Node 24 from nodejs.org, or install micromamba and this script will fetch it.');
    process.exit(1);
  }
  console.error(`Node ${process.version} is too old: installing Node 24 from conda-forge into .node/`);
  runCommand('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    'nodejs=24',
  ]);
  return node;
}

function installPackages() {
  const stamp = join(root, 'node_modules', '.installed');
  const expectedDigest = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === expectedDigest) return;
  runCommand('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    shell: process.platform === 'win32',
  });
  writeFileSync(stamp, expectedDigest);
}

const node = findSuitableNode();
process.env.PATH = [join(root, 'node_modules', '.bin'), dirname(node), process.env.PATH].join(delimiter);
installPackages();

const task = spawn(node, ['scripts/tasks.ts', ...process.argv.slice(2)], { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => task.kill(signal));
task.on('exit', (status) => process.exit(status ?? 1));
