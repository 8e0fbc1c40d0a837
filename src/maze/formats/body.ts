import { countOf, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { beginningOf, isBlank, type Line, sampleOf } from './lines.ts';
import { isMarker } from './markers.ts';
import { notAMaze } from './refusal.ts';
import { tally } from './tally.ts';

/** A file taken apart into the maze's rows and what stands around them. */
export interface Body {
  readonly rows: readonly Line[];
  /** Titles, captions and comments. */
  readonly captions: readonly Line[];
  /** Lines of a few numbers, in the file's order: a size, perhaps coordinates. */
  readonly figures: readonly Line[];
  /** A blank line followed every row, and those were left out. */
  readonly isDoubleSpaced: boolean;
}

const FILLER = /[\s,;"]/g;
const FIGURES = /^[\s"]*\d{1,5}([\s,;x×"]+\d{1,5}){0,5}[\s,;"]*$/i;

export function findBody(lines: readonly Line[]): Body {
  const filled = lines.filter((line) => !isBlank(line));
  const usual = usualSymbols(filled);
  const captions: Line[] = [];
  const figures: Line[] = [];
  const typical = filled[Math.floor(filled.length * 0.6)];
  if (typical === undefined) throw notAMaze();

  let top = 0;
  for (const line of filled) {
    if (isFigures(line, typical, usual, figures.length > 0 ? undefined : filled.length - top - 1)) figures.push(line);
    else if (isCaption(line, filled[top + 1], usual) || (captions.length > 0 && isUnderline(line, usual)))
      captions.push(line);
    else break;
    top++;
  }
  let bottom = filled.length - 1;
  for (; bottom > top; bottom--) {
    const line = filled[bottom] as Line;
    if (numbersIn(line).length === 2 && isFigures(line, typical, usual)) figures.push(line);
    else if (isCaption(line, filled[bottom - 1], usual)) captions.push(line);
    else break;
  }
  const [first, last] = [filled[top], filled[bottom]];
  if (first === undefined || last === undefined) throw notAMaze();
  const rows = lines.slice(lines.indexOf(first), lines.indexOf(last) + 1);
  const isDoubleSpaced = hasBlankAfterEach(rows);
  return { rows: isDoubleSpaced ? filled.slice(top, bottom + 1) : rows, captions, figures, isDoubleSpaced };
}

/** Tells the user of each thing that was left out of a maze of this size. */
export function describeBody({ captions, figures, isDoubleSpaced }: Body, width: number, height: number): Problem[] {
  const notes: Problem[] = [];
  const [caption] = captions;
  if (caption !== undefined) {
    const more = captions.length > 1 ? `, and ${countOf(captions.length - 1, 'more line')} of text` : '';
    notes.push({ message: `Skipped the text ${quote(caption.text.trim())}${more}.`, line: caption.number });
  }
  for (const line of figures.slice(0, 3)) {
    const [a, b = a === width ? height : width] = numbersIn(line);
    const fits = (a === width && b === height) || (a === height && b === width);
    const message = fits
      ? `Read ${quote(line.text.trim())} as the size, not as a row.`
      : `Skipped the numbers ${quote(line.text.trim())}. They are not the size, which is ${width} × ${height}.`;
    notes.push({ message, line: line.number });
  }
  if (isDoubleSpaced) notes.push({ message: 'Skipped the blank line after each row.' });
  return notes;
}

export function numbersIn(line: Line): number[] {
  return (beginningOf(line).match(/\d+/g) ?? []).map(Number);
}

function symbolsIn(text: string): string[] {
  return [...text.replace(FILLER, '').toUpperCase()];
}

/** The pieces of a line between spaces and a spreadsheet's separators. */
function fieldsIn(text: string): string[] {
  return text.toUpperCase().match(/[^\s,;"]+/g) ?? [];
}

/** The one or two symbols that the most rows have. A line of one symbol may be only a rule under a title. */
function usualSymbols(lines: readonly Line[]): string[] {
  const sample = sampleOf(lines)
    .filter((text) => !hasWords(text, []))
    .map((text) => [...new Set(symbolsIn(text))]);
  const isMixedIn = (symbol: string): boolean => sample.some((row) => row.length > 1 && row.includes(symbol));
  return tally(sample.flat())
    .filter(([symbol, rows]) => rows > 2 || !isMarker(symbol))
    .filter(([symbol, rows], rank) => rank === 0 || (rows > 1 && isMixedIn(symbol)))
    .slice(0, 2)
    .map(([symbol]) => symbol);
}

/** Three different letters in a run, or five different letters and digits anywhere. */
function hasWords(text: string, usual: readonly string[]): boolean {
  const variety = (part: string): number =>
    [...new Set(part.toUpperCase())].filter((symbol) => /[\p{L}\d]/u.test(symbol) && !usual.includes(symbol)).length;
  const isWord = (run: string): boolean => variety(run) >= 3 && !/^x.*x$|(.)\1\1/i.test(run);
  const most = variety(text);
  return most >= 5 || (most >= 3 && (text.match(/\p{L}{3,}/gu) ?? []).some(isWord));
}

/** Is this outermost line text? A row with a slip in it must stay a row, so that the slip is reported. */
function isCaption(line: Line, inner: Line | undefined, usual: readonly string[]): boolean {
  const text = beginningOf(line);
  const symbols = symbolsIn(text);
  const unusual = symbols.filter((symbol) => !usual.includes(symbol));
  const isMostlyUnusual = unusual.length * 2 >= symbols.length;
  if (inner === undefined) return hasWords(text, usual);
  if (isDividedRow(text, beginningOf(inner), usual)) return false;
  const isApart = Math.abs(inner.number - line.number) > 1;
  const isAsWide = line.text.trimEnd().length === inner.text.trimEnd().length;
  if (hasWords(text, usual)) return isMostlyUnusual || isApart || !isAsWide;
  // In an open field, a row may hold nothing but an end.
  const hasOnlyEnds = unusual.every((symbol) => (isApart ? 'SE'.includes(symbol) : isMarker(symbol)));
  return isMostlyUnusual && !isAsWide && !hasOnlyEnds;
}

function isUnderline(line: Line, usual: readonly string[]): boolean {
  const [symbol = '', ...others] = new Set(beginningOf(line).trim());
  return others.length === 0 && '=-~*_'.includes(symbol) && !usual.includes(symbol);
}

/** About as many cells as the next row, most of them usual or repeated: a spreadsheet's row, even if one cell holds a word. */
function isDividedRow(text: string, next: string, usual: readonly string[]): boolean {
  const cells = fieldsIn(text);
  const usualCells = cells.filter(
    (cell) => usual.includes(cell) || cells.indexOf(cell) < cells.lastIndexOf(cell),
  ).length;
  const width = fieldsIn(next).length;
  return width > 2 && usualCells * 3 >= cells.length * 2 && usualCells >= Math.min(width - 1, 10);
}

/** Is this a few numbers that are not a row of a number grid? `rowsBelow` is given where a size line may stand. */
function isFigures(line: Line, typical: Line, usual: readonly string[], rowsBelow?: number): boolean {
  if (line.text.length > 200 || !FIGURES.test(line.text)) return false;
  if (!usual.some((symbol) => /\d/.test(symbol))) return true;
  const isAsWide = line.text.trimEnd().length === typical.text.trimEnd().length;
  if (isAsWide && symbolsIn(line.text).every((symbol) => usual.includes(symbol))) return false;
  const numbers = numbersIn(line);
  const cells = fieldsIn(beginningOf(typical)).length;
  const isPacked = cells === 1;
  const width = isPacked ? typical.text.trim().length : cells;
  const length = numbers.length === 1 ? line.text.trim().length : numbers.length;
  if (isPacked !== (numbers.length === 1)) return !isPacked || /[^01\s]/.test(line.text) || numbers.length === 2;
  const isSize = numbers.length <= 2 && numbers.every((n) => n > 1 && (n === width || n === rowsBelow));
  if (length === width) return isSize && /[2-9]/.test(line.text);
  const mayBePoints = rowsBelow === undefined && (numbers.length === 2 || numbers.length === 4);
  return isSize || mayBePoints || /[2-9]/.test(line.text) || length * 2 < width;
}

/** Is there a blank line after every row? Between solid walls they are corridors, and one alone is no habit. */
function hasBlankAfterEach(rows: readonly Line[]): boolean {
  const filled = rows.filter((row) => !isBlank(row));
  const width = (filled[0] as Line).text.trimEnd().length;
  return (
    filled.length > 2 &&
    filled.every((row, i) => i === 0 || row.number > (filled[i - 1] as Line).number + 1) &&
    rows.every((row) => !isBlank(row) || row.text.length < width) &&
    filled.some((row) => new Set(row.text.trim()).size > 1)
  );
}
