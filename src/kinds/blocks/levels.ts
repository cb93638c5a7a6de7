// Rush Hour levels by Michael Fogleman's method: rate a whole cluster of positions, and hill-climb on its depth.
import { checkDistance } from '../../model/check-distance.ts';
import { type Difficulty, scaleDistance } from '../../model/difficulty.ts';
import type { GenerateOptions, Level } from '../../model/kind.ts';
import { withArena } from '../../search/arena.ts';
import { mixHash } from '../../util/hash.ts';
import type { Random } from '../../util/random.ts';
import { type BlocksBoard, EMPTY, formatRows, listPieces, PIECE_NAMES, type Piece } from './board.ts';
import { type Cluster, getLaneKernel, MAX_BAR_COUNT } from './lane-kernel.ts';
import { LARGE_TEMPLATES, SMALL_TEMPLATES, TEMPLATE_SIDE_LENGTH } from './level-templates.ts';
import { getMaxUniqueWork, listLayer, listUniqueNodes } from './unique-positions.ts';

const DEFAULT_DISTANCE = 8;
/** Few mutations keep a template deep, so hard levels vary their distance to avoid repeats. */
const HARD_DISTANCES = [12, 13, 14, 15, 16, 17, 18];
/** For narrow boards and for `unique`, where long levels are rare. */
const SHORT_HARD_DISTANCE = 7;
const MAX_DISTANCE = 40;
/** Work is counted in cluster positions, which no engine's tie-breaks affect. This is the nominal time of one. */
const POSITION_NANOS = 130;
/** The work that fits the free plan. */
export const QUICK_WORK = 28_000;
/** The work of a level by `difficulty` on a size that has no templates. */
const UNTEMPLATED_WORK = 20 * QUICK_WORK;
/** The mutations that take a level away from its template, if the work allows. */
const MIXING_MUTATION_COUNT = 12;
/** The work of creating and loading a candidate. */
const CANDIDATE_WORK = 80;
/** The work after which a level is taken not to exist, by cell of the board. */
const MAX_WORK_PER_CELL = 300_000;
const PLACEMENT_ATTEMPT_COUNT = 20;

function drawCells({ rows, columns }: GenerateOptions, pieces: readonly Piece[]): Uint8Array {
  const cells = new Uint8Array(rows * columns).fill(EMPTY);
  pieces.forEach(({ position, offsets }, index) => {
    for (const offset of offsets) cells[position + offset] = PIECE_NAMES.charCodeAt(index);
  });
  return cells;
}

/** A bar's name is its index, which `drawCells` supplies. */
function createBar(position: number, height: number, width: number, offsets: readonly number[]): Piece {
  return { name: '', position, offsets, height, width, indent: 0 };
}

const getTargetRow = (rows: number): number => (rows - 1) >> 1;

/** Adds up to `count` bars at random empty cells. No horizontal one shares the target's row. */
function addBars(options: GenerateOptions, pieces: Piece[], count: number): Piece[] {
  const { rows, columns, random } = options;
  // A large board needs long bars to be crowded, and only a crowded board has small clusters.
  const lengths = rows * columns > 49 ? [2, 3, 4, 4] : rows * columns > 36 ? [2, 3] : [2, 2, 2, 3];
  const cells = drawCells(options, pieces);
  const maxCount = Math.min(MAX_BAR_COUNT, pieces.length + count);
  for (let attempt = 0; attempt < count * PLACEMENT_ATTEMPT_COUNT && pieces.length < maxCount; attempt++) {
    const length = random.pick(lengths);
    const isHorizontal = random.nextInt(2) === 0;
    const height = isHorizontal ? 1 : length;
    const width = isHorizontal ? length : 1;
    const row = random.nextInt(rows - height + 1);
    const position = row * columns + random.nextInt(columns - width + 1);
    const stride = isHorizontal ? 1 : columns;
    const offsets = [0, stride, 2 * stride, 3 * stride].slice(0, length);
    if (isHorizontal && row === getTargetRow(rows)) continue;
    if (offsets.some((offset) => cells[position + offset] !== EMPTY)) continue;
    for (const offset of offsets) cells[position + offset] = 0;
    pieces.push(createBar(position, height, width, offsets));
  }
  return pieces;
}

function mutatePieces(options: GenerateOptions, pieces: readonly Piece[]): Piece[] {
  const { random } = options;
  const mutated = pieces.slice();
  const removedCount = Math.min(random.nextInt(3), pieces.length - 1);
  for (let i = 0; i < removedCount; i++) mutated.splice(1 + random.nextInt(mutated.length - 1), 1);
  return addBars(options, mutated, Math.max(1, removedCount - random.nextInt(2)));
}

/** Picks the position of least salted hash among `nodes`, so the order of the nodes has no effect. */
function pickPosition(cluster: Cluster, pieces: readonly Piece[], nodes: number[], random: Random): Piece[] {
  const { getPosition } = cluster;
  const salt = random.nextInt(2 ** 30);
  let [bestNode, bestHash] = [0, Infinity];
  for (const node of nodes) {
    let hash = 0;
    for (let index = 0; index < pieces.length; index++) hash += mixHash(salt + 64 * index + getPosition(node, index));
    if (hash < bestHash) [bestNode, bestHash] = [node, hash];
  }
  return pieces.map(({ height, width, offsets }, index) =>
    createBar(getPosition(bestNode, index), height, width, offsets),
  );
}

