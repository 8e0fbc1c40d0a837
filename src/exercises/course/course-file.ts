import { readMaze } from '../../maze/formats/read-maze.ts';
import { withoutKelp, writeMaze } from '../../maze/write-maze.ts';
import { ORDERS } from '../../searches/search.ts';
import { JsonPart } from '../../text/json-part.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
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

/** @throws InputError that names the key at fault. */
export function readCourse(text: string): Course {
  const file = JsonPart.parse(text);
  file.get('version').read(`${VERSION}, the only version that this release reads`, (version) => {
    return Number(version) === VERSION || undefined;
  });
  knownKeys(file, 'key', KEYS);
  const [order, names, points] = [file.get('order'), file.get('names'), file.get('points')];
  const mazePaths = readMazePaths(file.get('mazes'));
  return {
    order: order.isMissing ? DEFAULT_RULES.order : order.read('"any", or W, E, N and S in some order', parseOrder),
    names: names.isMissing ? {} : readNames(names),
    mazePaths,
    points: points.isMissing ? undefined : readPoints(points, [...PARTS, ...testNames(Object.keys(mazePaths))]),
  };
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

function readMazePaths(mazes: JsonPart): Record<string, string> {
  const paths = new Map<string, string>();
  for (const maze of mazes.items()) {
    const path = maze.read('the path of a maze', (text) => text.trim().replaceAll('\\', '/') || undefined);
    const name = path.replace(/^.*\/|(?<=[^/])\.\w+$/g, '');
    if (paths.has(name)) throw new InputError([maze.problem(`Another maze is called ${quote(name)} too.`)]);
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

function readNames(names: JsonPart): Record<string, string> {
  const parseName = (text: string): string | undefined => /^\s*([A-Za-z_]\w*)\s*$/.exec(text)?.[1];
  return Object.fromEntries(
    knownKeys(names, 'role', NAMEABLE).map((role) => [role, names.get(role).read('a C++ name', parseName)]),
  );
}

function readPoints(points: JsonPart, tests: readonly string[]): Points {
  const parsePoints = (text: string): number | undefined =>
    /^\d{1,6}(\.\d\d?)?$/.test(text) ? Number(text) : undefined;
  const entries = knownKeys(points, 'test', tests).map(
    (test) =>
      [test, points.get(test).read('a number of points, 0 or more, with at most two decimals', parsePoints)] as const,
  );
  if (entries.every(([, value]) => value === 0)) {
    throw new InputError([
      points.problem('Only the parts and tests named here count, so give points to at least one.'),
    ]);
  }
  return Object.fromEntries(entries);
}

function knownKeys(object: JsonPart, kind: string, known: readonly string[]): string[] {
  const unknown = object.keys().filter((key) => !known.includes(key));
  if (unknown.length === 0) return object.keys();
  throw new InputError(
    unknown.map((key) => {
      const related = known.filter((other) => other.split('.')[0] === key.split('.')[0]);
      const hint = didYouMean(key, known) || ` Choose from: ${(related.length > 0 ? related : known).join(', ')}.`;
      return object.problem(`There is no ${kind} ${quote(key)}.${hint}`);
    }),
  );
}
