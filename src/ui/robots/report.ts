import { DIRECTION_NAMES, DIRECTIONS } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { describeEvent } from '../../robots/machine/events.ts';
import { compareWithGoal, describeBeepers, describeDifference } from '../../robots/world/goal.ts';
import type { RobotRun } from '../../stage/robots/robot-scene.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import type { RobotSession } from './session.ts';

const MOST_DETAILS = 20;

/** How the run stands, in words. */
export interface RunReport {
  /** For the status line. */
  readonly state: string;
  readonly mood: 'plain' | 'good' | 'bad';
  readonly headline: Problem;
  readonly details: readonly Problem[];
  /** What the robot says. */
  readonly remark?: string;
}

export function reportOn({ mistake, isCompiled, run, draft }: RobotSession): RunReport {
  const { event, fault, line, isOver, notes, phase } = run.machine;
  if (mistake !== undefined) {
    const [state, mood] = isCompiled ? (['MISTAKE', 'bad'] as const) : (['COMPILING', 'plain'] as const);
    return { state, mood, headline: mistake, details: [] };
  }
  const details = firstOf(notes, (note) => note);
  if (fault !== null)
    return { state: fault.kind.toUpperCase(), mood: 'bad', headline: fault, details, remark: 'Oops!' };
  if (isOver) return reportEnding(run, details);

  const isAtBreakpoint = draft.breakpoints.includes(line as number);
  const next = isAtBreakpoint ? `Line ${line} is next, at a breakpoint.` : `Line ${line} is next.`;
  if (event === null) return { state: 'READY', mood: 'plain', headline: { message: `Ready. ${next}` }, details };
  const headline = { message: `${describeEvent(event).replace(/\.$/, '')}. ${next}`, line: event.line };
  const remark = event.kind === 'test' ? String(event.holds) : undefined;
  return { state: phase.toUpperCase(), mood: 'plain', headline, details, remark };
}

function reportEnding({ machine, goal }: RobotRun, notes: readonly Problem[]): RunReport {
  const done = `Done in ${countOf(machine.tick, 'step')}.`;
  if (goal === undefined)
    return { state: 'DONE', mood: 'good', headline: { message: done }, details: notes, remark: 'Done' };
  const differences = firstOf(compareWithGoal(machine.scene, goal), (each) => ({ message: describeDifference(each) }));
  const details = [...differences, ...notes];
  return differences.length === 0
    ? { state: 'GOAL MET', mood: 'good', headline: { message: `Goal met. ${done}` }, details, remark: 'Goal!' }
    : { state: 'GOAL MISSED', mood: 'bad', headline: { message: `Goal missed. ${done}` }, details, remark: 'Missed' };
}

function firstOf<T>(items: readonly T[], describe: (item: T) => Problem): Problem[] {
  const more = items.length - MOST_DETAILS;
  const rest = more > 0 ? [{ message: `And ${formatNumber(more)} more.` }] : [];
  return [...items.slice(0, MOST_DETAILS).map(describe), ...rest];
}

/** As in `(2,1) east`. */
export function describeRobot({ machine: { scene } }: RobotRun): string {
  return scene.isPlaced ? `${formatPoint(scene)} ${DIRECTION_NAMES[scene.facing]}` : 'off the table';
}

/** All that the stage shows of one corner. */
export function describeCorner({ machine: { scene }, goal }: RobotRun, { x, y }: Point): string {
  const count = scene.beepersAt(x, y);
  const wanted = goal?.beepersAt(x, y) ?? count;
  const walls = DIRECTIONS.filter((side) => scene.world.hasWall(x, y, side)).map((side) => DIRECTION_NAMES[side]);
  const facts = [
    formatPoint({ x, y }),
    scene.isPlaced && scene.x === x && scene.y === y && `the robot, facing ${DIRECTION_NAMES[scene.facing]}`,
    count > 0 && describeBeepers(count),
    walls.length > 0 && `wall to the ${walls.join(', ')}`,
    wanted !== count && `goal: ${describeBeepers(wanted)}`,
    goal?.robot?.x === x && goal.robot.y === y && 'goal: end here',
  ];
  return facts.filter(Boolean).join(' · ');
}
