// The request fields of each kind. The form, the link and the request are all derived from this table.

export interface Field {
  name: string;
  label: string;
  /** `json` is a line that is parsed if it is JSON. `goal` is a named tile goal or a board. The default is `text`. */
  type?: 'text' | 'textarea' | 'json' | 'number' | 'checkbox' | 'goal';
  /** Makes the control a select. '' is the API's default. */
  choices?: string[];
  defaultValue?: string;
  placeholder?: string;
  /** The value refers to one board or graph, and is unset when that is replaced. */
  isBoardSpecific?: boolean;
  /** `<frontier-board>` has no attribute for the field. */
  isSolverOnly?: boolean;
  /** The control is under "More rules". */
  isAdvanced?: boolean;
}

export const NAMED_GOALS = ['blank-last', 'blank-first', 'spiral'];
export const DEFAULT_DEPTH_LIMIT = 20;
/** The kinds that `<frontier-board>` plays, with the side lengths that Shuffle offers. */
export const SIDE_LENGTHS: Record<string, number[]> = {
  tiles: [3, 4, 5, 6, 10],
  curling: [8, 10, 14, 20],
  maze: [15, 21, 31, 51],
  blocks: [6, 5, 7],
  sokoban: [8, 7, 9, 10],
};

const createTextarea = (name: string, label: string, defaultValue = ''): Field => ({
  name,
  label,
  type: 'textarea',
  defaultValue,
});
const createBoardField = (board: string): Field => createTextarea('board', 'Board: type or paste one', board);
const createSelect = (name: string, label: string, choices: string[], defaultValue = choices[0]): Field => ({
  name,
  label,
  choices,
  defaultValue,
});
const createAdvancedField = (name: string, label: string, placeholder: string): Field => ({
  name,
  label,
  placeholder,
  type: 'json',
  isBoardSpecific: true,
  isAdvanced: true,
});
const SYMBOLS = createAdvancedField('symbols', 'Symbols', '{"@": "S"}');

/** The first field of each kind is the one that a text file is loaded into. */
export const KIND_FIELDS: Record<string, Field[]> = {
  tiles: [
    createBoardField('7,2,4/5,0,6/8,3,1'),
    { name: 'goal', label: 'Goal', type: 'goal', defaultValue: 'blank-last' },
    SYMBOLS,
  ],
  curling: [
    createBoardField('.......#../........../#...S.#G../.#.....##./....#...../........../......#.../......#...'),
    createSelect('blocks', 'Blocks', ['break', 'stay'], 'stay'),
    createSelect('edges', 'Edges', ['fall', 'stop'], 'stop'),
    { name: 'maxMoves', label: 'Throw limit: a number, or none', placeholder: '10 if blocks break' },
    SYMBOLS,
  ],
  maze: [
    createBoardField(
      'S....#.............../.....#..######..####./..#..#.......#.....#./..#..######..#.....#./..#..........####..#./..#######.......#..../........#..###..#..../.####...#....#..####./....#...####.#......./....#........#..###../.#..######...#....#../.#...........#....#.G',
    ),
    createSelect('diagonal', 'Diagonal', ['never', 'clear', 'always']),
    createAdvancedField('start', 'Start cell', '[0, 0]'),
    createAdvancedField('goal', 'Goal cell', '[4, 4]'),
    createAdvancedField('costs', 'Costs', '{"~": 5}'),
    createAdvancedField('via', 'Via one of', '[[1, 2]]'),
    createAdvancedField('visit', 'Visit all of', '[[1, 2]]'),
    createAdvancedField('levels', '3-D levels', '["S./..", "../.G"]'),
    SYMBOLS,
    { name: 'closest', label: 'Closest cell if unreachable', type: 'checkbox', isSolverOnly: true, isAdvanced: true },
  ],
  blocks: [
    createBoardField('BCC.../B.EFFD/AAEG.D/.HHG.D/I..JKK/ILLJ..'),
    createSelect('movement', 'Movement', ['', 'axis', 'free']),
    createSelect('metric', 'Metric', ['', 'step', 'slide', 'piece']),
    { name: 'target', label: 'Target', placeholder: 'X or A', isBoardSpecific: true },
    { name: 'goal', label: 'Goal cell', type: 'json', placeholder: 'row,col', isBoardSpecific: true },
    SYMBOLS,
  ],
  sokoban: [
    createBoardField('  ######\n###    #\n#  $#$ #\n# .  . #\n##.#$  #\n #  @ ##\n ######'),
    { name: 'level', label: 'Level', type: 'number', placeholder: '1', isBoardSpecific: true },
    createSelect('metric', 'Metric', ['pushes', 'moves']),
    SYMBOLS,
  ],
  graph: [
    createTextarea('edges', 'Edges: type or paste them', 's a 1\ns b 4\na b 2\nb g 1\na g 9'),
    { name: 'start', label: 'Start node', defaultValue: 's' },
    { name: 'goal', label: 'Goal node', defaultValue: 'g' },
    { name: 'directed', label: 'Directed', type: 'checkbox' },
    { ...createAdvancedField('estimates', 'Estimates', '{"a": 2}'), defaultValue: '{"s":3,"a":2,"b":1}' },
    createAdvancedField('goals', 'Any goal of', '["a", "b"]'),
    createAdvancedField('visit', 'Visit all of', '["a", "b"]'),
  ],
  meteors: [createTextarea('strikes', 'Strikes: [x, y, time] each', '[[0,0,2],[2,1,2],[1,1,2],[0,3,5]]')],
  jugs: [
    { name: 'capacities', label: 'Capacities', type: 'json', defaultValue: '[4,9]' },
    { name: 'target', label: 'Target', type: 'json', defaultValue: '6' },
    { name: 'initial', label: 'Initial amounts', type: 'json', placeholder: '[0, 0]' },
    { name: 'pourOnly', label: 'Pour only', type: 'checkbox' },
  ],
  ladder: [
    createTextarea('words', 'Words: leave empty for primes'),
    { name: 'from', label: 'From', defaultValue: '1009' },
    { name: 'to', label: 'To', defaultValue: '9973' },
  ],
  regions: [
    createBoardField('1100/0001/0110'),
    createSelect('connectivity', 'Connectivity', ['4', '8']),
    { name: 'filled', label: 'Filled symbol', placeholder: '1 or #' },
    SYMBOLS,
  ],
};

/** The options of `solve` besides `algorithm` and `heuristic`, whose choices depend on the kind. */
export const SEARCH_OPTION_FIELDS: Field[] = [
  { name: 'weight', label: 'Weight', type: 'number', placeholder: '1' },
  { name: 'depthLimit', label: 'Depth limit', type: 'number' },
  { name: 'maxNodes', label: 'Node limit', type: 'number', placeholder: 'plan default', isAdvanced: true },
  { name: 'requireOptimal', label: 'Require a proof of optimality', type: 'checkbox', isAdvanced: true },
];

/** Returns '' for each board-specific field of `kind`. */
export const createBoardReset = (kind: string): Record<string, string> =>
  Object.fromEntries(KIND_FIELDS[kind].filter((field) => field.isBoardSpecific).map(({ name }) => [name, '']));
