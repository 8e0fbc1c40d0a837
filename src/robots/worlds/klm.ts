import * as v from 'valibot';
import { DIRECTION_NAMES, DIRECTIONS, type Direction, EAST, NORTH, SOUTH, WEST } from '../../grid/direction.ts';
import { readJson, scalar } from '../../text/json.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
import { type Place, WorldDraft } from '../world/draft.ts';
import { STEP_X, STEP_Y, type World } from '../world/world.ts';
import { parseCount, parseDirection, parseInteger } from './fields.ts';

const KEYS = ['dimensions', 'karel', 'beepers', 'walls', 'nemo', 'expect'];

/** Of the `nemo` key, our own addition, which holds what the format cannot say: an open edge, or counting from 0. */
const VERSION = 1;

const INTEGER = scalar('a whole number', parseInteger);
const COUNT = scalar('a number of beepers', parseCount, ['infinite']);
const FACING = scalar('north, east, south or west', parseFacing, DIRECTION_NAMES);
const OUR_VERSION = scalar(`version ${VERSION}`, (text) => Number(text) === VERSION || undefined);
const POINT = v.object({ x: INTEGER, y: INTEGER });
const KLM = v.looseObject({
  dimensions: v.object({ width: INTEGER, height: INTEGER }),
  nemo: v.nullish(v.looseObject({ version: OUR_VERSION })),
  karel: v.nullish(v.object({ ...POINT.entries, facing: FACING, beepers: v.nullish(COUNT, 0) })),
  beepers: v.nullish(v.array(v.object({ ...POINT.entries, count: COUNT })), []),
  walls: v.nullish(v.array(v.object({ from: POINT, to: POINT })), []),
});

/** A word processor curls all of a file's quotes. */
export function parseKlm<T>(text: string, schema: v.GenericSchema<unknown, T>): T {
  return readJson(text.includes('"') ? text : text.replace(/[“”]/g, '"'), schema);
}

export function readKlm(text: string): WorldDraft {
  const { dimensions, nemo, karel, beepers, walls, ...rest } = parseKlm(text, KLM);
  const at = (path: string): Place => ({ problem: (message) => ({ message: `${path}: ${message}` }) });
  const shape = { ...dimensions, origin: nemo?.origin === 0 ? 0 : 1, isOpen: nemo?.open === true } as const;
  const draft = new WorldDraft(shape, at('dimensions'));
  for (const key of Object.keys(rest).filter((name) => !KEYS.includes(name))) {
    const hint = didYouMean(key, KEYS);
    if (hint !== '') draft.note({ message: `The key ${quote(key)} is ignored.${hint}` });
  }
  if (karel) draft.setRobot({ x: karel.x, y: karel.y, facing: karel.facing, bag: karel.beepers }, at('karel'));
  for (const [i, { x, y, count }] of beepers.entries()) draft.addBeepers(x, y, count, at(`beepers[${i}]`));
  for (const [i, { from, to }] of walls.entries()) {
    const side = DIRECTIONS.find((way) => from.x + STEP_X[way] === to.x && from.y + STEP_Y[way] === to.y);
    if (side === undefined) throw new InputError(`walls[${i}]: "from" and "to" must be neighboring corners.`);
    draft.setWall(from.x, from.y, side, true, at(`walls[${i}]`));
  }
  return draft;
}

/** Early files number the headings from 0, in the order of left turns. */
function parseFacing(text: string): Direction | undefined {
  return /^\d$/.test(text) ? ([NORTH, WEST, SOUTH, EAST] as const)[Number(text)] : parseDirection(text);
}

/** JSON has no infinity. */
export function countForJson(beepers: number): number | 'infinite' {
  return beepers === Infinity ? 'infinite' : beepers;
}

export function writeKlm(world: World): string {
  const { width, height, origin, isOpen, robot } = world;
  const file = {
    nemo: { version: VERSION, origin, open: isOpen },
    dimensions: { width, height },
    karel: robot && { x: robot.x, y: robot.y, facing: DIRECTION_NAMES[robot.facing], beepers: countForJson(robot.bag) },
    beepers: world.piles().map((pile) => ({ ...pile, count: countForJson(pile.count) })),
    walls: Array.from(world.walls(), ({ x, y, side }) => ({
      from: { x, y },
      to: { x: x + STEP_X[side], y: y + STEP_Y[side] },
    })),
  };
  return `${JSON.stringify(file)}\n`;
}
