import { countOf, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { beginningOf, isBlank, type Line, sampleOf } from './lines.ts';
import { isMarker } from './markers.ts';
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

const FIGURES = /^[\s"]*\d{1,5}([\s,;x×"]+\d{1,5}){0,5}[\s,;"]*$/i;
const AQUARIUM_ROW = /^[xse1-9 ]+$/i;

/** Peels off what is not a row, from both ends. `given` are the symbols that the user has named. */
export function findBody(lines: readonly Line[], given: readonly string[]): Body {
  const filled = lines.filter((line) => !isBlank(line));
  const usual = [...usualSymbols(filled), ...given.map((symbol) => symbol.toUpperCase())];
  const typical = filled[Math.floor(filled.length * 0.6)] as Line;
  const [captions, figures]: [Line[], Line[]] = [[], []];
  let [top, bottom] = [0, filled.length - 1];
  const hasX = sampleOf(filled).some((text) => AQUARIUM_ROW.test(text) && /x/i.test(text));
  for (; top <= bottom; top++) {
    const line = filled[top] as Line;
    if (hasX && isKelpEdge(line, filled[top + 1], bottom - top)) break;
    if (isFigures(line, typical, usual, figures.length > 0 ? undefined : bottom - top)) figures.push(line);
    else if (isCaption(line, filled[top + 1], usual, captions.length > 0)) captions.push(line);
    else break;
  }
  for (; bottom > top; bottom--) {
    const line = filled[bottom] as Line;
    if (hasX && isKelpEdge(line, filled[bottom - 1], bottom - top)) break;
    if (numbersIn(line).length === 2 && isFigures(line, typical, usual)) figures.push(line);
    else if (isCaption(line, filled[bottom - 1], usual, false)) captions.push(line);
    else break;
  }
  // If nothing would be left, it is no maze, or one of so many symbols that its rows pass for words.
  if (top > bottom) return { rows: filled, captions: [], figures: [], isDoubleSpaced: false };
  const rows = lines.slice(lines.indexOf(filled[top] as Line), lines.indexOf(filled[bottom] as Line) + 1);
  const isDoubleSpaced = hasBlankAfterEach(rows);
  return { rows: isDoubleSpaced ? filled.slice(top, bottom + 1) : rows, captions, figures, isDoubleSpaced };
}

/** Tells the user of each thing that was left out of a maze of this size. */
export function describeBody({ captions, figures, isDoubleSpaced }: Body, width: number, height: number): Problem[] {
  const more = captions.length > 1 ? `, and ${countOf(captions.length - 1, 'more line')} of text` : '';
  const describeFigures = (line: Line): string => {
    const [a, b = a === width ? height : width] = numbersIn(line);
    return (a === width && b === height) || (a === height && b === width)
      ? `Read ${quote(line.text.trim())} as the size, not as a row.`
      : `Skipped the numbers ${quote(line.text.trim())}. They are not the size, which is ${width} × ${height}.`;
  };
  return [
    ...captions
      .slice(0, 1)
      .map(({ text, number }) => ({ message: `Skipped the text ${quote(text.trim())}${more}.`, line: number })),
    ...figures.slice(0, 3).map((line) => ({ message: describeFigures(line), line: line.number })),
    ...(isDoubleSpaced ? [{ message: 'Skipped the blank line after each row.' }] : []),
  ];
}

export function numbersIn(line: Line): number[] {
  return (beginningOf(line).match(/\d+/g) ?? []).map(Number);
}

function fieldsIn(text: string): string[] {
  const pieces = text
    .replaceAll('"', '')
    .trim()
    .split(/[,;\t|]/.test(text.trim()) ? /[,;\t|]/ : / /);
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== '');
}

