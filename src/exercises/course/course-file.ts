import * as v from 'valibot';
import { readMaze } from '../../maze/formats/read-maze.ts';
import { withoutKelp, writeMaze } from '../../maze/write-maze.ts';
import { ORDERS } from '../../searches/search.ts';
import { errorAt, knownKeys, readJson, scalar } from '../../text/json.ts';
import { quote } from '../../text/plain.ts';
import { NAMEABLE } from '../nemo/detect-api.ts';
import { mazesToCheck } from '../nemo/mazes.ts';
import { type CourseRules, DEFAULT_RULES, PARTS } from '../nemo/rules.ts';
import { COURSE } from '../program/course-tests.ts';
import type { ProgramTest } from '../program/program-test.ts';
import { testIdsOf } from '../structure/plans.ts';
import { type LoadFile, loadTest, POINTS, pathOf, TEST_ENTRY, type TestEntry } from './test-entries.ts';

/** By a part, as in `list`, or by a test, as in `list.find`. */
export type Points = Readonly<Record<string, number>>;

export interface Course {
  readonly order: string;
  readonly names: Readonly<Record<string, string>>;
  /** From the course file's folder, by the maze's name. Empty if our own mazes are to be used. */
  readonly mazePaths: Readonly<Record<string, string>>;
  readonly points?: Points;
  readonly firstIndex?: 0 | 1;
  /** Parts, as in `stack`, and roles, as in `list.addFront`. */
  readonly required?: readonly string[];
  readonly tests?: readonly TestEntry[];
}

/** For the file, and for each file that it names. */
export const MAX_COURSE_BYTES = 2 ** 20;

const VERSION = 1;
const KEYS = ['version', 'order', 'points', 'mazes', 'names', 'firstIndex', 'required', 'tests'];

const OUR_VERSION = scalar(
  `${VERSION}, the only version that this release reads`,
  (text) => Number(text) === VERSION || undefined,
);
const NAME = scalar('a name from the code, or "none"', (text) => /^\s*([A-Za-z_$][\w$]*)\s*$/.exec(text)?.[1]);
const REQUIRABLE = [
  ...PARTS.filter((part) => part !== COURSE),
  ...NAMEABLE.filter((role) => /^(list|stack|queue)\./.test(role)),
];
const REQUIRED = scalar(
  'a part or a role, as in "stack" or "list.addFront"',
  (text) => REQUIRABLE.find((one) => one === text.trim()),
  REQUIRABLE,
);
const FIRST_INDEX = scalar('0 or 1', (text) => ([0, 1] as const).find((index) => String(index) === text));
const SETTINGS = v.object({
  order: v.nullish(scalar('"any", or W, E, N and S in some order', parseOrder), DEFAULT_RULES.order),
  names: v.nullish(v.pipe(knownKeys('role', NAMEABLE), v.record(v.string(), NAME)), {}),
  mazes: v.nullish(v.array(scalar('the path of a maze', pathOf)), []),
  firstIndex: v.optional(FIRST_INDEX.wrapped),
  required: v.optional(v.array(REQUIRED)),
  tests: v.optional(v.array(TEST_ENTRY)),
});
const VERSIONED: v.GenericSchema<unknown> = v.looseObject({ version: OUR_VERSION });
/** The version is checked first, since a later one may have other keys. */
const FILE = v.pipe(VERSIONED, knownKeys('key', KEYS), SETTINGS);

/** @throws InputError with the line and the key of the mistake. */
export function readCourse(text: string): Course {
  const { mazes, ...settings } = readJson(text, FILE);
  const mazePaths = nameMazes(mazes, text);
  // Which tests can have points depends on the mazes.
  const known = knownKeys('test', [...PARTS, ...testNames(Object.keys(mazePaths))]);
  const { points } = readJson(text, v.object({ points: v.nullish(v.pipe(known, v.record(v.string(), POINTS))) }));
  const course = { ...settings, mazePaths, points: points ?? undefined };
  requireConsistent(course, text);
  return course;
}

function requireConsistent({ points, tests = [], required = [], names }: Course, text: string): void {
  if (points && ![...Object.values(points), ...tests.map((test) => test.points)].some(Boolean))
    throw errorAt(text, ['points'], 'Only the parts and tests named here count, so give points to at least one.');
  if (points?.[COURSE] && tests.length === 0)
    throw errorAt(text, ['points', COURSE], 'These points are for your own tests, but there are none under "tests".');
  for (const [i, { name }] of tests.entries()) {
    if (tests.findIndex((other) => other.name === name) < i)
      throw errorAt(text, ['tests', i, 'name'], `Another test is also named ${quote(name)}. Rename one of them.`);
  }
  const absent = required.findIndex((role) => names[role] === 'none');
  if (absent >= 0)
    throw errorAt(text, ['required', absent], 'This cannot be required, because "names" sets it to "none".');
}

/**
 * What a course changes about the tests, with the texts of the files that it names. Hidden tests are left out, and
 * their files are not read, unless `withHidden` is set: rules that go into a page must not have them.
 */
export async function rulesOf(course: Course, load: LoadFile, withHidden = false): Promise<CourseRules> {
  const { order, names, firstIndex, points } = course;
  const mazes: Record<string, string> = {};
  for (const [name, path] of Object.entries(course.mazePaths))
    mazes[name] = await load(path, (bytes) => writeMaze(withoutKelp(readMaze(bytes).maze)));
  const tests: ProgramTest[] = [];
  for (const entry of course.tests ?? []) if (withHidden || !entry.hidden) tests.push(await loadTest(entry, load));
  const roles = course.required?.filter((one) => one.includes('.')) ?? [];
  const required = roles.map((role) => [role, names[role] ?? role.replace(/^\w+\./, '')]);
  const hasOnlyTests = tests.length > 0 && points && Object.keys(points).every((key) => key === COURSE);
  return {
    order,
    names,
    firstIndex,
    mazes: Object.keys(mazes).length > 0 ? mazes : undefined,
    required: required.length > 0 ? Object.fromEntries(required) : undefined,
    tests: tests.length > 0 ? tests : undefined,
    hasOnlyTests: hasOnlyTests || undefined,
  };
}

function parseOrder(text: string): string | undefined {
  return ['any', ...ORDERS].find((order) => order.toUpperCase() === text.trim().toUpperCase());
}

function nameMazes(mazes: readonly string[], text: string): Record<string, string> {
  const paths = new Map<string, string>();
  for (const [i, path] of mazes.entries()) {
    const name = path.replace(/^.*\/|(?<=[^/])\.\w+$/g, '');
    if (paths.has(name))
      throw errorAt(text, ['mazes', i], `Another maze is also named ${quote(name)}. Rename one of them.`);
    paths.set(name, path);
  }
  return Object.fromEntries(paths);
}

/** Every test that some edition has. */
function testNames(courseMazes: readonly string[]): string[] {
  const mazes = courseMazes.length > 0 ? courseMazes : mazesToCheck(undefined).map(({ name }) => name);
  const ids: Record<string, readonly string[]> = {
    list: testIdsOf('list'),
    stack: testIdsOf('stack'),
    queue: testIdsOf('queue'),
    teleport: mazes,
    smooth: mazes,
  };
  return PARTS.flatMap((part) => (ids[part] ?? []).map((id) => `${part}.${id}`));
}
