// Typical requests on the free plan, each as an isolate's first request and again on the warm isolate.

import assert from 'node:assert/strict';
import { JUDGE_PROBLEMS } from '../src/judge/problem-list.ts';
import { range } from '../src/util/arrays.ts';
import { createClient } from '../test/support/client.ts';
import { median, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';
import { startTimedServer } from './timed-server.ts';

const [TYPICAL_BOARD, HARDEST_BOARD] = [
  '7,14,0,9/10,2,11,13/6,15,4,12/5,1,8,3',
  '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1',
];
const SOKOBAN_BOARD = '10#|#@7-#|#-$-$-$2-#|#8-#|#-$-$-$2-#|#8-#|#8-#|#8-#|#6.2-#|10#';
const REQUESTS = [
  ['solve, a random 4×4', `tiles/solve?board=${TYPICAL_BOARD}`],
  ['solve, an 80-move 4×4', `tiles/solve?board=${HARDEST_BOARD}`],
  ['hint, an 80-move 4×4', `tiles/hint?board=${HARDEST_BOARD}`],
  ['hint, the same after three other moves', `tiles/hint?board=${HARDEST_BOARD}&moves=down,right,up`],
  ['solve, a random 5×5', 'tiles/solve?board=12,6,7,2,9/13,16,1,3,19/17,18,0,5,8/21,24,4,23,10/22,11,15,20,14'],
  ['solve, a 4×4 with solutionCount', `tiles/solve?board=${TYPICAL_BOARD}&include=solutionCount`],
  ['generate, hard 4×4', 'tiles/generate?difficulty=hard&seed=cold'],
  ['generate, hard 41×41 maze', 'maze/generate?rows=41&difficulty=hard&seed=cold'],
  ['generate, hard Rush Hour', 'blocks/generate?difficulty=hard&seed=cold'],
  ['generate, 4×4 at 30', 'tiles/generate?distance=30&seed=cold'],
  ['generate, 10×10 ice-slide at 8', 'curling/generate?distance=8&blocks=stay&edges=stop&seed=cold'],
  ['solve, Rush Hour', 'blocks/solve?board=BCDDEE/BCFFG./AA..GH/IIJJGH/..KLMM/NNKL..'],
  ['solve, Klotski', 'blocks/solve?board=BAAC/BAAC/DEEF/DGHF/I..J'],
  ['solve, Sokoban with six boxes', `sokoban/solve?board=${encodeURIComponent(SOKOBAN_BOARD)}`],
  ['image.svg, 4×4 with solution', `tiles/image.svg?board=${TYPICAL_BOARD}&solution=true`],
];

async function measureColdAndWarm(requests) {
  const server = await startTimedServer('free');
  const api = createClient(server.url);
  async function measureRequest([, path, body]) {
    const response = await (body ? api.post(`/v1/${path}`, body) : api.get(`/v1/${path}`));
    assert.equal(response.status, 200, await response.text());
    return Number(response.headers.get('Elapsed-Ms'));
  }
  const rounds = [];
  for (const _ of range(selectSize(10, 2))) {
    const times = [];
    for (const request of requests) times.push(await measureRequest(request));
    rounds.push(Math.max(...times));
  }
  await server.stop();
  return [rounds[0], median(rounds)];
}

export default async function runColdSuite({ only }) {
  const examples = JUDGE_PROBLEMS.map(({ id, example }) => ['the slowest judge example', `judge/${id}`, example]);
  const rows = [];
  // Each group gets its own isolate.
  const groups = [...REQUESTS.map((request) => [request]), examples].filter(([[name]]) => name.match(only));
  for (const requests of selectSize(groups, [groups.flat()])) {
    const runs = [];
    for (const _ of range(selectSize(3, 1))) runs.push(await measureColdAndWarm(requests));
    rows.push({
      'free plan': requests[0][0],
      'cold ms': median(runs.map(([coldMs]) => coldMs)),
      'warm ms': median(runs.map(([, warmMs]) => warmMs)),
    });
  }
  printTable(rows);
}
