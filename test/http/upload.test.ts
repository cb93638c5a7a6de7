import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { range } from '../../src/util/arrays.ts';
import { free, paid } from '../support/api.ts';

function createForm(entries) {
  const form = new FormData();
  for (const [name, value] of entries) form.append(name, value);
  return form;
}
const createFile = (...parts) => new File(parts, 'input.txt');
const post = (route, body, headers?) => paid.get(`/v1/${route}`, { method: 'POST', body, headers, duplex: 'half' });
const INVALID_BYTES = new Uint8Array([0xe9]);
const MULTIPART_HEADERS = { 'Content-Type': 'multipart/form-data; boundary=b' };

test.each([
  ['a file', createFile('S.#\n..G\n')],
  ['a file with a byte order mark and CRLF', createFile('\uFEFFS.#\r\n..G\r\n')],
  ['a text part', '\uFEFFS.#\n..G'],
])('%s gives the same result as JSON', async (_, board) => {
  const form = createForm(Object.entries({ board, algorithm: 'bfs', maxNodes: '99', include: 'states' }));
  const expected = await paid.solve('maze', { board: 'S.#/..G', algorithm: 'bfs', maxNodes: 99, include: ['states'] });
  expect(expected.cost).toBe(3);
  expect(await (await post('maze/solve', form)).json()).toEqual(expected);
});

test('a judge route takes one file', async () => {
  const expected = await (await post('judge/3414', '3 5 4')).text();
  expect(expected).toMatch(/^6\n/);
  expect(await (await post('judge/3414', createForm([['file', createFile('3 5 4')]]))).text()).toBe(expected);
});

test('a body that opens with a brace is JSON under a multipart Content-Type', async () => {
  expect((await (await post('maze/solve', ' {"board":"S.G"}', MULTIPART_HEADERS)).json()).cost).toBe(2);
});

const createRepeatedForm = (partCount) => createForm(range(partCount).map(() => ['board', 'SG']));
const invalidTextPart = new Blob([
  '--b\r\nContent-Disposition: form-data; name="board"\r\n\r\n',
  INVALID_BYTES,
  '\r\n--b--\r\n',
]);

test.each([
  ['maze/solve', new Blob(['{"board":"', INVALID_BYTES, '"}']), undefined, 422, /UTF-8/],
  ['maze/solve', createForm([['board', createFile(INVALID_BYTES)]]), undefined, 422, /UTF-8/],
  ['maze/solve', invalidTextPart, MULTIPART_HEADERS, 422, /UTF-8/],
  ['judge/3414', INVALID_BYTES, undefined, 422, /UTF-8/],
  ['maze/solve', createRepeatedForm(100), undefined, 422, /given twice/],
  ['maze/solve', createRepeatedForm(101), undefined, 413, /100 parts/],
  ['maze/solve', 'board=SG', MULTIPART_HEADERS, 400, /not multipart/],
  ['judge/3414', createRepeatedForm(2), undefined, 422, /one file/],
  ['judge/3414?debug=1', '3 5 4', undefined, 422, /in the URL/],
  ['maze/solve?=1', '{"board":"SG"}', undefined, 422, /in the URL/],
])('case %#: POST %s is refused with its cause', async (route, body, headers, status, detail) => {
  expect(await (await post(route, body, headers)).json()).toMatchObject({
    status,
    detail: expect.stringMatching(detail),
  });
});

test.each([
  ['paid', paid, 12_000_000],
  ['free', free, 3_000_000],
])('%s: the 413 of an oversized body can be read, with or without Content-Length', async (_, api, byteCount) => {
  const blob = new Blob([new Uint8Array(byteCount)]);
  for (const body of [blob, blob.stream(), blob, blob.stream()]) {
    const response = await api.get('/v1/maze/solve', { method: 'POST', body, duplex: 'half' });
    expect((await response.json()).status).toBe(413);
  }
});

test('a large request succeeds after a client disconnects during a large chunked upload', async () => {
  const head = 'POST /v1/judge/3414 HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n';
  const socket = connect(Number(new URL(paid.url).port), '127.0.0.1');
  await new Promise((resolve) => socket.write(`${head}100000\r\n${' '.repeat(0x100000)}\r\n`, resolve));
  await paid.get('/healthz');
  socket.destroy();
  const responses = await Promise.all(range(3).map(() => post('judge/3414', '3 5 4'.padEnd(4_000_000))));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200]);
});
