// What every student of a class must have. It is the same for all of them, so that nobody gains by leaving work out.
import { isSearch, PARTS } from '../exercises/nemo/rules.ts';
import { COURSE } from '../exercises/program/course-tests.ts';
import type { MethodReading, Part, Report } from '../exercises/report.ts';
import { groupBy } from './student.ts';

export interface Requirements {
  /** Without the teacher's own tests. */
  readonly parts: readonly Part[];
  /** A name for each role, as in `CourseRules.required`. */
  readonly methods: Readonly<Record<string, string>>;
  /** The optional tests that count, as in `list.copy`. */
  readonly tests: readonly string[];
}

/** What the teacher has said. The first of these that tells of something settles it. */
export interface Specification {
  /** The course file's parts and roles. */
  readonly required?: readonly string[];
  readonly names?: Readonly<Record<string, string>>;
  /** The report on the starter by itself. */
  readonly starter?: Report;
  readonly isNemoStarter?: boolean;
}

/** They are run only on a class that has a copy constructor, or an `operator=`. */
export const COPY_TESTS = ['copy', 'assign'];
/** Not every edition of Nemo has these methods, so they are tested only where they are there. */
const OPTIONAL_IN_NEMO = ['list.print', 'stack.print', 'stack.size', 'queue.print', 'queue.size'];
const NEMO_PARTS = ['list', 'stack', 'teleport', 'smooth'];

type Entry = readonly [role: string, name: string];

const partOf = (key: string): Part => key.replace(/\..*/, '');
const partsIn = ({ tests }: Report): Part[] =>
  PARTS.filter((part) => part !== COURSE && tests.some((test) => test.part === part));

/** Whether a submission has this test only if it has the method, whatever is required. */
export const isOptional = ({ isNemo }: Report, part: Part, id: string): boolean =>
  part !== COURSE && (COPY_TESTS.includes(id) || (isNemo && OPTIONAL_IN_NEMO.includes(`${part}.${id}`)));
const optionalTestsIn = (report: Report): string[] =>
  report.tests.flatMap(({ part, id }) => (isOptional(report, part, id) ? `${part}.${id}` : []));

function methodsIn({ readings }: Report, roleOf = ({ role }: MethodReading): string | undefined => role): Entry[] {
  return readings.flatMap(({ part, methods }) =>
    methods.flatMap((method): Entry[] => (roleOf(method) ? [[`${part}.${roleOf(method)}`, method.name]] : [])),
  );
}

/** What the teacher has not settled goes by what at least half of the `reports` have. */
export function requirementsOf(specification: Specification, reports: readonly Report[]): Requirements {
  const { required = [], names = {}, starter, isNemoStarter } = specification;
  const given = starter ? partsToWrite(starter) : [];
  const usual = common(reports.map(partsIn));
  const listed = required.length > 0 ? required.map(partOf) : given.length > 0 ? given : usual;
  const isNemo = required.length === 0 && (isNemoStarter || listed.some(isSearch));
  const parts = PARTS.filter((part) => (isNemo ? [...NEMO_PARTS, ...given, ...usual] : listed).includes(part));

  const methods: Record<string, string> = {};
  const tests = required.filter((role) => OPTIONAL_IN_NEMO.includes(role));
  for (const part of PARTS) {
    const isOfPart = ([role]: Entry): boolean => role.startsWith(`${part}.`);
    const owners = reports.filter(({ readings }) => readings.some((reading) => reading.part === part));
    const sources = [
      required.map((role): Entry => [role, role.slice(part.length + 1)]),
      starter ? starterMethods(starter) : [],
      commonMethods(owners),
    ];
    const found = sources.map((entries) => entries.filter(isOfPart)).find((entries) => entries.length > 0);
    // A name in the course file adds to these. By itself, it would leave every other method without points.
    for (const [role, name] of found ? [...found, ...Object.entries(names).filter(isOfPart)] : []) {
      if (name === 'none') delete methods[role];
      else methods[role] = name;
    }
    const samples = starter?.readings.some((reading) => reading.part === part) ? [starter] : owners;
    tests.push(...common(samples.map(optionalTestsIn)).filter((test) => partOf(test) === part));
  }
  return { parts, methods, tests };
}

/** Whether a structure has other methods than those that are required of it, so that its tests will differ. */
export function differsFrom(report: Report, methods: Requirements['methods']): boolean {
  const own = methodsIn(report).map(([role]) => role);
  const wanted = Object.keys(methods).filter((role) => report.readings.some(({ part }) => part === partOf(role)));
  return own.some((role) => !wanted.includes(role)) || wanted.some((role) => !own.includes(role));
}

/** A part that works in the starter already, beside one that does not, is there to be used. */
function partsToWrite(starter: Report): Part[] {
  return partsIn(starter).filter((part) => starter.ok || !starter.parts[part]);
}

/** A method that is still to write does nothing that could confirm its role. One that did comes last, and so wins. */
function starterMethods(starter: Report): Entry[] {
  const confirmed = methodsIn(starter);
  const suggested = methodsIn(starter, ({ role, choices }) =>
    role ? undefined : choices.find(({ isSuggested }) => isSuggested)?.role,
  );
  return [...suggested.reverse(), ...confirmed];
}

function commonMethods(reports: readonly Report[]): Entry[] {
  const all = reports.map((report) => methodsIn(report));
  return common(all.map((entries) => entries.map(([role]) => role))).map((role) => {
    const names = groupBy(
      all.flat().filter(([other]) => other === role),
      ([, name]) => name,
    );
    return [...names.values()].reduce((most, group) => (group.length > most.length ? group : most))[0];
  });
}

/** The items that are in at least half of the lists. */
function common(lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())].filter(
    (item) => 2 * lists.filter((list) => list.includes(item)).length >= lists.length,
  );
}
