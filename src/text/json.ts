import * as v from 'valibot';
import { splitLines } from './decode.ts';
import { quote } from './plain.ts';
import { InputError } from './problem.ts';
import { didYouMean } from './suggest.ts';

/** Keys and indexes, from the outside in. */
type Path = readonly unknown[];

const STRING = /"(?:\\.|[^"\\\n])*"/g;
const TOKEN = new RegExp(`${STRING.source}|[[\\]{}:,]|[^\\s"[\\]{}:,]+`, 'g');
/** Outside strings: a value that is missing, or a word that is none. */
const BAD_VALUE = /,(?=\s*[\]},])|[:[](?=\s*[,}])|(?<![\w.])(?!true|false|null)[^\s\d"[\]{}:,-]/;

/** @throws InputError with the line of the first mistake, and a path such as `beepers[2].count`. */
export function readJson<T>(text: string, schema: v.GenericSchema<unknown, T>): T {
  const message = ({ type, input }: v.BaseIssue<unknown>): string =>
    expected(type === 'array' ? 'a list' : 'an object', input);
  const result = v.safeParse(schema, parseJson(text), { abortEarly: true, message });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path ?? [];
  // The message about a wrong key names it already.
  const named = steps.filter(({ origin }) => origin !== 'key').length;
  throw errorAt(
    text,
    steps.map(({ key }) => key),
    issue.message,
    named,
  );
}

/** An error about a value in a text that is valid JSON. If the value is missing, the line is that of what lacks it. */
export function errorAt(text: string, path: Path, message: string, named = path.length): InputError {
  const name = path
    .slice(0, named)
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('');
  const { line } = placeAt(text, offsetOf(text, path));
  return new InputError([{ message: name ? `${name.replace(/^\./, '')}: ${message}` : message, line }]);
}

function offsetOf(text: string, path: Path): number {
  const at: unknown[] = [];
  let [offset, depth, previous] = [0, 0, ''];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const last = at.at(-1);
    if (token === ':') at[at.length - 1] = JSON.parse(previous);
    else if (token === ',') at[at.length - 1] = typeof last === 'number' ? last + 1 : null;
    else if (token === ']' || token === '}') at.pop();
    if (token !== ',' && at.length > depth && at.every((key, i) => key === path[i]))
      [offset, depth] = [index, at.length];
    if (token === '[' || token === '{') at.push(token === '[' ? 0 : null);
    previous = token;
  }
  return offset;
}

function placeAt(text: string, offset: number): { line: number; column: number } {
  const lines = splitLines(`${text.slice(0, offset)}.`);
  return { line: lines.length, column: (lines.at(-1) as string).length };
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
    const input = value as Record<string, unknown>;
    const step = { type: 'object', origin: 'key', input, key, value: input[key] } as const;
    addIssue({ message: `There is no ${kind} ${quote(key)}.${hint}`, path: [step] });
  });
  return v.pipe(v.unknown(), refuse);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word this differently, and not all of them give a place.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const badValue = text.replace(STRING, (string) => '"'.repeat(string.length)).search(BAD_VALUE);
    const place = placeAt(text, Number(position ?? (badValue < 0 ? text.trimEnd().length : badValue)));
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
