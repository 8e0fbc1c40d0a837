import * as v from 'valibot';
import { QUESTION_OUTCOMES } from '../../aquarium/answer-sheet.ts';
import { CELL_NUMBERS } from '../../aquarium/cell-numbers.ts';
import { MAX_LANES, MIN_LANES } from '../../aquarium/race.ts';
import { DEFAULT_SETTINGS } from '../../aquarium/settings.ts';
import { exampleNamed } from '../../maze/examples.ts';
import { readMaze } from '../../maze/formats/read-maze.ts';
import { EXIT, Maze, NO_CELL } from '../../maze/maze.ts';
import { PAGE_ALGORITHMS } from '../../searches/catalog.ts';
import { PACKED_MAZE } from '../documents/packed-maze.ts';
import { NAME, UNCHECKED, versionUpTo, WHOLE_NUMBER } from '../documents/schema.ts';
import { normalizeLane } from '../race/line-up.ts';

export const MAZE_VERSION = 3;

const WHOLE_MAZE = v.pipe(
  PACKED_MAZE,
  v.check(({ start, tiles }) => start !== NO_CELL && tiles.includes(EXIT)),
  v.transform((draft) => new Maze(draft)),
);
/** Work from the first release may name an example in place of a maze. */
const EXAMPLE = v.pipe(
  v.string(),
  v.transform((name) => readMaze(exampleNamed(name).text).maze),
);

const SEARCH = { algorithm: v.picklist(PAGE_ALGORITHMS), diagonal: v.optional(v.boolean()) };
const SETTINGS = v.object({
  ...SEARCH,
  teleport: v.boolean(),
  order: v.string(),
  sharks: WHOLE_NUMBER,
  seed: WHOLE_NUMBER,
});
const LANE = v.pipe(v.object({ ...SEARCH, teleport: v.boolean() }), v.transform(normalizeLane));
const BREAKPOINTS = v.object({
  onStateChange: v.boolean(),
  onBite: v.boolean(),
  cells: v.array(WHOLE_NUMBER),
  numbers: v.optional(v.picklist(CELL_NUMBERS), 'order'),
});
const ANSWER = v.object({
  pops: WHOLE_NUMBER,
  from: WHOLE_NUMBER,
  to: WHOLE_NUMBER,
  outcome: v.picklist(QUESTION_OUTCOMES),
});
const SHEET = v.object({ ...SEARCH, order: v.string(), isFinished: v.boolean(), entries: v.array(ANSWER) });
/** Version 1 kept each answer as `[tick, wasRight]`. */
const ANSWERS_BY_TICK = v.pipe(
  v.array(v.tuple([WHOLE_NUMBER, v.boolean()])),
  v.transform((byTick) => ({ byTick })),
);

/** A maze with its run, its quiz and its race. */
export const MAZE_DOCUMENT = v.object({
  name: NAME,
  content: v.object({
    version: versionUpTo(MAZE_VERSION),
    maze: v.lazy((maze) => (typeof maze === 'string' ? EXAMPLE : WHOLE_MAZE)),
    settings: v.optional(SETTINGS, DEFAULT_SETTINGS),
    breakpoints: BREAKPOINTS,
    answers: v.union([v.array(SHEET), ANSWERS_BY_TICK]),
    lanes: v.pipe(v.array(LANE), v.minLength(MIN_LANES), v.maxLength(MAX_LANES)),
    scenarios: v.optional(v.object({ text: v.string(), index: WHOLE_NUMBER })),
  }),
  view: v.object({
    tick: WHOLE_NUMBER,
    predict: v.boolean(),
    byLine: v.boolean(),
    /** Which of the tick's lines has just run, or null if the tick is shown whole. */
    line: v.nullable(WHOLE_NUMBER),
    speed: UNCHECKED,
    raceTick: WHOLE_NUMBER,
    raceSpeed: UNCHECKED,
  }),
});

export type MazeDocument = v.InferOutput<typeof MAZE_DOCUMENT>;
