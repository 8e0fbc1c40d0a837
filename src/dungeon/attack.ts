import { type Board, CELLS, type Cell, isBlocked, kindOf, type Piece, piecesOn, pointsAt, sameCell } from './board.ts';

export type Axis = 'vertical' | 'horizontal';

/** A monster that is blocked by a boulder has `to` equal to `from`. One that strikes has the player's cell. */
interface MonsterStep {
  readonly points: number;
  readonly from: Cell;
  readonly to: Cell;
}

/** The one piece that several have become. */
interface Merge extends Piece {
  /** The points of each piece that met here. */
  readonly parts: readonly number[];
}

export interface Attack {
  /** One for every monster. */
  readonly steps: readonly MonsterStep[];
  readonly merges: readonly Merge[];
  /** The health that the player loses. */
  readonly damage: number;
}

/** Every monster chooses its step from the same board, so the order in which they are taken cannot matter. */
export function attack(before: Board, player: Cell, tieAxis: Axis): Attack & { readonly board: Board } {
  const steps = piecesOn(before)
    .filter(({ points }) => kindOf(points) === 'monster')
    .map(({ points, ...from }) => ({ points, from, to: nextCell(before, from, player, tieAxis) }));
  const merges: Merge[] = [];
  let damage = 0;
  const board = CELLS.map((cell) => {
    const parts = steps.filter(({ to }) => sameCell(to, cell)).map(({ points }) => points);
    const resident = pointsAt(before, cell);
    if (resident !== null && kindOf(resident) !== 'monster') parts.push(resident);
    if (parts.length === 0) return null;
    const points = parts.reduce((total, part) => total + part);
    if (sameCell(cell, player)) {
      damage = -points;
      return null;
    }
    if (parts.length > 1) merges.push({ points, ...cell, parts });
    return points;
  });
  return { board, steps, merges, damage };
}

function nextCell(board: Board, monster: Cell, player: Cell, tieAxis: Axis): Cell {
  const down = player.row - monster.row;
  const right = player.col - monster.col;
  const vertical = { row: monster.row + Math.sign(down), col: monster.col };
  const horizontal = { row: monster.row, col: monster.col + Math.sign(right) };
  const isVerticalFirst =
    Math.abs(down) === Math.abs(right) ? tieAxis === 'vertical' : Math.abs(down) > Math.abs(right);
  // In line with the player, the second choice is the monster's own cell: it never steps aside.
  const choices = isVerticalFirst ? [vertical, horizontal] : [horizontal, vertical];
  return choices.find((cell) => !isBlocked(board, cell)) ?? monster;
}
