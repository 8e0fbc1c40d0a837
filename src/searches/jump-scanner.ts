import { type Cell, EXIT, type Maze, WALL } from '../maze/maze.ts';
import type { Move, Moves } from '../maze/moves.ts';

/**
 * Looks along lines for jump points. In open water many routes cost the same, and it is enough to try the one that
 * takes its diagonals first. That one turns only where a wall has just ended, so only such cells need a visit.
 */
export class JumpScanner {
  private readonly maze: Maze;
  private readonly moves: Moves;

  constructor(maze: Maze, moves: Moves) {
    this.maze = maze;
    this.moves = moves;
  }

  /** The ways worth scanning from a cell. Any other is at least as cheap from its parent without it. */
  waysOn(cell: Cell, parent: Cell): readonly Move[] {
    const { maze } = this;
    const open = this.moves.from(cell);
    if (cell === parent) return open;
    const [here, from] = [maze.pointOf(cell), maze.pointOf(parent)];
    const [across, down] = [Math.sign(here.x - from.x), Math.sign(here.y - from.y)];
    return open.filter((move) => {
      if (move.across * across < 0 || move.down * down < 0) return false;
      const aside = (across === 0 ? move.across : 0) + (down === 0 ? move.down * maze.width : 0);
      // A straight line turns aside only round the end of a wall.
      return aside === 0 || !maze.isOpen(cell + aside - across - down * maze.width);
    });
  }

  /** How many moves away the next jump point on this line is. If there is none: minus the moves to the line's end. */
  scan(cell: Cell, { across, down }: Pick<Move, 'across' | 'down'>): number {
    const { x, y } = this.maze.pointOf(cell);
    return across !== 0 && down !== 0 ? this.diagonal(x, y, across, down) : this.straight(x, y, across, down);
  }

  /** It stops where a straight scan, in either of its two directions, finds something. */
  private diagonal(startX: number, startY: number, across: number, down: number): number {
    const { tiles, width, height } = this.maze;
    const room = Math.min(roomFor(startX, across, width), roomFor(startY, down, height));
    let cell = startY * width + startX;
    for (let moves = 1; moves <= room; moves++) {
      const next = cell + across + down * width;
      if (tiles[next] === WALL || tiles[cell + across] === WALL || tiles[next - across] === WALL) return 1 - moves;
      cell = next;
      const x = startX + moves * across;
      const y = startY + moves * down;
      if (tiles[cell] === EXIT || this.straight(x, y, across, 0) > 0 || this.straight(x, y, 0, down) > 0) return moves;
    }
    return 0 - room;
  }

  /** It stops at an exit, or where a wall at its side has just ended. */
  private straight(x: number, y: number, across: number, down: number): number {
    const { tiles, width, height } = this.maze;
    const step = across + down * width;
    const room = down === 0 ? roomFor(x, across, width) : roomFor(y, down, height);
    // At the edge of the grid one side is missing. The line itself is checked in its place, and has no walls.
    const left = down === 0 ? (y > 0 ? -width : 0) : x > 0 ? -1 : 0;
    const right = down === 0 ? (y < height - 1 ? width : 0) : x < width - 1 ? 1 : 0;
    let cell = y * width + x;
    let wallsBefore = wallsBeside(tiles, cell + left, cell + right);
    for (let moves = 1; moves <= room; moves++) {
      cell += step;
      if (tiles[cell] === WALL) return 1 - moves;
      const walls = wallsBeside(tiles, cell + left, cell + right);
      if (tiles[cell] === EXIT || wallsBefore & ~walls) return moves;
      wallsBefore = walls;
    }
    return 0 - room;
  }
}

/** The moves from here to the edge. */
function roomFor(at: number, way: number, size: number): number {
  return way > 0 ? size - 1 - at : at;
}

/** A bit for each side. */
function wallsBeside(tiles: Uint8Array, left: Cell, right: Cell): number {
  return ((tiles[left] as number) & WALL) | (((tiles[right] as number) & WALL) << 1);
}
