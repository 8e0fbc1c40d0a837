import { InputError, type Problem } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import { SymbolError } from '../symbols.ts';
import { findSymbolProblems } from './grid-problems.ts';
import { withMarkers } from './guess-legend.ts';
import { describeLegend, givenLegend, legendOf, namedLegend, tableOf, toDraft } from './legend.ts';
import { beginningOf, type Line } from './lines.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { MAX_PROBLEMS, refuseIfAny } from './refusal.ts';
import { PACKED } from './separators.ts';
import { countSymbols, SPACE, type SymbolGrid, toGrid } from './symbol-grid.ts';
import { readWithTabs } from './tabs.ts';
import { greatestCommonDivisor } from './tally.ts';

/** The tile of every post and wall. No marker can be mistaken for it, because a post in a cell is a fault. */
const WALL_SYMBOL = '+';
const LINE = /^[-|\u2500-\u257f]$/;

/** Where the lines of the drawing are: every `across` characters and every `down` lines, from `indent`. */
interface Lattice {
  readonly post: string;
  readonly indent: number;
  readonly across: number;
  readonly down: number;
}

/** A maze drawn with posts, dashes and bars, or undefined if these rows are not one. */
export function readThinWalls(lines: readonly Line[], options: ReadMazeOptions): ParsedMaze | undefined {
  const opening = lines.slice(0, 8).map((line) => toAscii(beginningOf(line)));
  const post = /^\s*([+o])(?=.*-)(?=.*\1|-+$)[- ]/.exec(opening[0] ?? '')?.[1];
  // A single corridor, open at both ends, has no bar.
  const isCorridor = opening.length === 3 && opening[0] === opening[2] && opening[1]?.trim() === '';
  if (post === undefined || !(isCorridor || opening.some((text) => text.includes('|')))) return undefined;
  // Once the user says what the lines mean, each character is a cell. A post is a wall either way.
  const named = namedLegend(options);
  const isLineNamed = [...named.keys()].some((symbol) => LINE.test(symbol));
  if (isLineNamed || (named.get(post) ?? 'wall') !== 'wall') return undefined;
  try {
    return readWithTabs(lines, (spaced) => readDrawing(spaced, post, options));
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof SymbolError || !error.problems[0]?.line) throw error;
    // A drawing whose lines keep to no lattice can still be opened with a cell for each character.
    const grid = toGrid(lines, PACKED);
    const wall = [...grid.counts.keys()].filter((symbol) => symbol === post || LINE.test(symbol));
    const legend = withMarkers(grid, legendOf({ wall, floor: ' ' }), givenLegend(grid, options));
    throw new SymbolError(error.problems, tableOf(grid, legend, true));
  }
}

function readDrawing(lines: readonly Line[], post: string, options: ReadMazeOptions): ParsedMaze {
  const rows = lines.map((line) => ({ ...line, text: toAscii(line.text).trimEnd() }));
  const grid = toTiles(rows, findLattice(rows, post));
  const legend = withMarkers(grid, legendOf({ wall: WALL_SYMBOL, floor: ' ' }), givenLegend(grid, options));
  const table = tableOf(grid, legend, false);
  refuseIfAny(findSymbolProblems(grid, legend, 'a cell is empty, or holds S (start) or G (goal)', options), table);
  const size = `${(grid.width - 1) / 2} × ${(grid.height - 1) / 2} cells become ${grid.width} × ${grid.height} tiles`;
  const ends = describeLegend(grid, legend, ['start', 'exit']);
  const message = `Its ${size}, so routes are twice as long${ends && `; ${ends}`}.`;
  return { draft: toDraft(grid, legend), format: 'thin walls', table, notes: [{ message }], unmarkedEnds: 'openings' };
}

function toAscii(text: string): string {
  return text
    .replace(/[─━═]/g, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[\u2500-\u257f]/g, '+')
    .replace(/[^\S \t]/g, ' ');
}

