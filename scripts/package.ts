import { cp, rm } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import { PAGES_DIRECTORY } from './pages.ts';
import { runCommand } from './run-command.ts';

const COMMON_OPTIONS: BuildOptions = { bundle: true, format: 'esm', packages: 'external' };

/**
 * With splitting, both entry points share one arena and one copy of the tables. The output is two directories deep,
 * like the table loaders, so that their relative path to generated/tables.bin still holds.
 */
async function buildRuntime(runtime: 'node' | 'workerd', index: string): Promise<void> {
  await build({
    ...COMMON_OPTIONS,
    entryPoints: { index, core: 'src/core/index.ts' },
    outdir: `dist/${runtime}`,
    splitting: true,
    conditions: [runtime],
    // The import of the tables stays, for the other project's Wrangler to ship as a data module.
    external: ['*.bin', 'cloudflare:workers'],
  });
}

/** Builds what another project installs: the library, the Worker, their types and the pages. */
export async function buildPackage(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await buildRuntime('node', 'src/http/index.ts');
  await buildRuntime('workerd', 'src/index.ts');
  // Minified, since a page may load this file as it is.
  await build({
    ...COMMON_OPTIONS,
    entryPoints: ['src/search/index.ts'],
    outfile: 'dist/search.js',
    target: 'es2022',
    minify: true,
    sourcemap: true,
  });
  await cp(PAGES_DIRECTORY, 'dist/public', { recursive: true });
  const outputOptions = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly'];
  await runCommand('tsc', [...outputOptions, '--rootDir', '.', '--outDir', 'dist/types']);
}
