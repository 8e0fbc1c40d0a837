// Reading Markdown, apart from showing it.
import { Marked, type MarkedToken, type Token } from 'marked';

/** The lexer's time grows faster than the text, so a text past any of these limits is not read as Markdown. */
const [MAX_CHARACTERS, MAX_LINE, MAX_SCANNED] = [100_000, 3_000, 2_000_000];
/** More than this would take too long to lay out. */
const [MAX_TOKENS, MAX_DEPTH] = [30_000, 30];

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/** Undefined for a text that is too long, too deeply nested or too slow to read. */
export function readMarkdown(text: string): Token[] | undefined {
  if (text.length > MAX_CHARACTERS || text.split('\n').some((line) => line.length > MAX_LINE)) return undefined;
  if (mostCellsIn(text) > MAX_TOKENS) return undefined;
  let [steps, scanned] = [0, 0];
  // These run before each token, the only chance to stop the lexer. Inline, it may scan all the rest each time.
  const extensions = (['block', 'inline'] as const).map((level) => ({
    name: level,
    level,
    tokenizer(rest: string): undefined {
      if (level === 'inline') scanned += rest.length;
      if (++steps > MAX_TOKENS || scanned > MAX_SCANNED) throw new RangeError('The text takes too long to read');
    },
  }));
  try {
    const tokens = new Marked({ extensions }).lexer(text);
    return sizeOf(tokens, 0) > MAX_TOKENS ? undefined : tokens;
  } catch {
    // Very deep nesting also overflows the lexer's stack.
    return undefined;
  }
}

/** The lexer fills short rows up with cells, and cannot be stopped meanwhile, so a small text could make a huge table. */
function mostCellsIn(text: string): number {
  let [columns, cells] = [0, 0];
  for (const line of text.split(/\r\n?|\n/)) {
    columns = line === '' ? 0 : Math.max(columns, line.split('|').length);
    if (columns > 1) cells += columns;
  }
  return cells;
}

function sizeOf(tokens: readonly Token[], depth: number): number {
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  return tokens.reduce((size, token) => size + 1 + sizeOf(childrenOf(token), depth + 1), 0);
}

export function childrenOf(token: Token): Token[] {
  const known = token as MarkedToken;
  if (known.type === 'list') return known.items;
  if (known.type === 'table')
    return [known.header, ...known.rows].flat().map(({ text, tokens }) => ({ type: 'text', raw: text, text, tokens }));
  return 'tokens' in known ? (known.tokens ?? []) : [];
}

/** What a reader sees of a token, without its formatting. */
export function textOf(token: Token): string {
  const children = childrenOf(token);
  if (children.length > 0) return children.map(textOf).join(['list', 'table'].includes(token.type) ? ' · ' : '');
  if (token.type !== 'text') return 'text' in token ? token.text : '';
  return token.raw.replace(/&(\w+);/g, (whole, name) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || whole);
}

/** The name by which a link leads to a heading, as on GitHub. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export const isWebAddress = (address: string): boolean => /^(https?:\/\/|mailto:)/i.test(address);
