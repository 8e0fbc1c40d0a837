import { type Cell, OPEN, WALL } from '../maze.ts';

/** A room's number, counted in reading order. */
export type Room = number;

/**
 * Rooms in rows and columns, with a wall between each two until they are joined.
 * It is drawn as tiles: the rooms lie where x and y are both odd.
 */
export class Lattice {
  readonly roomCount: number;
  /** In tiles. */
  readonly width: number;
  readonly tiles: Uint8Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.roomCount = columns * rows;
    this.width = 2 * columns + 1;
    this.tiles = new Uint8Array(this.width * (2 * rows + 1)).fill(WALL);
    for (let room = 0; room < this.roomCount; room++) this.tiles[this.cellOf(room)] = OPEN;
  }

  neighbors(room: Room): Room[] {
    const { columns } = this;
    const rooms: Room[] = [];
    if (room >= columns) rooms.push(room - columns);
    if (room % columns > 0) rooms.push(room - 1);
    if ((room + 1) % columns > 0) rooms.push(room + 1);
    if (room + columns < this.roomCount) rooms.push(room + columns);
    return rooms;
  }

  /** Takes down the wall between two neighbors. */
  join(a: Room, b: Room): void {
    this.tiles[this.doorBetween(a, b)] = OPEN;
  }

  /** Each wall that stands between two rooms, as twice the first room, plus 1 if the second is below it. */
  standingWalls(): Int32Array {
    const walls = new Int32Array(2 * this.roomCount);
    let count = 0;
    for (let wall = 0; wall < walls.length; wall++) {
      const [a, b] = this.roomsBeside(wall);
      const isInner = wall % 2 === 0 ? b % this.columns > 0 : b < this.roomCount;
      if (isInner && this.tiles[this.doorBetween(a, b)] === WALL) walls[count++] = wall;
    }
    return walls.subarray(0, count);
  }

  roomsBeside(wall: number): [Room, Room] {
    const room = wall >> 1;
    return [room, room + (wall % 2 === 0 ? 1 : this.columns)];
  }

  private doorBetween(a: Room, b: Room): Cell {
    return (this.cellOf(a) + this.cellOf(b)) / 2;
  }

  private cellOf(room: Room): Cell {
    return (2 * Math.floor(room / this.columns) + 1) * this.width + 2 * (room % this.columns) + 1;
  }
}
