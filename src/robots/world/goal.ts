import { formatPoint, type Point } from '../../grid/point.ts';
import { countOf } from '../../text/plain.ts';
import { pointOf, type World } from './world.ts';

export type GoalDifference =
  | { readonly kind: 'robot'; readonly wanted: Point; readonly found: Point | null }
  | { readonly kind: 'beepers'; readonly at: Point; readonly wanted: number; readonly found: number };

/**
 * How a world, or the scene of a run, differs from a goal: none means that the goal is met.
 * The robot's heading and bag do not count, nor does its corner if the goal has no robot.
 */
export function compareWithGoal({ robot, beepers }: Pick<World, 'robot' | 'beepers'>, goal: World): GoalDifference[] {
  const piles: (GoalDifference & { kind: 'beepers' })[] = [];
  const compare = (cell: number, wanted: number, found: number): void => {
    if (wanted !== found) piles.push({ kind: 'beepers', at: pointOf(cell), wanted, found });
  };
  for (const [cell, found] of beepers) compare(cell, goal.beepers.get(cell) ?? 0, found);
  for (const [cell, wanted] of goal.beepers) if (!beepers.has(cell)) compare(cell, wanted, 0);
  piles.sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
  if (goal.robot === null || (robot?.x === goal.robot.x && robot.y === goal.robot.y)) return piles;
  return [{ kind: 'robot', wanted: goal.robot, found: robot }, ...piles];
}

export function describeDifference(difference: GoalDifference): string {
  if (difference.kind === 'robot') {
    const found = difference.found === null ? 'off the table' : `at ${formatPoint(difference.found)}`;
    return `The robot is ${found}, but should be at ${formatPoint(difference.wanted)}.`;
  }
  const { at, found, wanted } = difference;
  return `${formatPoint(at)} has ${describeBeepers(found)}, but should have ${describeBeepers(wanted)}.`;
}

export function describeBeepers(count: number): string {
  if (count === Infinity) return 'infinitely many beepers';
  return count === 0 ? 'no beepers' : countOf(count, 'beeper');
}
