import { DIRECTION_NAMES, type Direction } from '../../grid/direction.ts';
import { splitLines } from '../../text/decode.ts';
import { quote } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { Place } from '../world/draft.ts';

/** The formats differ in their punctuation, and so do files of one format, so all of it only separates. */
const FIELD = /[^\s,;:()]+/g;

export function parseInteger(text: string): number | undefined {
  return /^-?\d{1,15}$/.test(text) ? Number(text) + 0 : undefined;
}

/** The count that a word stands for: a whole number, or one of the ways to write infinity. */
export function parseCount(text: string): number | undefined {
  if (/^(-1|infinity|infinite)$/i.test(text)) return Infinity;
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/** By its name or its first letter, in any case. */
export function parseDirection(text: string): Direction | undefined {
  const word = text.toLowerCase();
  const index = DIRECTION_NAMES.findIndex((name) => name === word || name[0] === word);
  return index < 0 ? undefined : (index as Direction);
}

/** One line of a world file, read a field at a time. A field that is not what was asked for is an InputError. */
export class Fields implements Place {
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly line: number,
  ) {}

  has(punctuation: string): boolean {
    return this.text.includes(punctuation);
  }

  /** Whether the first field is one of these words, in any case. */
  startsWith(words: readonly string[]): boolean {
    const first = this.text.match(FIELD)?.[0].toLowerCase();
    return words.some((word) => word.toLowerCase() === first);
  }

  problem(message: string): Problem {
    return { message, line: this.line };
  }

  /** The next field as `parse` understands it, which gives undefined for a bad one. */
  read<T>(what: string, parse: (text: string) => T | undefined, spellings: readonly string[] = []): T {
    FIELD.lastIndex = this.position;
    const match = FIELD.exec(this.text);
    const text = match?.[0] ?? '';
    const start = match?.index ?? this.text.trimEnd().length;
    const value = parse(text);
    this.position = start + text.length;
    if (value !== undefined) return value;
    const found = match === null ? 'the end of the line' : quote(text);
    const message = `Expected ${what}, but found ${found}.${didYouMean(text, spellings)}`;
    throw new InputError([{ message, line: this.line, column: start + 1 }]);
  }

  /** One of these words, in any case. */
  word<T extends string>(words: readonly T[]): T {
    const what = `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
    return this.read(what, (text) => words.find((word) => word.toLowerCase() === text.toLowerCase()), words);
  }

  integer(what: string): number {
    return this.read(`${what} (a whole number)`, parseInteger);
  }

  count(): number {
    return this.read('a number of beepers', parseCount, ['INFINITY']);
  }

  direction(): Direction {
    return this.read('north, east, south or west', parseDirection, DIRECTION_NAMES);
  }

  end(): void {
    this.read('the end of the line', (text) => (text === '' ? text : undefined));
  }
}

/** The lines that say something. `#` and `//` start comments. */
export function* linesOf(text: string, counts = (_: Fields): boolean => true): Generator<Fields> {
  for (const [index, line] of splitLines(text).entries()) {
    const [content = ''] = line === '' ? [] : line.split(/#|\/\//, 1);
    const fields = new Fields(content, index + 1);
    if (content.search(FIELD) >= 0 && counts(fields)) yield fields;
  }
}

/** The line that gives the size, wherever it stands, read up to its keyword. It must be the only one. */
export function sizeLine<T extends string>(
  lines: Iterable<Fields>,
  keywords: readonly T[],
  keyword: T,
  example: string,
): Fields {
  let found: Fields | undefined;
  for (const fields of lines) {
    if (fields.word(keywords) !== keyword) continue;
    if (found !== undefined) throw new InputError([fields.problem(`A world has only one ${keyword} line.`)]);
    found = fields;
  }
  if (found === undefined) throw new InputError(`The world has no size. Add a line such as "${example}".`);
  return found;
}
