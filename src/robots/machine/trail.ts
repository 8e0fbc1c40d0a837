import { IntLog } from '../../collections/int-log.ts';
import type { Point } from '../../grid/point.ts';
import { cellAt, pointOf } from '../world/world.ts';

export interface TrailPoint extends Point {
  /** The robot was put here and did not walk, so no line leads here from the point before. */
  readonly isJump: boolean;
}

/** The corners that the robot has stood on, in order, at four bytes each. */
export class Trail implements Iterable<TrailPoint> {
  private readonly log = new IntLog();

  get length(): number {
    return this.log.getSize();
  }

  /** O(1), so a view can draw just the end of a long trail. */
  at(index: number): TrailPoint {
    const entry = this.log.get(index);
    return { ...pointOf(entry >> 1), isJump: (entry & 1) === 1 };
  }

  push({ x, y }: Point, isJump: boolean): void {
    this.log.push((cellAt(x, y) << 1) | Number(isJump));
  }

  pop(): void {
    this.log.pop();
  }

  *[Symbol.iterator](): Iterator<TrailPoint> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
