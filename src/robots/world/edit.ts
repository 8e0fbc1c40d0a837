// Each edit gives a new world, in O(cells), and throws an InputError if the result would make no sense.
import type { Direction } from '../../grid/direction.ts';
import type { Point } from '../../grid/point.ts';
import { WorldDraft } from './draft.ts';
import { pointOf, type Robot, type Shape, type World } from './world.ts';

export function emptyWorld(shape: Shape): World {
  return new WorldDraft(shape).finish();
}

/** The world's own robot, or else one in the south-west corner with an empty bag. */
export function startingRobot({ robot, origin, defaultFacing }: World): Robot {
  return robot ?? { x: origin, y: origin, facing: defaultFacing, bag: 0 };
}

/** The world's edge stays as it is. */
export function toggleWall(world: World, { x, y }: Point, side: Direction): World {
  const draft = copy(world);
  draft.setWall(x, y, side, !world.hasWall(x, y, side));
  return draft.finish();
}

export function setBeepers(world: World, { x, y }: Point, count: number): World {
  const draft = copy(world);
  draft.setBeepers(x, y, count);
  return draft.finish();
}

/** What is not given stays as it was, so this also turns the robot or fills its bag. */
export function placeRobot(world: World, changes: Partial<Robot>): World {
  const draft = copy(world);
  draft.setRobot({ ...startingRobot(world), ...changes });
  return draft.finish();
}

/** Moves the north and east edges. Walls and beepers beyond them go; the robot steps inside. */
export function resize(world: World, width: number, height: number): World {
  return copy(world, width, height).finish();
}

/** The same walls around another robot and other beepers, such as those that a run has left. */
export function refill(world: World, { robot, beepers }: Pick<World, 'robot' | 'beepers'>): World {
  const draft = copy(world);
  for (const { x, y } of world.piles()) draft.setBeepers(x, y, 0);
  for (const [cell, count] of beepers) {
    const { x, y } = pointOf(cell);
    draft.setBeepers(x, y, count);
  }
  if (robot !== null) draft.setRobot(robot);
  return draft.finish();
}

function copy(world: World, width = world.width, height = world.height): WorldDraft {
  const { origin, isOpen, defaultFacing, robot } = world;
  const draft = new WorldDraft({ origin, isOpen, defaultFacing, width, height });
  const [lastX, lastY] = [origin + width - 1, origin + height - 1];
  for (const { x, y, side } of world.walls()) if (x <= lastX && y <= lastY) draft.setWall(x, y, side, true);
  for (const { x, y, count } of world.piles()) if (x <= lastX && y <= lastY) draft.setBeepers(x, y, count);
  if (robot !== null) draft.setRobot({ ...robot, x: Math.min(robot.x, lastX), y: Math.min(robot.y, lastY) });
  return draft;
}
