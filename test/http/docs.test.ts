// Runs every curl example of the docs. The next code block is the expected output: exact text, or a subset of the JSON.
import { execSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ALGORITHMS } from '../../src/search/algorithm-table.ts';
import { free, paid } from '../support/api.ts';

const pages = ['README.md', ...globSync('docs/*.md')].map((file) => [file, readFileSync(file, 'utf8')]);
const examples = pages.flatMap(([file, text]) =>
  [...text.matchAll(/```sh\n([^`]*?curl [^`]*)```\s*(?:```(\w+)\n([^`]*)```)?/g)].map(
    ([, command, language, output]) => [file, command, language, output],
  ),
);

test.each(examples)('%s: %s', (_, command, language, output) => {
  const stdout = execSync(command.replaceAll('localhost:8787', paid.url), { stdio: 'pipe' }).toString();
  if (language === 'json') expect(JSON.parse(stdout)).toMatchObject(JSON.parse(output));
  else expect(stdout).toBe(output);
});

test.each(pages)('the relative links of %s resolve', (file, text) => {
  const targets = [...text.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, target]) => join(dirname(file), target));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test('the criteria and the limits in the docs match the code', async () => {
  const [searches, deploying] = ['searches', 'deploying'].map((name) =>
    readFileSync(`docs/${name}.md`, 'utf8').replace(/ +/g, ' '),
  );
  for (const [name, { criteria }] of Object.entries(ALGORITHMS))
    expect(searches.replaceAll('\\*', '*')).toContain(`| \`${name}\` | ${Object.values(criteria).join(' | ')} |`);
  const [freeLimits, paidLimits] = await Promise.all(
    [free, paid].map(async (api) => (await (await api.get('/v1')).json()).limits),
  );
  for (const name in freeLimits)
    expect(deploying).toContain(
      `| \`${name}\` | ${freeLimits[name].toLocaleString('en')} | ${paidLimits[name].toLocaleString('en')} |`,
    );
});
