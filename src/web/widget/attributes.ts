import { InputError } from '../../input/input-error.ts';
import { parseJsonText } from '../../input/json-text.ts';
import { readInteger } from '../../input/values.ts';
import { METRICS as BLOCKS_METRICS, MOVEMENTS } from '../../kinds/blocks/board.ts';
import { readBlocksBoard } from '../../kinds/blocks/read.ts';
import { BLOCK_RULES, EDGE_RULES, MAX_MOVES_LIMIT, readCurlingBoard } from '../../kinds/curling/read.ts';
import { DIAGONAL_RULES } from '../../kinds/maze/maze.ts';
import { readMaze } from '../../kinds/maze/read.ts';
import { getCanvasShape } from '../../kinds/maze/render.ts';
import { METRICS as SOKOBAN_METRICS } from '../../kinds/sokoban/level.ts';
import { readLevel } from '../../kinds/sokoban/read.ts';
import { readTileBoard } from '../../kinds/tiles/read.ts';
import { PLAN_LIMITS } from '../../model/limits.ts';
import { formatList, formatValue } from '../../util/text.ts';
import { loadView, type PendingView } from './load-view.ts';
import { createTilesView } from './tiles-view.ts';
import type { View } from './view.ts';

type FieldValues = Record<string, unknown>;

/** Reads an enum field. The first of `choices` is the default. */
function readChoice<T extends string>(values: FieldValues, name: string, choices: readonly T[]): T {
  const value = `${values[name] ?? choices[0]}`.trim().toLowerCase() as T;
  if (choices.includes(value)) return value;
  throw new InputError(name, `${name} must be ${formatList(choices)}, not ${formatValue(values[name])}`);
}

function readCurlingView(values: FieldValues): View | PendingView {
  const { board, symbols, maxMoves } = values;
  const moveLimit =
    maxMoves === undefined
      ? undefined
      : maxMoves === 'null'
        ? null
        : readInteger(maxMoves, 'maxMoves', 0, MAX_MOVES_LIMIT);
  return loadView(
    'curling',
    readCurlingBoard(
      {
        board,
        symbols,
        maxMoves: moveLimit,
        blocks: readChoice(values, 'blocks', BLOCK_RULES),
        edges: readChoice(values, 'edges', EDGE_RULES),
      },
      PLAN_LIMITS.paid,
    ),
  );
}

function readMazeView(values: FieldValues): View | PendingView {
  const maze = readMaze({ ...values, diagonal: readChoice(values, 'diagonal', DIAGONAL_RULES) }, PLAN_LIMITS.paid);
  return loadView('maze', maze, getCanvasShape(maze));
}

function readBlocksView(values: FieldValues): View | PendingView {
  const movement = values.movement ? readChoice(values, 'movement', MOVEMENTS) : undefined;
  const metric = values.metric ? readChoice(values, 'metric', BLOCKS_METRICS) : undefined;
  const target = values.target === undefined ? undefined : `${values.target}`;
  return loadView('blocks', readBlocksBoard({ ...values, movement, metric, target }, PLAN_LIMITS.paid));
}

function readSokobanView(values: FieldValues): View | PendingView {
  const level = values.level === undefined ? undefined : readInteger(values.level, 'level', 1, Number.MAX_SAFE_INTEGER);
  const metric = readChoice(values, 'metric', SOKOBAN_METRICS);
  return loadView('sokoban', readLevel({ ...values, level, metric }, PLAN_LIMITS.paid));
}

const KINDS = {
  tiles: {
    fields: ['board', 'goal', 'symbols'],
    levelFields: ['goal'],
    createView: (values: FieldValues): View => createTilesView(readTileBoard(values)),
  },
  curling: {
    fields: ['board', 'blocks', 'edges', 'maxMoves', 'symbols'],
    levelFields: ['blocks', 'edges', 'maxMoves'],
    createView: readCurlingView,
  },
  maze: {
    fields: ['board', 'levels', 'start', 'goal', 'costs', 'diagonal', 'via', 'visit', 'symbols'],
    levelFields: ['diagonal'],
    createView: readMazeView,
  },
  blocks: {
    fields: ['board', 'movement', 'metric', 'target', 'goal', 'symbols'],
    levelFields: [],
    createView: readBlocksView,
  },
  sokoban: {
    fields: ['board', 'level', 'metric', 'symbols'],
    levelFields: ['boxes', 'metric'],
    createView: readSokobanView,
  },
};
type KindName = keyof typeof KINDS;
const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** HTML attribute names are lowercase. Both `maxmoves` and the conventional `max-moves` are accepted. */
const getAttributeNames = (field: string): string[] => [
  field.toLowerCase(),
  field.replace(/[A-Z]/, '-$&').toLowerCase(),
];

/** The fields of `generate` that every kind has. */
const LEVEL_FIELDS = ['seed', 'difficulty', 'rows', 'columns'];

/** The attributes whose change starts a new game. */
export const BOARD_ATTRIBUTES = [
  'kind',
  ...LEVEL_FIELDS,
  ...new Set(
    Object.values(KINDS).flatMap(({ fields, levelFields }) => [...fields, ...levelFields].flatMap(getAttributeNames)),
  ),
];

export interface BoardConfig {
  kind: KindName;
  /** Request fields for the API. */
  fields: FieldValues;
  /** Request fields for `generate`, if `fields` has no board. */
  levelFields?: FieldValues;
}

function readFields(host: Element, fieldNames: string[]): FieldValues {
  const fields: FieldValues = {};
  for (const field of fieldNames)
    for (const name of getAttributeNames(field)) {
      const text = host.getAttribute(name);
      if (text !== null) fields[field] = field === 'seed' ? text : parseJsonText(text, field, Infinity);
    }
  return fields;
}

export function readBoardConfig(host: Element): BoardConfig {
  const kind = readChoice({ kind: host.getAttribute('kind') }, 'kind', KIND_NAMES);
  const fields = readFields(host, KINDS[kind].fields);
  if (fields.board || fields.levels) return { kind, fields };
  const levelFields = readFields(host, [...LEVEL_FIELDS, ...KINDS[kind].levelFields]);
  if (!levelFields.seed && !levelFields.difficulty)
    throw new InputError('board', 'the board attribute is missing; set board, or seed and difficulty');
  // With a difficulty, generation fits every plan.
  levelFields.difficulty ||= 'medium';
  return { kind, fields, levelFields };
}

/** Parses a board with the same readers as the server. */
export const createView = (kind: KindName, fields: FieldValues): View | PendingView => KINDS[kind].createView(fields);
