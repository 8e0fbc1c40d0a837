// The tests' items are numbers. A structure may hold texts, letters or structs, each of which then stands for a number.
import type { Type } from '../../languages/types.ts';
import { isComposite, isLiteral, partsOf, targetOf, type Value } from '../../languages/values.ts';

export interface Items {
  /** The item that takes this one's place, where the type has only a few values. */
  fit(item: number): number;
  argument(item: number): number | string;
  /** As it is printed. */
  text(item: number): string;
  /** As it is written in code. */
  code(item: number): string;
  /** The item that a value stands for, or else the value. */
  read(value: Value): Value;
  /** Whether only one of its members is set, so that we cannot know how two are compared or printed. */
  readonly isStruct?: boolean;
}

export const NUMBERS: Items = {
  fit: (item) => item,
  argument: (item) => item,
  text: String,
  code: String,
  read: (value) => value,
};

const TEXTS: Items = {
  ...NUMBERS,
  argument: String,
  code: (item) => `"${item}"`,
  read(value) {
    const text = textOf(value);
    return /^-?\d+$/.test(text) ? Number(text) : value;
  },
};

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** 10 is `a`, 20 is `b` and so on. `z` is kept for an item that is in no structure. */
const letterOf = (item: number): string => ALPHABET[item / 10 - 1] ?? '?';
const LETTERS: Items = {
  fit: (item) =>
    item === 260 || item > 99_000 ? 260 : 10 * (((item < 10 ? item : Math.floor(item / 10)) + 24) % 25) + 10,
  argument: (item) => letterOf(item).charCodeAt(0),
  text: letterOf,
  code: (item) => `'${letterOf(item)}'`,
  read: (value) => (/^[a-z]$/.test(textOf(value)) ? 10 * (ALPHABET.indexOf(textOf(value)) + 1) : value),
};

const isNumber = ({ kind, name }: Type): boolean => /number|unsigned/.test(kind) && !/char/.test(name);

const STRUCTS: Items = {
  ...NUMBERS,
  code: (item) => `{${item}}`,
  read: (value) =>
    partsOf(value)
      .find(({ type }) => isNumber(type))
      ?.read() ?? value,
  isStruct: true,
};

export const isText = ({ kind, name }: Type): boolean => kind === 'string' || /^char(\*|\[\d*\])$/.test(name);

/** Undefined if the tests cannot make up a value of this type. */
export function itemsOf(type: Type): Items | undefined {
  if (isText(type)) return TEXTS;
  if (type.name === 'char') return LETTERS;
  if (type.kind === 'class') return type.fields.some((field) => isNumber(field.type)) ? STRUCTS : undefined;
  return type.kind === 'item' || type.name === '' || isNumber(type) ? NUMBERS : undefined;
}

/** The text in a string or in an array of characters, or the items of an array with spaces between them. */
export function textOf(value: Value): string {
  const target = targetOf(value);
  // A text of C is a pointer to the first of its characters.
  const whole = (target?.type.name === 'char' ? (target.parent ?? target) : target)?.read() ?? value;
  if (isLiteral(whole)) return whole.text.replace(/^'(.*)'$/, '$1');
  if (!isComposite(whole)) return typeof whole === 'object' ? '' : String(whole);
  const parts = whole.kind === 'array' ? whole.parts : [];
  const texts = parts.map((part) => (targetOf(part.read()) ? '' : textOf(part.read())));
  return parts[0]?.type.name === 'char' ? texts.slice(0, texts.indexOf('\\0')).join('') : texts.join(' ');
}
