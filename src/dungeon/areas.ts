import { type Board, CELLS, type Cell, clampCell, isOnMap, kindOf, pointsAt } from './board.ts';
import type { Counted } from './command.ts';

/** A rectangle of at least one cell, all on the map. Its four edges belong to it. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** In the order that settles ties. */
const DIAGONALS = [
  { name: 'Left Up', down: -1, right: -1 },
  { name: 'Left Down', down: 1, right: -1 },
  { name: 'Right Up', down: -1, right: 1 },
  { name: 'Right Down', down: 1, right: 1 },
] as const;

interface HintSquare {
  readonly name: (typeof DIAGONALS)[number]['name'];
  /** Null if none of the square is on the map. */
  readonly area: Area | null;
  /** Null if the square has no cell but boulders, so that the hint skips it. */
  readonly danger: number | null;
}

export interface Hint {
  /** Always all four. */
  readonly squares: readonly HintSquare[];
  readonly safest: HintSquare | null;
}

/** Between two opposite corners, each clamped. */
export function rectangle(from: Cell, to: Cell): Area {
  const [a, b] = [clampCell(from), clampCell(to)];
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.col, b.col),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.col, b.col),
  };
}

/** Down and to the right of the clamped corner, as far as the map goes. Null if the size leaves no cell. */
export function square(corner: Cell, size: number): Area | null {
  const { row, col } = clampCell(corner);
  return size < 1 ? null : rectangle({ row, col }, { row: row + size - 1, col: col + size - 1 });
}

export function sumPoints(board: Board, area: Area | null, of: Counted): number {
  return sum(pointsIn(board, area).filter((points) => points !== null && kindOf(points) === of));
}

export function hint(board: Board, player: Cell, size: number): Hint {
  const squares = DIAGONALS.map(({ name, down, right }): HintSquare => {
    const along = (distance: number): Cell => ({
      row: player.row + down * distance,
      col: player.col + right * distance,
    });
    const area = size >= 1 && isOnMap(along(1)) ? rectangle(along(1), along(size)) : null;
    const open = pointsIn(board, area).filter((points) => points !== 0);
    // Subtracting, where negating would turn a danger of 0 into -0.
    return { name, area, danger: open.length === 0 ? null : (0 - sum(open)) / open.length };
  });
  const least = Math.min(...squares.map(({ danger }) => danger ?? Number.POSITIVE_INFINITY));
  return { squares, safest: squares.find(({ danger }) => danger === least) ?? null };
}

function pointsIn(board: Board, area: Area | null): (number | null)[] {
  if (area === null) return [];
  const isInside = ({ row, col }: Cell): boolean =>
    row >= area.top && row <= area.bottom && col >= area.left && col <= area.right;
  return CELLS.filter(isInside).map((cell) => pointsAt(board, cell));
}

function sum(points: readonly (number | null)[]): number {
  return points.reduce<number>((total, each) => total + (each ?? 0), 0);
}
