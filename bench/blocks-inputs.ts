// The most expensive known sliding-block boards, one for each engine and for crowded and open boards.
import { Random } from '../src/util/random.ts';
import { BARS, createRandomBlocks, KLOTSKI_SHAPES } from '../test/support/blocks.ts';

/** 37 pieces and two empty cells, so that an expansion generates few nodes. */
const TIGHT_ROWS = `${['CDEFGH', 'IJKLMN', 'OPQRST', 'UVWYZa']
  .flatMap((names) => Array(2).fill(names.replace(/./g, '$&$&')))
  .join('/')}/bbccddeeffgh/ijkllmmnnp..`;

export const BLOCKS_REQUESTS = [
  ['blocks/generate', 'deep 8×8', { rows: 8, distance: 40, seed: 1 }],
  ['blocks/generate', 'many 6×6', { distance: 20, count: 100, seed: 1 }],
  ['blocks/image.svg', 'Klotski', { board: 'BAAC/DAAE/DFFE/GHHI/.JJ.', solution: true }],
].map(([route, input, fields]) => ({ route, input, [route.endsWith('.svg') ? 'query' : 'body']: fields }));

/** A deadlock of A and B, above the rows of `board`. Only a search of all the other pieces' positions proves it. */
function addDeadlock(board, movement) {
  const columns = board[0].length;
  const rows = board.map((row) => row.replaceAll('A', 'y').replaceAll('B', 'z'));
  const deadlock = movement === 'axis' ? ['AAB', '..B', '..#'] : ['AB'];
  const getPadding = (row) => (movement === 'axis' && row < 2 ? '.' : '#');
  const separator = movement === 'axis' ? [] : ['#'.repeat(columns)];
  return [...deadlock.map((line, row) => line.padEnd(columns, getPadding(row))), ...separator, ...rows];
}

export function createWorstBlocks() {
  const random = new Random('blocks inputs');
  function createUnsolvable(rows, columns, shapes, pieceCount) {
    const { board, movement } = createRandomBlocks(random, { rows, columns, shapes, pieceCount });
    return { board: addDeadlock(board, movement), goal: [0, 1] };
  }
  return {
    Klotski: { board: 'BAAC/BAAC/DEEF/DGHF/I..J', metric: 'step' },
    'bars on 6×6': { board: '..LL.F/..BBAF/..DDAC/.EEGAC/H..GII/HJJKKK', metric: 'step' },
    'bars on 8×8': { board: 'AAB.CD.E/..B.CD.E/FF#.GG../H.II..J./H...KKJ./.LL..M../N..O.MPP/N..OQQ..' },
    'bars on 12×12': createUnsolvable(9, 12, BARS, 38),
    'open 8×4': { board: 'AB##/####/CC.D/C..D/.EE./F..G/.H../I.JJ', goal: [0, 1] },
    'tight 12×12': { board: addDeadlock(TIGHT_ROWS.split('/'), 'free'), goal: [0, 1] },
    'open 12×12': createUnsolvable(10, 12, ['*', '*', '**', '*/*'], 38),
    'crowded 12×12': createUnsolvable(10, 12, [...KLOTSKI_SHAPES, '**/**', '***/***'], 38),
  };
}
