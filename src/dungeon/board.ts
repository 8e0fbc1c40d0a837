/** The map has this many rows, and as many columns. */
export const SIZE = 8;
/** The set-up takes points from minus this to this. Monsters that merge can grow past it. */
export const MAX_POINTS = 9;

/** Row 0 is on top. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export interface Piece extends Cell {
  readonly points: number;
}

export type PieceKind = 'monster' | 'boulder' | 'potion';

/** The points on each cell, row by row, or null where there is no piece. The player is not a piece. */
export type Board = readonly (number | null)[];

export const START: Cell = { row: SIZE - 1, col: 0 };

/** In the order of a board's entries. */
export const CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, index) => ({
  row: Math.floor(index / SIZE),
  col: index % SIZE,
}));

export const EMPTY_BOARD: Board = CELLS.map(() => null);

export function kindOf(points: number): PieceKind {
  if (points === 0) return 'boulder';
  return points < 0 ? 'monster' : 'potion';
}

export function indexOf({ row, col }: Cell): number {
  return row * SIZE + col;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function beside(cell: Cell, step: Cell): Cell {
  return { row: cell.row + step.row, col: cell.col + step.col };
}

/** The nearest cell that is on the map. */
export function clampCell({ row, col }: Cell): Cell {
  const clamp = (value: number): number => Math.min(Math.max(value, 0), SIZE - 1);
  return { row: clamp(row), col: clamp(col) };
}

export function isOnMap(cell: Cell): boolean {
  return sameCell(cell, clampCell(cell));
}

/** The cell must be on the map. */
export function pointsAt(board: Board, cell: Cell): number | null {
  return board[indexOf(cell)] ?? null;
}

/** Whether an edge or a boulder keeps everyone out of this cell. */
export function isBlocked(board: Board, cell: Cell): boolean {
  return !isOnMap(cell) || pointsAt(board, cell) === 0;
}

/** Row by row. */
export function piecesOn(board: Board): Piece[] {
  const pieces: Piece[] = [];
  for (const cell of CELLS) {
    const points = pointsAt(board, cell);
    if (points !== null) pieces.push({ points, ...cell });
  }
  return pieces;
}

/** A copy of the board with these points on the cell, or with nothing there. */
export function withPoints(board: Board, cell: Cell, points: number | null): Board {
  return board.with(indexOf(cell), points);
}

/** One step of the set-up: the piece replaces what was on its cell, unless the rules drop it. */
export function placePiece(board: Board, piece: Piece): Board {
  const isKept = Math.abs(piece.points) <= MAX_POINTS && isOnMap(piece) && !sameCell(piece, START);
  return isKept ? withPoints(board, piece, piece.points) : board;
}

export function setUp(pieces: readonly Piece[]): Board {
  return pieces.reduce(placePiece, EMPTY_BOARD);
}
