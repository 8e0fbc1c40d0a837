const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
/** A piece of text that fits a narrow terminal, and ends between words. */
const WRAPPED_LINE = /\S.{0,77}(?=\s|$)|\S+/g;

/** One line of a user's text, with control characters spelled out so that no terminal obeys them. */
export function plain(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === '\t') return character;
    const code = character.charCodeAt(0);
    return code <= 0xff ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** As plain lines for a terminal. */
export function wrap(text: string): string[] {
  return text.split('\n').flatMap((line) => plain(line).match(WRAPPED_LINE) ?? []);
}

export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** A piece of a user's text as a message shows it: in quotes, plain, and cut if it is long. */
export function quote(text: string, longest = 40): string {
  return `"${plain(shorten(text, longest))}"`;
}

/** With thousands separators. `Intl` would do this too, but loading it slows the command's start. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** As in `1 tick` and `2,000 ticks`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** As in `a, b and c`, or `a, b, c, d and 7 more`. */
export function someOf(items: readonly string[], most = 5): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${formatNumber(items.length - most + 1)} more`] : items;
  return joinWithAnd(shown);
}

/** As in `a, b and c`. */
export function joinWithAnd(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** The first items as sentences, and then how many were left out. */
export function firstFew<T>(items: readonly T[], most: number, describe: (item: T) => string = String): string[] {
  const more = items.length > most ? [`And ${formatNumber(items.length - most)} more.`] : [];
  return [...items.slice(0, most).map(describe), ...more];
}
