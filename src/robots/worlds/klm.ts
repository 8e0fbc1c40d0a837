import { DIRECTION_NAMES, DIRECTIONS, type Direction, EAST, NORTH, SOUTH, WEST } from '../../grid/direction.ts';
import type { Point } from '../../grid/point.ts';
import { JsonPart } from '../../text/json-part.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
import { WorldDraft } from '../world/draft.ts';
import { type Shape, STEP_X, STEP_Y, type World } from '../world/world.ts';
import { parseCount, parseDirection, parseInteger } from './fields.ts';

const KEYS = ['dimensions', 'karel', 'beepers', 'walls', 'nemo', 'expect'];

/** Of the `nemo` key, our own addition, which holds what the format cannot say: an open edge, or counting from 0. */
const VERSION = 1;

/** A word processor curls all of a file's quotes. */
export function parseKlm(text: string): JsonPart {
  return JsonPart.parse(text.includes('"') ? text : text.replace(/[“”]/g, '"'));
}

export function readKlm(text: string): WorldDraft {
  const file = parseKlm(text);
  const size = file.get('dimensions');
  const [width, height] = [integer(size.get('width')), integer(size.get('height'))];
  const draft = new WorldDraft({ ...readAddition(file.get('nemo')), width, height }, size);
  for (const key of file.keys().filter((name) => !KEYS.includes(name))) {
    const hint = didYouMean(key, KEYS);
    if (hint !== '') draft.note(file.problem(`The key ${quote(key)} is ignored.${hint}`));
  }
  const karel = file.get('karel');
  if (!karel.isMissing) {
    const facing = karel.get('facing').read('north, east, south or west', parseFacing, DIRECTION_NAMES);
    const bag = karel.get('beepers');
    draft.setRobot({ ...point(karel), facing, bag: bag.isMissing ? 0 : count(bag) }, karel);
  }
  for (const pile of file.get('beepers').items()) {
    const { x, y } = point(pile);
    draft.addBeepers(x, y, count(pile.get('count')), pile);
  }
  for (const wall of file.get('walls').items()) {
    const [from, to] = [point(wall.get('from')), point(wall.get('to'))];
    const side = DIRECTIONS.find((way) => from.x + STEP_X[way] === to.x && from.y + STEP_Y[way] === to.y);
    if (side === undefined) throw new InputError([wall.problem('"from" and "to" must be neighbouring corners.')]);
    draft.setWall(from.x, from.y, side, true, wall);
  }
  return draft;
}

function readAddition(part: JsonPart): Pick<Shape, 'origin' | 'isOpen'> {
  if (part.isMissing) return { origin: 1, isOpen: false };
  part.get('version').read(`version ${VERSION}`, (text) => (Number(text) === VERSION ? text : undefined));
  return { origin: part.get('origin').value === 0 ? 0 : 1, isOpen: part.get('open').value === true };
}

/** Early files number the headings from 0, in the order of left turns. */
function parseFacing(text: string): Direction | undefined {
  return /^\d$/.test(text) ? ([NORTH, WEST, SOUTH, EAST] as const)[Number(text)] : parseDirection(text);
}

function integer(part: JsonPart): number {
  return part.read('a whole number', parseInteger);
}

function point(part: JsonPart): Point {
  return { x: integer(part.get('x')), y: integer(part.get('y')) };
}

function count(part: JsonPart): number {
  return part.read('a number of beepers', parseCount, ['infinite']);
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
