import { countOf, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import type { Legend } from './legend.ts';
import { beginningOf, isBlank, type Line, sampleOf } from './lines.ts';
import { isMarker } from './markers.ts';
import { tally } from './tally.ts';

/** A file taken apart into the maze's rows and what stands around them. */
export interface Body {
  readonly rows: readonly Line[];
  /** Titles, captions and comments. */
  readonly captions: readonly Line[];
  /** Lines of a few numbers: a size, perhaps coordinates. */
  readonly figures: readonly Line[];
  /** A blank line followed every row, and those were left out. */
  readonly isDoubleSpaced: boolean;
}

const FIGURES = /^[\s"]*\d{1,5}([\s,;x×"]+\d{1,5}){0,5}[\s,;"]*$/i;
/** A wall from side to side, or the underline of a title. What lies beyond either is outside the maze. */
const SOLID_LINE = /^\s*([X#%█=])\1{2,}\s*$/i;

/** Takes text and figures off both ends. A line that is as wide as the rows, and joins on to them, is always a row. */
export function findBody(lines: readonly Line[], named: Legend): Body {
  const filled = lines.filter((line) => !isBlank(line) || [...line.text.trim()].some((cell) => named.has(cell)));
  const wordless = filled.filter((line) => !hasWord(beginningOf(line)));
  const typical = wordless[Math.floor(wordless.length * 0.6)] ?? (filled[0] as Line);
  const sample = sampleOf(wordless).map((text) => [...new Set(symbolsIn(text))]);
  const common = tally(sample.flat()).flatMap(([symbol, rows]) => (rows * 2 >= sample.length ? symbol : []));
  const found = [...common, ...symbolsIn(beginningOf(typical))].filter((symbol) => !isMarker(symbol));
  const usual = [...found, ...symbolsIn([...named.keys()].join(''))];
  const spacing = filled.every((line, i) => line.number - 1 !== filled[i - 1]?.number) ? 2 : 1;

  const isAsWide = asWideAs(typical);
  let [top, bottom] = [0, filled.length - 1];
  const isOutside = (line: Line, inner: Line): boolean => {
    const isForeign = (each: Line): boolean => isFigures(each, typical) || isText(beginningOf(each), usual);
    const isInnerRow = (isAsWide(inner) || !isForeign(inner)) && !SOLID_LINE.test(inner.text);
    const isJoined = isInnerRow && Math.abs(inner.number - line.number) <= spacing;
    return isForeign(line) && (!isJoined || !isAsWide(line) || isOwnSize(line, bottom - top));
  };
  while (top < bottom && isOutside(filled[top] as Line, filled[top + 1] as Line)) top++;
  while (bottom > top && isOutside(filled[bottom] as Line, filled[bottom - 1] as Line)) bottom--;
  const outside = filled.toSpliced(top, bottom - top + 1);
  const figures = outside.filter((line) => isFigures(line, typical));
  const captions = outside.filter((line) => !isFigures(line, typical));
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

function symbolsIn(text: string): string[] {
  return [...text.toUpperCase().replace(/[\s,;"]/g, '')];
}

/** A word has three different letters in a run. Walls give runs with X at both ends, or a letter three times over. */
function hasWord(text: string): boolean {
  const isWord = (run: string): boolean => !/^x.*x$|(.)\1\1/i.test(run) && new Set(run.toUpperCase()).size >= 3;
  return (text.match(/\p{L}{3,}/gu) ?? []).some(isWord);
}

/** A row with a slip in it, or with nothing but an end, is not text. */
function isText(text: string, usual: readonly string[]): boolean {
  const symbols = symbolsIn(text);
  const others = symbols.filter((symbol) => !usual.includes(symbol));
  return hasWord(text) ? others.length > 0 : others.length * 2 >= symbols.length && !others.every(isMarker);
}

/** A few numbers. Where the rows are numbers too, a line that is only a little too short is a row. */
function isFigures(line: Line, { text: row }: Line): boolean {
  if (line.text.length > 200 || !FIGURES.test(line.text)) return false;
  return (
    !/[01]/.test(row.slice(0, 200)) ||
    line.text.length * 2 <= row.length ||
    (numbersIn(line).length <= 2 && /[2-9]/.test(line.text))
  );
}

/** A size line can be as wide as the rows by chance, as "3 3" is. */
function isOwnSize(line: Line, height: number): boolean {
  const sizes = [line.text.length, line.text.split(/[\s,;]/).length].flatMap((width) => [
    `${width},${height}`,
    `${height},${width}`,
  ]);
  return sizes.includes(numbersIn(line).join());
}

/** Makes a test of whether a line is as wide as this row: in cells where those are divided, and else in characters. */
function asWideAs({ text: row }: Line): (line: Line) => boolean {
  const fieldsIn = (text: string): number => text.split(/[,;\t|]/).length;
  const wordsIn = (text: string): number => text.trim().split(/ +/).length;
  const [fields, words, length] = [fieldsIn(row), wordsIn(row), [...row].length];
  const isSpaced = /^\s*\S+( +(\S|-?[\d.]{2,})){2,}\s*$/u.test(row);
  return ({ text }) => {
    // A spreadsheet fills up the line of a title with empty cells.
    if (fields > 2 && fieldsIn(text) === fields) return !/^[^,;\t]{3,}[,;\t]+$/.test(text);
    if (fields > 2 && hasWord(text)) return false;
    if (isSpaced && wordsIn(text) === words && !hasWord(text)) return true;
    return [...text].length === length || [...text.trimEnd()].length === length;
  };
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
