import * as v from 'valibot';
import { splitLines } from './decode.ts';
import { quote } from './plain.ts';
import { InputError } from './problem.ts';
import { didYouMean } from './suggest.ts';

/**
 * @throws InputError with the place of the first mistake, as a line and column or a path such as `beepers[2].count`.
 */
export function readJson<T>(text: string, schema: v.GenericSchema<unknown, T>): T {
  const message = ({ type, input }: v.BaseIssue<unknown>): string =>
    expected(type === 'array' ? 'a list' : 'an object', input);
  const result = v.safeParse(schema, parseJson(text), { abortEarly: true, message });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue)?.replace(/\.(\d+)(?=\.|$)/g, '[$1]');
  throw new InputError(path ? `${path}: ${issue.message}` : issue.message);
}

/**
 * A string or a number, as `parse` reads its text. `parse` returns undefined if the text is not `what` it should be.
 */
export function scalar<T>(
  what: string,
  parse: (text: string) => T | undefined,
  spellings: readonly string[] = [],
): v.OptionalSchema<v.GenericSchema<unknown, T>, null> {
  const read = v.rawTransform<unknown, T>(({ dataset: { value }, addIssue, NEVER }) => {
    const parsed = typeof value === 'string' || typeof value === 'number' ? parse(String(value)) : undefined;
    const hint = parsed === undefined && typeof value === 'string' ? didYouMean(value, spellings) : '';
    if (parsed === undefined) addIssue({ message: expected(what, value) + hint });
    return parsed ?? NEVER;
  });
  // The default makes a missing key get the same message as a wrong value.
  return v.optional(v.pipe(v.unknown(), read), null);
}

/** Refuses an object with any other key. `kind` is what a key stands for, as in `test`. */
export function knownKeys(kind: string, known: readonly string[]): v.GenericSchema<unknown> {
  const refuse = v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
    if (describe(value) !== 'an object') return addIssue({ message: expected('an object', value) });
    const key = Object.keys(value as object).find((each) => !known.includes(each));
    if (key === undefined) return;
    const related = known.filter((other) => other.split('.')[0] === key.split('.')[0]);
    const hint = didYouMean(key, known) || ` Choose from: ${(related.length > 0 ? related : known).join(', ')}.`;
    addIssue({ message: `There is no ${kind} ${quote(key)}.${hint}` });
  });
  return v.pipe(v.unknown(), refuse);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word this differently, and not all of them give a place.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const lines = splitLines(`${text.slice(0, Number(position))}.`);
    const place = position === undefined ? {} : { line: lines.length, column: (lines.at(-1) as string).length };
    throw new InputError([{ message: 'This is not valid JSON: check its commas, quotes and brackets.', ...place }]);
  }
}

function expected(what: string, found: unknown): string {
  return `Expected ${what}, but found ${describe(found)}.`;
}

function describe(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}
