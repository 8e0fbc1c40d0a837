// Finds the cells of a picture: its margin, and the size of its blocks or of its walls and corridors.
import { formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { MAX_SIDE, requireSizeWithinLimits } from '../limits.ts';
import type { Picture } from './png-pixels.ts';
import { greatestCommonDivisor, sum } from './tally.ts';

export const LIGHT = 0;
export const DARK = 1;

/** Along one axis, the pixels at which something changes, with the first and the one past the last. */
type Edges = readonly number[];

/** The first pixel of each column and of each row of cells. The picture's codes are DARK, LIGHT or kelp's cost. */
export function findCells(picture: Picture): { xs: Edges; ys: Edges; notes: Problem[] } {
  const whole = findEdges(picture);
  const inner = withoutMargin(picture, ...whole);
  const { xs, ys, scale } = divide(...(inner ?? whole));
  const margin = inner ? [{ message: 'Skipped the light margin around the maze.' }] : [];
  return { xs, ys, notes: [{ message: scale }, ...margin] };
}

function findEdges({ width, height, codes }: Picture): [Edges, Edges] {
  const columns = new Uint8Array(width);
  const rows = new Uint8Array(height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x === 0 || codes[at] !== codes[at - 1]) columns[x] = 1;
      if (y === 0 || codes[at] !== codes[at - width]) rows[y] = 1;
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
function withoutMargin({ width, codes }: Picture, columns: Edges, rows: Edges): [Edges, Edges] | undefined {
  const darkShare = (edges: Edges, pixelAt: (at: number) => number): number =>
    sum(lengthsOf(edges).filter((_, i) => codes[pixelAt(edges[i] as number)] === DARK)) / spanOf(edges);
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

function divide(columns: Edges, rows: Edges): { xs: Edges; ys: Edges; scale: string } {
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
  const scale = thin ? `Walls of ${wall} and corridors of ${corridor} pixels are one cell each.` : `A cell is ${size}.`;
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
