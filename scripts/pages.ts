import { cp, rm } from 'node:fs/promises';
import { build } from 'esbuild';

export const PAGES_DIRECTORY = 'generated/public';
/** embed.js imports their views when a board needs one. With no shared chunks, a board waits for only two scripts. */
const ON_DEMAND_KINDS = ['curling', 'maze', 'blocks', 'sokoban'];

/** The playground, the widget and the reference, as static assets. */
export async function buildPages(): Promise<void> {
  await rm(PAGES_DIRECTORY, { recursive: true, force: true });
  await cp('src/web/pages', PAGES_DIRECTORY, { recursive: true });
  for (const file of ['swagger-ui.css', 'swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt'])
    await cp(`node_modules/swagger-ui-dist/${file}`, `${PAGES_DIRECTORY}/${file}`);
  await build({
    entryPoints: {
      embed: 'src/web/embed.ts',
      ...Object.fromEntries(ON_DEMAND_KINDS.map((kind) => [`embed-${kind}`, `src/web/widget/${kind}-view.ts`])),
      playground: 'src/web/playground/main.ts',
    },
    outdir: PAGES_DIRECTORY,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    loader: { '.css': 'text' },
  });
}