/** A stray post must not make the lattice finer, so only the outer walls are measured. */
function findLattice(rows: readonly Line[], post: string): Lattice {
  const top = (rows[0] as Line).text;
  const indent = top.indexOf(post);
  const isEvenlyPosted = top.replaceAll(post, '').length < top.length - 2;
  let across = 0;
  let down = 0;
  for (const [y, { text }] of rows.entries()) {
    if (text[indent] !== post && !text.includes('-')) continue;
    down = greatestCommonDivisor(down, y);
    if (y > 0 && isEvenlyPosted && across <= 4) continue;
    for (let x = text.indexOf(post); x >= 0; x = text.indexOf(post, x + 1)) {
      across = greatestCommonDivisor(across, Math.abs(x - indent));
    }
  }
  if (across < 2 || down < 2) {
    const fault =
      across < 2 ? 'its corner posts are not evenly spaced' : 'its lines of posts and lines of cells do not alternate';
    throw new InputError([{ message: `This looks like a maze with thin walls, but ${fault}.`, line: rows[0]?.number }]);
  }
  return { post, indent, across, down };
}

/**
 * Each post, each stretch of wall and each cell becomes one tile. @throws InputError where the drawing is out of line.
 */
function toTiles(rows: readonly Line[], lattice: Lattice): SymbolGrid {
  const { post, indent, across, down } = lattice;
  const span = (rows[0] as Line).text.length - indent;
  const width = 2 * Math.ceil((span - 1) / across) + 1;
  const height = 2 * Math.ceil((rows.length - 1) / down) + 1;
  requireSizeWithinLimits(width, height);
  const offset = (tile: number, pitch: number): number => (tile >> 1) * pitch + (tile & 1);
  const symbols = [...Array(SPACE).fill(''), ' ', WALL_SYMBOL];
  const codes = new Uint8Array(width * height).fill(SPACE);
  const faults: Problem[] = [];
  const fault = (message: string, { number, offset = 0 }: Line, at: number): void => {
    if (faults.length < MAX_PROBLEMS) faults.push({ message, line: number, column: offset + at + 1 });
  };

  for (const [i, row] of rows.entries()) {
    const y = 2 * Math.floor(i / down) + Math.min(1, i % down);
    const end = indent + offset(width - 1, across) + 1;
    if (row.text.length > end) fault('This row runs past the right wall.', row, end);
    if (row.text.slice(0, indent).trim() !== '') fault('This row begins before the left wall.', row, 0);
    if (y % 2 === 0 && row.text.length < end) fault('This row ends before its last corner post.', row, row.text.length);
    for (let x = 0; x < width; x++) {
      const from = indent + offset(x, across);
      const piece = row.text.slice(from, indent + offset(x + 1, across));
      const symbol = symbolOf(piece, x, y, post);
      if (symbol === ' ') continue;
      if (symbol === undefined)
        fault(`This does not line up with the corner posts, which are ${across} characters apart.`, row, from);
      else if (symbol.includes(' ') || ![' ', symbol].includes(symbols[codes[y * width + x] as number])) {
        fault('This cell holds more than one symbol.', row, from);
      } else if (symbols.includes(symbol) || (symbols.length < 256 && symbols.push(symbol))) {
        codes[y * width + x] = symbols.indexOf(symbol);
      }
    }
  }
  const last = rows.at(-1) as Line;
  if ((rows.length - 1) % down !== 0) fault('The bottom wall is missing below this row.', last, indent);
  refuseIfAny(faults);

  const placeOf: SymbolGrid['placeOf'] = (x, y) => {
    const { text, number, offset: before = 0 } = rows[offset(y, down)] ?? last;
    const from = indent + offset(x, across);
    return { line: number, column: before + from + Math.max(0, text.slice(from, from + across - 1).search(/\S/)) + 1 };
  };
  return { width, height, codes, symbols, counts: countSymbols(codes, symbols), placeOf };
}

/** What this piece of the drawing puts on tile (x, y), or undefined if it cannot stand there. */
function symbolOf(piece: string, x: number, y: number, post: string): string | undefined {
  const [isOnColumn, isOnRow] = [x % 2 === 0, y % 2 === 0];
  if (isOnColumn && isOnRow) return `${post}-| `.includes(piece) ? WALL_SYMBOL : undefined;
  if (isOnColumn ? piece === '|' : isOnRow && /^-+$/.test(piece)) return WALL_SYMBOL;
  const symbol = piece.trim() || ' ';
  return /[-+|]/.test(symbol) || (isOnRow && symbol.includes(post)) ? undefined : symbol;
}
