import { plain } from '../text/plain.ts';

/** Whatever can be typed as an argument. */
export type ItemValue = string | number | boolean | null | undefined;

const WORDS = new Map<string, ItemValue>([
  ['null', null],
  ['undefined', undefined],
  ['true', true],
  ['false', false],
]);
const NUMBER = /^(?:NaN|[+-]?(?:Infinity|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?))$/;
const QUOTED = /^["'“‘](.*)["'”’]$/s;

/** A number, `null`, `undefined`, `true` or `false` is itself, and anything else is text. Nothing typed is `undefined`. */
export function readValue(typed: string): ItemValue {
  const text = typed.trim();
  if (text === '') return undefined;
  if (WORDS.has(text)) return WORDS.get(text);
  return NUMBER.test(text) ? Number(text) : (QUOTED.exec(text)?.[1] ?? text);
}

/** Text is in quotes, so that `"7"` and `7` look as different as they are. */
export function showValue(value: ItemValue): string {
  return typeof value === 'string' ? `"${plain(value)}"` : String(value);
}
