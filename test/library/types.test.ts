import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the fixture compiles, with exactly the expected errors', () => {
  const { status, stdout } = spawnSync('tsc', ['--project', 'test/library/fixtures'], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
