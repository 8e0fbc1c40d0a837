import { type Direction, EAST, NORTH, SOUTH, WEST } from '../../grid/direction.ts';
import type { Point } from '../../grid/point.ts';
import { between, ease } from '../motion.ts';
import type { Pose } from '../sprite-pool.ts';

export type Heading = Direction | `${'north' | 'south'}-${'east' | 'west'}`;

/** A fish mirrors to swim west, so that it is never upside down. */
const POSES = {
  [NORTH]: { angle: -1.25, stretch: 1 },
  [EAST]: { angle: 0, stretch: 1 },
  [SOUTH]: { angle: 1.25, stretch: 1 },
  [WEST]: { angle: 0, stretch: -1 },
  'north-east': { angle: -0.7, stretch: 1 },
  'south-east': { angle: 0.7, stretch: 1 },
  'north-west': { angle: 0.7, stretch: -1 },
  'south-west': { angle: -0.7, stretch: -1 },
};

/** The pose part-way through a tick in which the heading may change. The turn is over before the move is. */
export function turning(from: Heading, to: Heading, progress: number): Pose {
  const share = ease(Math.min(1, progress * 2));
  const [before, after] = [POSES[from], POSES[to]];
  return { angle: between(before.angle, after.angle, share), stretch: between(before.stretch, after.stretch, share) };
}

/** The main direction of a move. East if there is none. */
export function headingOf(from: Point, to: Point): Direction {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? SOUTH : NORTH;
  return across < 0 ? WEST : EAST;
}

/** The same, for a fish that can swim diagonally. */
export function slantOf(from: Point, to: Point): Heading {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (across === 0 || Math.abs(across) !== Math.abs(down)) return headingOf(from, to);
  return `${down < 0 ? 'north' : 'south'}-${across < 0 ? 'west' : 'east'}`;
}
