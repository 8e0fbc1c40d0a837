import { type Line, sampleOf } from './lines.ts';
import { tally } from './tally.ts';

/** How a line is cut into cells. */
export interface Separator {
  /** Matches each cell in turn. */
  readonly cell: RegExp;
  /** What stands between the cells, if anything does. */
  readonly name?: string;
  /** Whether a cell that holds nothing is still written. */
  readonly hasEmptyCells?: boolean;
}

/** A character a cell. An emoji may be followed by a selector for its style. */
export const PACKED: Separator = { cell: /.\uFE0F?/gsu };

const SPACES: Separator = { cell: /\S+/g, name: 'spaces' };
/** A space after each cell, where the floor is a space too. */
const PAIRS: Separator = { cell: /..?/gsu, name: 'spaces' };
/** Commas come late, because they can be decimal marks between the others. */
const DELIMITERS = { '\t': 'tabs', ';': 'semicolons', ',': 'commas', '|': 'bars' };

/** A symbol that the user has `named` is a cell, so it divides nothing. */
export function findSeparator(rows: readonly Line[], named: ReadonlyMap<string, unknown>): Separator {
  const sample = sampleOf(rows);
  for (const [mark, name] of Object.entries(DELIMITERS)) {
    if (named.has(mark) || !isDividedBy(mark, sample)) continue;
    // A Markdown table also has a bar before its first cell and after its last.
    const isFramed = mark === '|' && rows.every(({ text }) => text.trim().startsWith('|') && text.trim().endsWith('|'));
    const cell = isFramed ? /(?<=\|)[^|]*(?=\|)/g : new RegExp(`(?<=^|[${mark}])[^${mark}]*`, 'g');
    return { cell, name, hasEmptyCells: true };
  }
  if (isInPairs(sample)) return PAIRS;
  return isSpaced(sample) && !named.has(' ') ? SPACES : PACKED;
}

function isDividedBy(mark: string, sample: readonly string[]): boolean {
  const divided = sample.map((text) => text.trim().slice(1, -1).includes(mark));
  // A top row of nothing but the mark is a wall of it.
  if (mark === '|' && /^[\s|]*$/.test(sample[0] as string)) return false;
  if (divided[0] && divided.filter(Boolean).length * 2 > sample.length) return true;
  // The tabs of a nearly empty row pass for indentation, but a packed row would have symbols side by side.
  const isSparse = (text: string): boolean => text.includes(mark) && !/\S *\S/.test(text.replaceAll('"', ''));
  return mark === '\t' && sample.every(isSparse);
}

/** Every other column is empty, which no packed maze with a wall along its top could be. */
function isInPairs(sample: readonly string[]): boolean {
  const parity = (text: string): number => text.search(/\S/) % 2;
  const [top = ''] = sample;
  return (
    sample.length > 2 &&
    /\S \S \S/.test(top) &&
    sample.every((text) => /^\S( .)*$/u.test(text.trim()) && parity(text) === parity(top)) &&
    sample.some((text) => text.trim().includes('   '))
  );
}

/** Nearly every row has as many words as the others, and each word is one character or a number. */
function isSpaced(sample: readonly string[]): boolean {
  const rows = sample.map((text) => text.trim().split(/\s+/));
  const isCell = (word: string): boolean => /^(.\uFE0F?|-?\d{1,3}|-?\d+\.[\de+-]*)$/u.test(word);
  const split = rows.filter((words) => words.length > 1 && words.every(isCell));
  if (sample.length < 2 || split[0] !== rows[0] || split.length < rows.length * 0.75) return false;
  // With nothing but the aquarium's walls and ends between them, the spaces are its floor.
  if (sample.every((text) => /^[xse\s]*$/i.test(text))) return false;
  if (sample.every((text) => !/\s\s/.test(text.trim()))) return true;
  const [width, count] = tally(split.map((words) => words.length))[0] as [number, number];
  // Wider gaps are either padding that lines up the columns, or the floor of a packed maze.
  return count >= rows.length * 0.75 && (width > 3 || /\d/.test(sample[0] as string));
}
