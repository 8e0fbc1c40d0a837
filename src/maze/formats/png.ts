import { formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { MAX_SIDE, requireSizeWithinLimits } from '../limits.ts';
import { NO_CELL, OPEN, WALL } from '../maze.ts';
import type { ParsedMaze } from './parsed-maze.ts';
import { DARK, decodeImage, LIGHT, type ShadedImage, VIVID } from './png-pixels.ts';
import { notAMaze } from './refusal.ts';
import { greatestCommonDivisor } from './tally.ts';

/** Along one axis, the pixels at which something changes, with the first and the one past the last. */
type Edges = readonly number[];

export function isPng(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === '\x89PNG';
}

export function readPng(bytes: Uint8Array): ParsedMaze {
  const picture = decodeImage(bytes);
  const notes: Problem[] = [];
  if (settleColours(picture.shades)) notes.push({ message: 'Took the coloured marks for floor.' });
  if (!picture.shades.includes(DARK)) throw notAMaze('the picture has no dark pixel to be a wall');

  let [columns, rows] = findEdges(picture);
  const inner = withoutMargin(picture, columns, rows);
  if (inner !== undefined) {
    [columns, rows] = inner;
    notes.push({ message: 'Skipped the light margin around the maze.' });
  }
  const { xs, ys, scale } = findCells(columns, rows);
  const tiles = new Uint8Array(xs.length * ys.length);
  let cell = 0;
  for (const y of ys) {
    for (const x of xs) tiles[cell++] = picture.shades[y * picture.width + x] === DARK ? WALL : OPEN;
  }
  notes.unshift({ message: `Dark is wall, and ${scale}.` });
  const draft = { width: xs.length, height: ys.length, tiles, start: NO_CELL };
  return { draft, format: 'PNG', notes, unmarkedEnds: 'openings' };
}

/** A little colour among dark walls is a mark or a drawn route; otherwise it is the walls. True if it is marks. */
function settleColours(shades: Uint8Array): boolean {
  if (!shades.includes(VIVID)) return false;
  let lead = 0;
  for (let i = 0; i < shades.length; i++) lead += Number(shades[i] === DARK) - Number(shades[i] === VIVID);
  for (let i = 0; i < shades.length; i++) if (shades[i] === VIVID) shades[i] = lead > 0 ? LIGHT : DARK;
  return lead > 0;
}

function findEdges({ width, height, shades }: ShadedImage): [Edges, Edges] {
  const columns = new Uint8Array(width);
  const rows = new Uint8Array(height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x === 0 || shades[at] !== shades[at - 1]) columns[x] = 1;
      if (y === 0 || shades[at] !== shades[at - width]) rows[y] = 1;
    }
  }
  return [listEdges(columns), listEdges(rows)];
}

function listEdges(changes: Uint8Array): Edges {
  const edges: number[] = [];
  for (let at = 0; at >= 0; at = changes.indexOf(1, at + 1)) {
    // Two more than the limit may yet be a margin.
    if (edges.push(at) > MAX_SIDE + 2) {
      throw new InputError(`The picture is too detailed: the limit is ${formatNumber(MAX_SIDE)} cells a side.`);
    }
  }
  return [...edges, changes.length];
}

/** The edges inside the light margin, if there is one and it lies around an outer wall. */
function withoutMargin({ width, shades }: ShadedImage, columns: Edges, rows: Edges): [Edges, Edges] | undefined {
  const darkShare = (edges: Edges, pixelAt: (at: number) => number): number =>
    lengthsOf(edges).reduce(
      (dark, length, i) => dark + (shades[pixelAt(edges[i] as number)] === DARK ? length : 0),
      0,
    ) / spanOf(edges);
  const ofColumn = (x: number, within: Edges): number => darkShare(within, (y) => y * width + x);
  const ofRow = (y: number, within: Edges): number => darkShare(within, (x) => y * width + x);
  const outermost = (edges: Edges): number[] => [edges[0] as number, edges.at(-2) as number];
  const trim = (edges: Edges, share: (at: number) => number): Edges => {
    const [first, last] = outermost(edges).map(share);
    return edges.slice(first === 0 ? 1 : 0, last === 0 ? -1 : undefined);
  };
  const xs = trim(columns, (x) => ofColumn(x, rows));
  const ys = trim(rows, (y) => ofRow(y, columns));
  if (xs.length === columns.length && ys.length === rows.length) return undefined;
  const sides = [...outermost(xs).map((x) => ofColumn(x, ys)), ...outermost(ys).map((y) => ofRow(y, xs))];
  return xs.length > 3 && ys.length > 3 && sides.every((share) => share > 0.5) ? [xs, ys] : undefined;
}

/** A pixel of each column and of each row of cells. */
function findCells(columns: Edges, rows: Edges): { xs: Edges; ys: Edges; scale: string } {
  const lengths = [...lengthsOf(columns), ...lengthsOf(rows)];
  const block = lengths.reduce(greatestCommonDivisor);
  const thin = findThinWalls(columns, rows, lengths);
  const [wall, corridor] = thin ?? [block, block];
  const count = (edges: Edges): number => Math.round((2 * (spanOf(edges) - wall)) / (wall + corridor)) + 1;
  requireSizeWithinLimits(count(columns), count(rows));
  const starts = (edges: Edges): Edges =>
    Array.from(
      { length: count(edges) },
      (_, i) => (edges[0] as number) + (i >> 1) * (wall + corridor) + (i & 1) * wall,
    );
  const size = block === 1 ? 'one pixel' : `${block} × ${block} pixels`;
  const scale = thin ? `walls of ${wall} and corridors of ${corridor} pixels are one cell each` : `a cell is ${size}`;
  return { xs: starts(columns), ys: starts(rows), scale };
}

/** The two thicknesses, if the picture is a regular drawing of thin lines with wide corridors between them. */
function findThinWalls(columns: Edges, rows: Edges, lengths: number[]): [wall: number, corridor: number] | undefined {
  const wall = lengths[0] as number;
  const corridor = lengths.reduce((least, length) => (length > wall ? Math.min(least, length) : least), Infinity);
  const pitch = wall + corridor;
  const fits = (edges: Edges): boolean =>
    edges.length >= 6 &&
    spanOf(edges) % pitch === wall &&
    edges.every((edge) => [0, wall].includes((edge - (edges[0] as number)) % pitch));
  return corridor >= Math.max(5, 3 * wall) && fits(columns) && fits(rows) ? [wall, corridor] : undefined;
}

function lengthsOf(edges: Edges): number[] {
  return edges.slice(1).map((edge, i) => edge - (edges[i] as number));
}

function spanOf(edges: Edges): number {
  return (edges.at(-1) as number) - (edges[0] as number);
}
