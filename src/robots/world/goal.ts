import { DIRECTION_NAMES, type Direction } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { countOf, formatNumber, quote } from '../../text/plain.ts';
import { plainDashes, plainSpaces } from '../../text/typography.ts';
import { pointOf, type World } from './world.ts';

/** How a run should end. What is left out does not count. */
export interface RobotGoal {
  /** Gives the beepers, and the robot's corner if it has a robot. That robot's heading and bag do not count. */
  readonly world?: World;
  readonly facing?: Direction;
  /** Every line that is to be printed. */
  readonly output?: readonly string[];
}

/** What a goal looks at in a run. A machine is one. */
export interface RunEnd {
  readonly scene: Pick<World, 'robot' | 'beepers'>;
  readonly output: readonly string[];
  readonly fault: object | null;
}

export type GoalDifference =
  | { readonly kind: 'robot'; readonly wanted: Point; readonly found: Point | null }
  | { readonly kind: 'facing'; readonly wanted: Direction; readonly found: Direction | null }
  | { readonly kind: 'output'; readonly line: number; readonly wanted?: string; readonly found?: string }
  | { readonly kind: 'beepers'; readonly at: Point; readonly wanted: number; readonly found: number }
  /** All else agrees, but the run ended at an error or a limit. */
  | { readonly kind: 'fault' };

/** It stops at the first difference, so it is quicker than `compareWithGoal`. */
export function meetsGoal(run: RunEnd, goal: RobotGoal): boolean {
  return run.fault === null && [inRobot, inOutput, inPiles].every((find) => find(run, goal).next().done);
}

/** How the end of a run differs from a goal: not at all means that the goal is met. */
export function compareWithGoal(run: RunEnd, goal: RobotGoal): GoalDifference[] {
  const piles = [...inPiles(run, goal)].sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
  const differences = [...inRobot(run, goal), ...inOutput(run, goal), ...piles];
  return differences.length === 0 && run.fault !== null ? [{ kind: 'fault' }] : differences;
}

/** Differences that cannot be seen, such as spaces at either end, do not count. */
export function isSameLine(a: string | undefined, b: string | undefined): boolean {
  const tidy = (line: string): string => plainDashes(plainSpaces(line)).replaceAll('\u00a0', ' ').trim();
  return a === b || (a !== undefined && b !== undefined && tidy(a) === tidy(b));
}

function* inRobot({ scene: { robot } }: RunEnd, { world, facing }: RobotGoal): Generator<GoalDifference> {
  const corner = world?.robot;
  if (corner && (robot?.x !== corner.x || robot.y !== corner.y)) yield { kind: 'robot', wanted: corner, found: robot };
  if (facing !== undefined && robot?.facing !== facing)
    yield { kind: 'facing', wanted: facing, found: robot?.facing ?? null };
}

/** Only the first line that differs, since one line too many or too few shifts all the rest. */
function* inOutput({ output: found }: RunEnd, { output: wanted }: RobotGoal): Generator<GoalDifference> {
  if (wanted === undefined) return;
  let index = 0;
  while (index < wanted.length && isSameLine(wanted[index], found[index])) index++;
  if (index < Math.max(wanted.length, found.length))
    yield { kind: 'output', line: index + 1, wanted: wanted[index], found: found[index] };
}

function* inPiles({ scene }: RunEnd, { world }: RobotGoal): Generator<GoalDifference & { kind: 'beepers' }> {
  if (world === undefined) return;
  for (const [cell, found] of scene.beepers) {
    const wanted = world.beepers.get(cell) ?? 0;
    if (wanted !== found) yield { kind: 'beepers', at: pointOf(cell), wanted, found };
  }
  for (const [cell, wanted] of world.beepers) {
    if (!scene.beepers.has(cell)) yield { kind: 'beepers', at: pointOf(cell), wanted, found: 0 };
  }
}

export function describeDifference(difference: GoalDifference): string {
  switch (difference.kind) {
    case 'robot': {
      const found = difference.found === null ? 'off the table' : `at ${formatPoint(difference.found)}`;
      return `The robot is ${found}, but should be at ${formatPoint(difference.wanted)}.`;
    }
    case 'facing': {
      const found = difference.found === null ? 'is off the table' : `faces ${DIRECTION_NAMES[difference.found]}`;
      return `The robot ${found}, but should face ${DIRECTION_NAMES[difference.wanted]}.`;
    }
    case 'output': {
      const { line, found, wanted } = difference;
      const should = wanted === undefined ? 'not be there' : `be ${quote(wanted)}`;
      return `Printed line ${formatNumber(line)} is ${found === undefined ? 'missing' : quote(found)}, but should ${should}.`;
    }
    case 'beepers': {
      const { at, found, wanted } = difference;
      return `${formatPoint(at)} has ${describeBeepers(found)}, but should have ${describeBeepers(wanted)}.`;
    }
    case 'fault':
      return 'The program did not run to its end.';
  }
}

export function describeBeepers(count: number): string {
  if (count === Infinity) return 'infinitely many beepers';
  return count === 0 ? 'no beepers' : countOf(count, 'beeper');
}
