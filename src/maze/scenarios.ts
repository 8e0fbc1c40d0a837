// Moving AI's benchmark scenarios: starts and exits on one map, each with the cost of its cheapest route.
import { formatPoint, type Point } from '../grid/point.ts';
import { decodeText, splitLines } from '../text/decode.ts';
import { quote } from '../text/plain.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { EXIT, exitsIn, Maze, type MazeDraft, OPEN, WALL } from './maze.ts';

export interface Scenario {
  /** In its file, from 1. */
  readonly line: number;
  /** The name and size of the map that it was made for. */
  readonly map: string;
  readonly width: number;
  readonly height: number;
  readonly start: Point;
  readonly exit: Point;
  /** As published, with diagonals. */
  readonly cost: number;
  /** How far the true cost may be from that. */
  readonly tolerance: number;
}

const MAX_PROBLEMS = 10;
/** Published costs were added up with a rounded √2, so even those with many digits are a little off. */
const LEAST_TOLERANCE = 0.001;
const VERSION = /^version\b/i;
const WHOLE = /^\d{1,9}$/;
const DECIMAL = /^\d{1,9}(\.\d*)?(e[+-]?\d{1,2})?$/i;
const LAST_FIELDS = ['width', 'height', 'start x', 'start y', 'exit x', 'exit y', 'cost'];

/** Whether this is how a `.scen` file begins, whatever it is called. */
export function looksLikeScenarios(text: string): boolean {
  return /^\s*version[ \t]+[\d.]+\s+\d+[ \t]/i.test(text.slice(0, 200));
}

/** @throws InputError with up to ten problems, each with its line. */
export function readScenarios(input: string | Uint8Array): Scenario[] {
  const scenarios: Scenario[] = [];
  const problems: Problem[] = [];
  for (const [index, raw] of splitLines(decodeText(input)).entries()) {
    const text = raw.trim();
    if (text === '' || text.startsWith('#') || VERSION.test(text)) continue;
    const read = readLine(text, index + 1);
    if (typeof read !== 'string') scenarios.push(read);
    else if (problems.push({ message: read, line: index + 1 }) === MAX_PROBLEMS) break;
  }
  // A file of another kind is wrong in every line, and saying so once is enough.
  if (problems.length > 0) throw new InputError(scenarios.length > 0 ? problems : problems.slice(0, 1));
  if (scenarios.length === 0) throw new InputError('The file has no scenarios.');
  return scenarios;
}

/** The scenario, or what is wrong with it. A map's name may have spaces, so the numbers are counted from the end. */
function readLine(text: string, line: number): Scenario | string {
  const fields = text.split(/\s+/);
  if (fields.length < LAST_FIELDS.length + 2) {
    return `A scenario has 9 fields, and this line has ${fields.length}. They are: bucket, map, ${LAST_FIELDS.join(', ')}.`;
  }
  const numbers = fields.splice(-LAST_FIELDS.length);
  for (const [i, field] of numbers.entries()) {
    const [pattern, wanted] =
      LAST_FIELDS[i] === 'cost' ? [DECIMAL, 'a number such as 3.41421'] : [WHOLE, 'a whole number'];
    if (!pattern.test(field)) return `The ${LAST_FIELDS[i]} must be ${wanted}, not ${quote(field)}.`;
  }
  const [width = 0, height = 0, x = 0, y = 0, exitX = 0, exitY = 0, cost = 0] = numbers.map(Number);
  const [start, exit] = [
    { x, y },
    { x: exitX, y: exitY },
  ];
  const tolerance = toleranceOf(numbers.at(-1) as string);
  return { line, map: fields.slice(1).join(' '), width, height, start, exit, cost, tolerance };
}

/** A cost written as 3.41 may be anything that rounds to it. One without decimals is taken as exact. */
function toleranceOf(cost: string): number {
  const [, fraction = '', exponent = '0'] = /^\d+\.?(\d*)(?:e(.+))?$/i.exec(cost) ?? [];
  const decimals = fraction.length - Number(exponent);
  return LEAST_TOLERANCE + (decimals > 0 ? 0.5 / 10 ** decimals : 0);
}

/** @throws InputError with the lines of the scenarios that cannot be for this map. */
export function requireScenariosFit(map: MazeDraft, scenarios: readonly Scenario[]): void {
  const problems: Problem[] = [];
  for (const scenario of scenarios) {
    const { line, width, height } = scenario;
    if (width !== map.width || height !== map.height) {
      const sizes = `which is ${width} × ${height}, but this map is ${map.width} × ${map.height}`;
      throw new InputError([{ message: `The scenario is for ${quote(scenario.map)}, ${sizes}.`, line }]);
    }
    for (const end of ['start', 'exit'] as const) {
      const { x, y } = scenario[end];
      const fault = x >= width || y >= height ? 'outside the map' : map.tiles[y * width + x] === WALL && 'on a wall';
      if (fault) problems.push({ message: `The ${end} ${formatPoint({ x, y })} is ${fault}.`, line });
    }
  }
  if (problems.length > 0) throw new InputError(problems.slice(0, MAX_PROBLEMS));
}

/** Gives the map with a scenario's start and exit in place of its own. The scenario must fit it. */
export function scenarioMazes(map: MazeDraft): (scenario: Pick<Scenario, 'start' | 'exit'>) => Maze {
  const { width } = map;
  const ownExits = exitsIn(map.tiles);
  return ({ start, exit }) => {
    const tiles = map.tiles.slice();
    for (const cell of ownExits) tiles[cell] = OPEN;
    tiles[exit.y * width + exit.x] = EXIT;
    return new Maze({ ...map, tiles, start: start.y * width + start.x });
  };
}
