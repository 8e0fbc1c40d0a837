// What the user changes about how their code was read.
import type { CourseRules } from '../exercises/nemo/rules.ts';
import type { MethodReading, Part, Reading } from '../exercises/report.ts';

/** These take the place of the course's, in one project. */
export type Corrections = Pick<CourseRules, 'names' | 'firstIndex'>;

const NONE = 'none';

/** Gives a method a role. Without one, the role that it has is not tested. */
export function withRole(
  { names, firstIndex }: Corrections,
  part: Part,
  method: MethodReading,
  role: string | undefined,
): Corrections {
  // Another method of the same name keeps its role.
  const own = [method.role, ...method.choices.map((choice) => choice.role)].map((each) => `${part}.${each}`);
  const others = Object.entries(names).filter(([key, name]) => name !== method.name || !own.includes(key));
  const changed = role ?? method.role;
  if (changed !== undefined) others.push([`${part}.${changed}`, role === undefined ? NONE : method.name]);
  return { names: Object.fromEntries(others), firstIndex };
}

/** A course file under which any code is read as this was. */
export function writeCourseFile({ names, firstIndex }: Corrections, readings: readonly Reading[]): string {
  const read = readings.flatMap(({ part, methods }) =>
    methods.flatMap(({ role, name }) => (role && /^[\w$]+$/.test(name) ? [[`${part}.${role}`, name]] : [])),
  );
  const course = {
    version: 1,
    names: { ...Object.fromEntries(read), ...names },
    firstIndex: firstIndex ?? readings.find((reading) => reading.firstIndex !== undefined)?.firstIndex,
  };
  return `${JSON.stringify(course, undefined, 2)}\n`;
}
