import { IntLog } from '../../collections/int-log.ts';
import type { Point } from '../../grid/point.ts';
import { MAX_WORLD_SIDE } from '../world/limits.ts';
import { cellAt, ROW_LENGTH, type Shape } from '../world/world.ts';
import type { Trail } from './trail.ts';

/** A corner that the robot stood on, and a step between it and the corner to its north or east. */
export const [STOOD, WENT_NORTH, WENT_EAST] = [0, 1, 2] as const;
export type TrailMark = typeof STOOD | typeof WENT_NORTH | typeof WENT_EAST;
const KINDS = 3;

/**
 * Indexes a trail by cell, so that drawing it costs the same however long it is. A run always takes the same way, so each
 * mark stores only the trail's length when it first appeared, and stepping back has nothing to undo.
 */
export class TrailIndex {
  /** The greatest x and y that the run has been seen to reach. */
  farthest: Point = { x: 0, y: 0 };
  private readonly trail: Trail;
  private readonly firstAt: Uint32Array;
  /** The cells that the robot has stood on, in the order that it first did. */
  private readonly cells = new IntLog();
  private read = 0;

  constructor(trail: Trail, { origin, height, isOpen }: Shape) {
    this.trail = trail;
    this.firstAt = new Uint32Array((origin + (isOpen ? MAX_WORLD_SIDE : height)) * ROW_LENGTH * KINDS);
  }

  /** Reads what is new on the trail. O(1) for each point that was never read before. */
  catchUp(): void {
    const { trail, firstAt } = this;
    while (this.read < trail.length) {
      const { x, y, isJump } = trail.at(this.read++);
      if (firstAt[cellAt(x, y) * KINDS + STOOD] === 0) this.cells.push(cellAt(x, y));
      firstAt[cellAt(x, y) * KINDS + STOOD] ||= this.read;
      if (x > this.farthest.x || y > this.farthest.y)
        this.farthest = { x: Math.max(x, this.farthest.x), y: Math.max(y, this.farthest.y) };
      if (isJump) continue;
      const from = trail.at(this.read - 2);
      const southWest = cellAt(Math.min(x, from.x), Math.min(y, from.y));
      firstAt[southWest * KINDS + (x === from.x ? WENT_NORTH : WENT_EAST)] ||= this.read;
    }
  }

  /** Visits each cell among the first `length` points of the trail, once. O(those cells). */
  eachCell(length: number, visit: (cell: number) => void): void {
    for (let index = 0; index < this.cells.getSize(); index++) {
      const cell = this.cells.get(index);
      if ((this.firstAt[cell * KINDS + STOOD] as number) > length) return;
      visit(cell);
    }
  }

  /** Whether the first `length` points of the trail left this mark. O(1). */
  has(x: number, y: number, mark: TrailMark, length: number): boolean {
    const first = this.firstAt[cellAt(x, y) * KINDS + mark] ?? 0;
    return first > 0 && first <= length;
  }
}