/** A template if the size has any, and otherwise random bars around a target at the goal. */
function createStart(options: GenerateOptions, goal: number, isDeep: boolean): Piece[] {
  const { rows, columns, random } = options;
  if (rows !== TEMPLATE_SIDE_LENGTH || columns !== TEMPLATE_SIDE_LENGTH)
    return addBars(options, [createBar(goal, 1, 2, [0, 1])], Math.floor((rows * columns) / 3));
  const template = random.pick(isDeep ? LARGE_TEMPLATES : SMALL_TEMPLATES);
  return listPieces(new TextEncoder().encode(template), columns).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/**
 * Returns a level at `distance`, or else the deepest found within `maxWork`. On a 6×6 board, QUICK_WORK always reaches
 * a `distance` of up to 20, except under `unique`. `options.workBudget` is charged at most `maxWork × POSITION_NANOS`.
 */
export function findLevel(options: GenerateOptions, distance: number, maxWork: number): Level & { distance: number } {
  const { rows, columns, unique, random, workBudget } = options;
  const goal = (getTargetRow(rows) + 1) * columns - 2;
  // Small clusters are cheap to rate, but the deepest levels are in large ones.
  const isDeep = distance > 20;
  const maxSize = isDeep ? 7_200 : 400;
  const maxCandidateWork = CANDIDATE_WORK + 2 * maxSize + (unique ? getMaxUniqueWork(maxSize) : 0);
  const maxMixingWork = (isDeep ? 20 * QUICK_WORK : QUICK_WORK) - maxCandidateWork;
  let best = { pieces: [createBar(goal - 1, 1, 2, [0, 1])], depth: 1 };
  let current: typeof best | undefined;
  let [failureCount, acceptedCount] = [0, 0];
  for (let work = 0; work + maxCandidateWork <= maxWork; ) {
    const pieces = current ? mutatePieces(options, current.pieces) : createStart(options, goal, isDeep);
    const cells = drawCells(options, pieces);
    const board: BlocksBoard = { rows, columns, cells, pieces, target: 0, goal, movement: 'axis', metric: 'slide' };
    const candidateWork = withArena((arena) => {
      const { size, cluster } = getLaneKernel(arena).rateCluster(board, maxSize);
      const maxDepth = cluster ? Math.min(distance, cluster.layerStarts.length - 2) : 0;
      const uniqueNodes = cluster && unique ? listUniqueNodes(cluster, pieces, maxDepth) : undefined;
      const depth = uniqueNodes ? uniqueNodes.layers.length - 1 : maxDepth;
      failureCount = depth > (current?.depth ?? 0) ? 0 : failureCount + 1;
      if (cluster && depth >= (current?.depth ?? 1)) {
        const nodes = uniqueNodes?.layers[depth] ?? listLayer(cluster, depth);
        current = { pieces: pickPosition(cluster, pieces, nodes, random), depth };
        acceptedCount++;
      }
      return CANDIDATE_WORK + (cluster ? 2 : 1) * size + (uniqueNodes?.work ?? 0);
    });
    work += candidateWork;
    workBudget.require(candidateWork * POSITION_NANOS);
    if (current && current.depth >= best.depth) best = current;
    if (current?.depth === distance) {
      if (acceptedCount > MIXING_MUTATION_COUNT || work > maxMixingWork) break;
    } else if (failureCount > distance * (isDeep ? 20 : 4)) current = undefined;
  }
  const [target, ...others] = best.pieces;
  const cells = drawCells(options, [target, ...others.sort((a, b) => a.position - b.position)]);
  return { board: formatRows(cells, columns), distance: best.depth };
}

function findBoundedLevel(options: GenerateOptions, difficulty: Difficulty): Level {
  const { rows, columns, unique, random } = options;
  const isSmall = Math.min(rows, columns) < 5;
  const hardDistance = isSmall || unique ? SHORT_HARD_DISTANCE : random.pick(HARD_DISTANCES);
  const hasTemplates = rows === TEMPLATE_SIDE_LENGTH && columns === TEMPLATE_SIDE_LENGTH;
  return findLevel(options, scaleDistance(hardDistance, difficulty), hasTemplates ? QUICK_WORK : UNTEMPLATED_WORK);
}

export function* generateBlocksLevels(options: GenerateOptions): Iterable<Level> {
  const { rows, columns, distance, difficulty } = options;
  while (difficulty) yield findBoundedLevel(options, difficulty);
  checkDistance(distance, 1, MAX_DISTANCE, 'deeper boards are too rare to find');
  const maxWork = distance === undefined ? QUICK_WORK : MAX_WORK_PER_CELL * rows * columns;
  for (;;) {
    const level = findLevel(options, distance ?? DEFAULT_DISTANCE, maxWork);
    if (distance !== undefined && level.distance < distance) return;
    yield level;
  }
}