/** A line's cells, if it is a row: numbers or a spreadsheet's fields where it has those, and else characters. */
function cellsIn(text: string): string[] {
  const fields = fieldsIn(text.toUpperCase());
  const isDivided =
    fields.length > 1 &&
    (/\S[,;\t]\S+[,;\t]|\S \| /.test(text) || fields.some((field) => /^(?!1+$)-?[\d.]*\d$/.test(field)));
  return isDivided ? fields : [...text.toUpperCase().replace(/[\s,;"]/g, '')];
}

/** The one or two symbols that the most rows have. A line of one symbol may be only a rule under a title. */
function usualSymbols(lines: readonly Line[]): string[] {
  const sample = sampleOf(lines)
    .filter((text) => !hasWords(text, []))
    .map((text) => [...new Set(cellsIn(text))]);
  const isMixedIn = (symbol: string): boolean => sample.some((row) => row.length > 1 && row.includes(symbol));
  return tally(sample.flat())
    .filter(([symbol, rows]) => rows > 2 || !isMarker(symbol))
    .filter(
      ([symbol, rows], rank) => (rank === 0 && (rows > 1 || !/[2-9]/.test(symbol))) || (rows > 1 && isMixedIn(symbol)),
    )
    .slice(0, 2)
    .map(([symbol]) => symbol);
}

/** Three different letters in a run, or five anywhere. */
function hasWords(text: string, usual: readonly string[]): boolean {
  const variety = (part: string): number =>
    [...new Set(part.toUpperCase())].filter((symbol) => /\p{L}/u.test(symbol) && !usual.includes(symbol)).length;
  const isWord = (run: string): boolean => variety(run) >= 3 && !/^x.*x$|(.)\1\1/i.test(run);
  return variety(text) >= 5 || (text.match(/\p{L}{3,}/gu) ?? []).some(isWord);
}

function isAsWide(a: Line, b: Line): boolean {
  const [first, second] = [a, b].map(({ text }) => fieldsIn(text).length) as [number, number];
  return (
    a.text.trimEnd().length === b.text.trimEnd().length ||
    (first === second && first === cellsIn(b.text).length && first > 2)
  );
}

/** Is this outermost line text? A row with a slip in it must stay a row, so that the slip is reported. */
function isCaption(line: Line, inner: Line | undefined, usual: readonly string[], isUnderText: boolean): boolean {
  const text = beginningOf(line);
  if (inner === undefined) return hasWords(text, usual);
  const cells = cellsIn(text);
  // What a spreadsheet's row repeats is no heading.
  const isRepeated = (cell: string): boolean =>
    /\S[,;\t]\S/.test(text) && cells.indexOf(cell) < cells.lastIndexOf(cell);
  const unusual = cells.filter((cell) => !usual.includes(cell) && !(isRepeated(cell) && isAsWide(line, inner)));
  const isMostlyUnusual = unusual.length * 2 >= cells.length;
  const isApart = Math.abs(inner.number - line.number) > 1;
  if (hasWords(text, usual)) return isMostlyUnusual || isApart || !isAsWide(line, inner);
  if (isUnderText && /^([=~*_-])\1*$/.test(text.trim())) return isMostlyUnusual;
  // In an open field, a row may hold nothing but an end.
  const hasOnlyEnds = unusual.every((cell) => (isApart ? 'SE'.includes(cell) : isMarker(cell)));
  return isMostlyUnusual && !isAsWide(line, inner) && !hasOnlyEnds;
}

/** In an aquarium with no wall along this edge, digits that line up with the next row are kelp, unless they are its size. */
function isKelpEdge(line: Line, inner: Line | undefined, otherRows: number): boolean {
  if (inner?.text.length !== line.text.length || ![line, inner].every(({ text }) => AQUARIUM_ROW.test(text)))
    return false;
  const size = [line.text.length, otherRows];
  const isSize = FIGURES.test(line.text) && [size.join(), size.toReversed().join()].includes(numbersIn(line).join());
  const isBeyondWall =
    /^x+([^x]x+)?$/i.test(inner.text.trim()) && inner.text.trim().length > 2 && !/x/i.test(line.text);
  return /[2-9]/.test(line.text) && !isSize && !isBeyondWall;
}

/** Is this a few numbers that are not a row of a number grid? `rowsBelow` is given where a size line may stand. */
function isFigures(line: Line, typical: Line, usual: readonly string[], rowsBelow?: number): boolean {
  if (line.text.length > 200 || !FIGURES.test(line.text)) return false;
  if (!usual.some((symbol) => /\d/.test(symbol))) return true;
  const [cells, width, numbers] = [cellsIn(line.text), cellsIn(typical.text).length, numbersIn(line)];
  const isUnusual = cells.some((cell) => !usual.includes(cell));
  const isSize = numbers.length <= 2 && numbers.every((n) => n > 1 && (n === width || n === rowsBelow));
  const isPacked = (text: string): boolean => !/\d[\s,;x×"|]+\S/.test(text);
  if (!isUnusual && isAsWide(line, typical)) return false;
  if (isPacked(line.text) !== isPacked(typical.text) && numbers.length <= 2) return true;
  if (cells.length === width) return isSize && isUnusual;
  const mayBePoints = rowsBelow === undefined && (numbers.length === 2 || numbers.length === 4);
  return isSize || mayBePoints || isUnusual || cells.length * 2 < width;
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
