import * as v from 'valibot';
import { readMaze } from '../../maze/formats/read-maze.ts';
import { withoutKelp, writeMaze } from '../../maze/write-maze.ts';
import { ORDERS } from '../../searches/search.ts';
import { knownKeys, readJson, scalar } from '../../text/json.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { NAMEABLE } from '../nemo/detect-api.ts';
import { mazesToCheck } from '../nemo/mazes.ts';
import { type CourseRules, DEFAULT_RULES, PARTS } from '../nemo/rules.ts';

/** By a part, as in `list`, or by a test, as in `list.find`. */
export type Points = Readonly<Record<string, number>>;

export interface Course {
  readonly order: string;
  readonly names: Readonly<Record<string, string>>;
  /** From the course file's folder, by the maze's name. Empty if our own mazes are to be used. */
  readonly mazePaths: Readonly<Record<string, string>>;
  readonly points?: Points;
}

/** For the file, and for each of its mazes. */
export const MAX_COURSE_BYTES = 2 ** 20;

const VERSION = 1;
const KEYS = ['version', 'order', 'points', 'mazes', 'names'];
const STRUCTURE_TESTS = 'new size is-empty out-of-range print pairs triples long copy assign leaks';
const LIST_TESTS =
  `add-front add-rear add-at get-front get-rear get-at delete-front delete-rear delete-at find ends ${STRUCTURE_TESTS}`.split(
    ' ',
  );
const STACK_TESTS = `push peek pop ${STRUCTURE_TESTS}`.split(' ');

const OUR_VERSION = scalar(
  `${VERSION}, the only version that this release reads`,
  (text) => Number(text) === VERSION || undefined,
);
const NAME = scalar('a C++ name', (text) => /^\s*([A-Za-z_]\w*)\s*$/.exec(text)?.[1]);
const PATH = scalar('the path of a maze', (text) => text.trim().replaceAll('\\', '/') || undefined);
const POINTS = scalar('a number of points, 0 or more, with at most two decimals', (text) =>
  /^\d{1,6}(\.\d\d?)?$/.test(text) ? Number(text) : undefined,
);
const SETTINGS = v.object({
  order: v.nullish(scalar('"any", or W, E, N and S in some order', parseOrder), DEFAULT_RULES.order),
  names: v.nullish(v.pipe(knownKeys('role', NAMEABLE), v.record(v.string(), NAME)), {}),
  mazes: v.nullish(v.array(PATH), []),
});
const VERSIONED: v.GenericSchema<unknown> = v.looseObject({ version: OUR_VERSION });
/** The version is checked first, since a later one may have other keys. */
const COURSE = v.pipe(VERSIONED, knownKeys('key', KEYS), SETTINGS);

/** @throws InputError that names the wrong key. */
export function readCourse(text: string): Course {
  const { order, names, mazes } = readJson(text, COURSE);
  const mazePaths = nameMazes(mazes);
  // Which tests can have points depends on the mazes.
  const tests = knownKeys('test', [...PARTS, ...testNames(Object.keys(mazePaths))]);
  const { points } = readJson(text, v.object({ points: v.nullish(v.pipe(tests, v.record(v.string(), POINTS))) }));
  if (points && Object.values(points).every((value) => value === 0)) {
    throw new InputError('points: Only the parts and tests named here count, so give points to at least one.');
  }
  return { order, names, mazePaths, points: points ?? undefined };
}

/** What a course changes about the tests. `loadMaze` hands the bytes at a path to `read`, and gives what that gives. */
export async function rulesOf(
  { order, names, mazePaths }: Course,
  loadMaze: (path: string, read: (bytes: Uint8Array) => string) => Promise<string>,
): Promise<CourseRules> {
  const mazes: Record<string, string> = {};
  for (const [name, path] of Object.entries(mazePaths))
    mazes[name] = await loadMaze(path, (bytes) => writeMaze(withoutKelp(readMaze(bytes).maze)));
  return { order, names, mazes: Object.keys(mazes).length > 0 ? mazes : undefined };
}

function parseOrder(text: string): string | undefined {
  return ['any', ...ORDERS].find((order) => order.toUpperCase() === text.trim().toUpperCase());
}

function nameMazes(mazes: readonly string[]): Record<string, string> {
  const paths = new Map<string, string>();
  for (const [i, path] of mazes.entries()) {
    const name = path.replace(/^.*\/|(?<=[^/])\.\w+$/g, '');
    if (paths.has(name)) throw new InputError(`mazes[${i}]: Another maze is called ${quote(name)} too.`);
    paths.set(name, path);
  }
  return Object.fromEntries(paths);
}

/** Every test that some edition has. */
function testNames(courseMazes: readonly string[]): string[] {
  const mazes = courseMazes.length > 0 ? courseMazes : mazesToCheck(undefined).map(({ name }) => name);
  const ids: Record<string, readonly string[]> = {
    list: LIST_TESTS,
    stack: STACK_TESTS,
    queue: STACK_TESTS,
    teleport: mazes,
    smooth: mazes,
  };
  return PARTS.flatMap((part) => (ids[part] ?? []).map((id) => `${part}.${id}`));
}
