import { DIRECTION_NAMES, type Direction } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { countOf, firstFew, formatNumber, quote } from '../../text/plain.ts';
import { plainDashes, plainSpaces } from '../../text/typography.ts';
import { pointOf, type World } from './world.ts';

/** How a run should end. What is left out does not count. */
export interface Goal {
  /** Gives the beepers, and the robot's corner if it has a robot. That robot's heading and bag do not count. */
  readonly world?: World;
  readonly facing?: Direction;
  /** Every line that is to be printed. */
  readonly output?: readonly string[];
}

/** What a goal looks at in a run. A machine is one. */
export interface RunEnd {
  readonly scene: Pick<World, 'robot' | 'beepers' | 'beepersAt'>;
  readonly output: readonly string[];
  readonly fault: object | null;
}

/** It stops at the first difference, so it is quicker than `compareWithGoal`. */
export function meetsGoal(run: RunEnd, goal: Goal): boolean {
  return run.fault === null && [inRobot, inOutput, wrongPiles].every((find) => find(run, goal).next().done);
}

/** A sentence for each of the first ways in which the end of a run differs from a goal. With none, the goal is met. */
export function compareWithGoal(run: RunEnd, goal: Goal, most = 20): string[] {
  const piles = [...wrongPiles(run, goal)].sort((a, b) => a.x - b.x || a.y - b.y);
  const differences = [...inRobot(run, goal), ...inOutput(run, goal), ...piles];
  if (differences.length === 0 && run.fault !== null) return ['The program did not run to its end.'];
  // There may be a million piles, so only those that are listed get a sentence.
  return firstFew(differences, most, (each) => (typeof each === 'string' ? each : describePile(run, goal, each)));
}

/** Differences that cannot be seen, such as spaces at either end, do not count. */
export function isSameLine(a: string | undefined, b: string | undefined): boolean {
  const tidy = (line: string): string => plainDashes(plainSpaces(line)).replaceAll('\u00a0', ' ').trim();
  return a === b || (a !== undefined && b !== undefined && tidy(a) === tidy(b));
}

function* inRobot({ scene: { robot } }: RunEnd, { world, facing }: Goal): Generator<string> {
  const corner = world?.robot;
  if (corner && (robot?.x !== corner.x || robot.y !== corner.y)) {
    const found = robot === null ? 'off the table' : `at ${formatPoint(robot)}`;
    yield `The robot is ${found}, but should be at ${formatPoint(corner)}.`;
  }
  if (facing !== undefined && robot?.facing !== facing) {
    const found = robot === null ? 'is off the table' : `faces ${DIRECTION_NAMES[robot.facing]}`;
    yield `The robot ${found}, but should face ${DIRECTION_NAMES[facing]}.`;
  }
}

/** Only the first line that differs, since one line too many or too few shifts all the rest. */
function* inOutput({ output }: RunEnd, goal: Goal): Generator<string> {
  if (goal.output === undefined) return;
  let index = 0;
  while (index < goal.output.length && isSameLine(goal.output[index], output[index])) index++;
  const [found, wanted] = [output[index], goal.output[index]];
  if (found === undefined && wanted === undefined) return;
  const should = wanted === undefined ? 'not be there' : `be ${quote(wanted)}`;
  yield `Output line ${formatNumber(index + 1)} is ${found === undefined ? 'missing' : quote(found)}, but should ${should}.`;
}

function* wrongPiles({ scene }: RunEnd, { world }: Goal): Generator<Point> {
  if (world === undefined) return;
  for (const [cell, found] of scene.beepers) if (found !== world.beepers.get(cell)) yield pointOf(cell);
  for (const cell of world.beepers.keys()) if (!scene.beepers.has(cell)) yield pointOf(cell);
}

function describePile({ scene }: RunEnd, { world }: Goal, { x, y }: Point): string {
  const [found, wanted] = [scene.beepersAt(x, y), world?.beepersAt(x, y) ?? 0].map(describeBeepers);
  return `${formatPoint({ x, y })} has ${found}, but should have ${wanted}.`;
}

export function describeBeepers(count: number): string {
  if (count === Infinity) return 'infinitely many beepers';
  return count === 0 ? 'no beepers' : countOf(count, 'beeper');
}
