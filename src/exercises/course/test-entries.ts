// The `tests` of a course file.
import * as v from 'valibot';
import { baseName, isCodeName } from '../../files/paths.ts';
import { decodeSource } from '../../files/read-sources.ts';
import { knownKeys, scalar } from '../../text/json.ts';
import type { ProgramTest } from '../program/program-test.ts';

/** Hands the bytes at a path from the course file's folder to `read`, and gives what that gives. */
export type LoadFile = (path: string, read: (bytes: Uint8Array) => string) => Promise<string>;

export const pathOf = (text: string): string | undefined => text.trim().replaceAll('\\', '/') || undefined;

export const POINTS = scalar('a number of points, 0 or more, with at most two decimal places', (text) =>
  /^\d{1,6}(\.\d\d?)?$/.test(text) ? Number(text) : undefined,
);
const PATH = scalar('the path of a file', pathOf);
const FIELDS = {
  name: scalar('a name for the test', (text) => text.trim() || undefined),
  program: v.optional(
    scalar('the path of a C, C++, TypeScript or JavaScript file', (text) =>
      isCodeName(text.trim()) ? pathOf(text) : undefined,
    ).wrapped,
  ),
  input: v.optional(PATH.wrapped),
  output: v.optional(PATH.wrapped),
  points: v.optional(POINTS.wrapped),
  hidden: v.optional(v.boolean('Expected true or false, without quotes.')),
};
export const TEST_ENTRY = v.pipe(knownKeys('key', Object.keys(FIELDS)), v.object(FIELDS));

/** Its `program`, `input` and `output` are paths. */
export type TestEntry = v.InferOutput<typeof TEST_ENTRY>;

export async function loadTest({ name, points, hidden, ...paths }: TestEntry, load: LoadFile): Promise<ProgramTest> {
  const textAt = async (path?: string): Promise<string | undefined> => path && load(path, decodeSource);
  const program = paths.program
    ? { name: baseName(paths.program).normalize(), text: await load(paths.program, decodeSource) }
    : undefined;
  return {
    name,
    program,
    input: await textAt(paths.input),
    output: await textAt(paths.output),
    points,
    isHidden: hidden || undefined,
  };
}
