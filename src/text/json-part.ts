import { splitLines } from './decode.ts';
import { quote } from './plain.ts';
import { InputError, type Problem } from './problem.ts';
import { didYouMean } from './suggest.ts';

/** A value inside a JSON file, which knows its path, such as `beepers[2].count`, for messages. */
export class JsonPart {
  readonly value: unknown;
  private readonly path: string;

  constructor(value: unknown, path = '') {
    this.value = value;
    this.path = path;
  }

  static parse(text: string): JsonPart {
    try {
      return new JsonPart(JSON.parse(text));
    } catch (error) {
      // Engines word this differently, and not all of them give a place.
      const position = /at position (\d+)/.exec(String(error))?.[1];
      const lines = splitLines(`${text.slice(0, Number(position))}.`);
      const place = position === undefined ? {} : { line: lines.length, column: (lines.at(-1) as string).length };
      throw new InputError([{ message: 'This is not valid JSON: check its commas, quotes and brackets.', ...place }]);
    }
  }

  get isMissing(): boolean {
    return this.value === undefined || this.value === null;
  }

  problem(message: string): Problem {
    return { message: this.path === '' ? message : `${this.path}: ${message}` };
  }

  get(key: string): JsonPart {
    return new JsonPart(this.object()[key], this.path === '' ? key : `${this.path}.${key}`);
  }

  keys(): string[] {
    return Object.keys(this.object());
  }

  /** A missing list is an empty one. */
  *items(): Generator<JsonPart> {
    if (this.isMissing) return;
    if (!Array.isArray(this.value)) this.fail('a list');
    for (const [index, item] of this.value.entries()) yield new JsonPart(item, `${this.path}[${index}]`);
  }

  /** A string or a number as `parse` understands its text, which gives undefined for a bad one. */
  read<T>(what: string, parse: (text: string) => T | undefined, spellings: readonly string[] = []): T {
    const isScalar = typeof this.value === 'string' || typeof this.value === 'number';
    return (isScalar ? parse(String(this.value)) : undefined) ?? this.fail(what, spellings);
  }

  private object(): Record<string, unknown> {
    if (this.isMissing || typeof this.value !== 'object' || Array.isArray(this.value)) this.fail('an object');
    return this.value as Record<string, unknown>;
  }

  private fail(what: string, spellings: readonly string[] = []): never {
    const { value } = this;
    const hint = typeof value === 'string' ? didYouMean(value, spellings) : '';
    throw new InputError([this.problem(`Expected ${what}, but found ${describe(value)}.${hint}`)]);
  }
}

function describe(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}
