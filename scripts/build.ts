import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { encodePatternDatabase } from '../src/tables/format.ts';
import { buildPages, PAGES_DIRECTORY } from './pages.ts';
import { createProgressBar } from './progress-bar.ts';
import { runCommand } from './run-command.ts';
import { buildPatternDatabase } from './tables/build-pattern-database.ts';

function computeDigest(...patterns: string[]): string {
  const hash = createHash('sha256');
  for (const file of globSync(patterns).sort()) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

/** Runs `rebuild` unless `file` exists and was built from sources with this digest. */
async function rebuildIfStale(file: string, digest: string, rebuild: () => Promise<void>): Promise<void> {
  const stamp = `${file}.digest`;
  if (existsSync(file) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await rebuild();
  await writeFile(stamp, digest);
}

async function buildTables(): Promise<void> {
  console.error('Building the pattern databases, once.');
  const progressBar = createProgressBar();
  const database = await buildPatternDatabase(progressBar);
  progressBar.update(progressBar.getTotal());
  progressBar.stop();
  await writeFile('generated/tables.part', encodePatternDatabase(database) as Uint8Array[]);
  await rename('generated/tables.part', 'generated/tables.bin');
}

/** Brings everything in generated/ up to date. */
export async function build(): Promise<void> {
  await mkdir('generated', { recursive: true });
  const tableSources = ['scripts/tables/*.ts', 'src/grid/{geometry,symmetry}.ts', 'src/tables/{format,indexing}.ts'];
  await rebuildIfStale('generated/tables.bin', computeDigest(...tableSources), buildTables);
  const version = computeDigest(...tableSources, 'src/*.ts', 'src/!(web)/**/*.ts');
  await rebuildIfStale('generated/spec.ts', version + computeDigest('package*.json', 'scripts/spec.ts'), async () => {
    await writeFile('generated/version.ts', `export const SOLVER_VERSION: string = '${version}';\n`);
    await runCommand('node', ['scripts/spec.ts']);
  });
  await rebuildIfStale(
    PAGES_DIRECTORY,
    version + computeDigest('package-lock.json', 'scripts/pages.ts', 'src/web/**/*.*', 'src/web/pages/_headers'),
    buildPages,
  );
}
