// What the schemas of links, saved pages, backups and stored documents have in common.
import * as v from 'valibot';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';

export const LATER_VERSION = 'It was made by a newer version of Stacked Nemo. Open it in that version.';
const LONGEST_NAME = 255;

/** From 0 up. */
export const WHOLE_NUMBER = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const POSITIVE_INTEGER = v.pipe(WHOLE_NUMBER, v.minValue(1));
export const NAME = v.pipe(
  v.string(),
  v.transform((name) => name.slice(0, LONGEST_NAME)),
);
/** For a field that is checked later, or not at all. */
export const UNCHECKED = v.optional(v.unknown());

/** Make it an object's first field, so that a later format is not reported as damaged. */
export function versionUpTo(latest: number): v.GenericSchema<number> {
  return v.pipe(POSITIVE_INTEGER, v.maxValue(latest, LATER_VERSION));
}

/** @throws InputError that names the first field that does not fit the schema. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, saved: unknown): T {
  const result = v.safeParse(schema, saved, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw issue.message === LATER_VERSION ? new InputError(LATER_VERSION) : damaged(v.getDotPath(issue) ?? 'content');
}

export function damaged(field: string): InputError {
  return new InputError(`The field ${quote(field, 80)} is missing or damaged.`);
}
