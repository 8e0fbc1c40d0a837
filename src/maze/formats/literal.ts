import type { Legend } from './legend.ts';
import { isBlank, type Line, sampleOf } from './lines.ts';

const CELL = String.raw`(?:-?[\w.]{1,24}|"\\?.?"|'\\?.?')`;
const MAY_HOLD_ROWS = /[[{(]|^\s*["'][^"']{2}/;
/** A row of cells in brackets, a string, or a comment, which may hold what looks like either. */
const PIECE = new RegExp(
  String.raw`[[{(]\s*(?<cells>${CELL}(?:(?:\s*,\s*|\s+)${CELL})+)[\s,]*[\]})]|"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<comment>\/\/.*|#.*|\/\*.*?\*\/)`,
  'dgu',
);
/** All that may stand between two rows of one grid. */
const JOINT = /^(?:[\s,;+\\[\]{}()]|\blist\b|\.toCharArray|\.split)*$/;

interface LiteralRow extends Line {
  readonly isString: boolean;
}

/**
 * The rows of a grid as a program writes it: in brackets or braces, or as quoted strings. Undefined if there is none.
 */
export function findLiteral(lines: readonly Line[], named: Legend): Line[] | undefined {
  if (!sampleOf(lines).some((text) => MAY_HOLD_ROWS.test(text))) return undefined;
  const sizeOf = (rows: readonly Line[]): number => rows.reduce((size, { text }) => size + text.length, 0);
  const [largest] = runsOfRows(lines).sort((a, b) => sizeOf(b.rows) - sizeOf(a.rows));
  if (largest === undefined) return undefined;
  const { rows, opening } = largest;
  // A bracket or a quote that the user has named is a cell, so it cannot be what surrounds the rows.
  const holds = (some: readonly Line[], symbol: string): boolean => some.some(({ text }) => text.includes(symbol));
  if ([...named.keys()].some((symbol) => /^[[\]{}()"']$/.test(symbol) && holds(lines, symbol) && !holds(rows, symbol)))
    return undefined;
  const span = (rows.at(-1) as Line).number - (rows[0] as Line).number + 1;
  // Among other code, a list of directions or of a few words is not what the file is about.
  const isAssigned = /[=:(][\s\w[\]<>]*[[{(]?\s*$/.test(opening) && rows.length > 2 && !isPairs(rows);
  return isAssigned || 2 * (span + 2) >= lines.filter((line) => !isBlank(line)).length ? rows : undefined;
}

function isPairs([first]: readonly LiteralRow[]): boolean {
  return first !== undefined && !first.isString && first.text.split(/[\s,]+/).length < 3;
}

/** Each run of two rows or more, with the code that stands before it. */
function runsOfRows(lines: readonly Line[]): { rows: LiteralRow[]; opening: string }[] {
  const runs: { rows: LiteralRow[]; opening: string }[] = [];
  let gap = '';
  for (const { text, number } of lines) {
    let end = 0;
    for (const { 0: piece, index, groups = {}, indices } of text.matchAll(PIECE)) {
      gap += text.slice(end, index);
      end = index + piece.length;
      if (groups.comment !== undefined) continue;
      const kind = ['cells', 'double', 'single'].find((name) => groups[name] !== undefined) as string;
      const isString = kind !== 'cells';
      const content = groups[kind] as string;
      const cells = isString ? content.replace(/\\n$/, '') : content.replaceAll("'", '"');
      const row = { text: cells, number, offset: indices?.groups?.[kind]?.[0], isString };
      const { rows = [] } = runs.at(-1) ?? {};
      // Several short strings on one line are a spreadsheet's cells.
      const isCell = isString && (cells.length < 2 || (rows.at(-1)?.number === number && !/[[{(]/.test(text)));
      if (isCell) runs.push({ rows: [], opening: '' });
      else if (rows[0]?.isString === isString && JOINT.test(gap)) rows.push(row);
      else runs.push({ rows: [row], opening: gap.slice(-200) });
      gap = '';
    }
    gap = `${gap}${text.slice(end)}\n`.slice(-1000);
  }
  return runs.filter(({ rows }) => rows.length > 1);
}
