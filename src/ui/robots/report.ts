import { DIRECTION_NAMES, DIRECTIONS } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { compareWithGoal, describeBeepers } from '../../robots/world/goal.ts';
import type { RobotRun } from '../../stage/robots/robot-scene.ts';
import { countOf, firstFew, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { isTaskChanged } from './drafts/draft.ts';
import type { RobotSession } from './session.ts';
import type { TaskCheck } from './task-check.ts';

const MAX_DETAILS = 20;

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

export function reportOn({ mistake, isCompiled, run, pauses, check, draft }: RobotSession): RunReport {
  const { event, fault, line, isOver, notes, phase } = run.machine;
  if (mistake !== undefined) {
    const [state, mood] = isCompiled ? (['SYNTAX ERROR', 'bad'] as const) : (['COMPILING', 'plain'] as const);
    return { state, mood, headline: mistake, details: [] };
  }
  const details = firstFew(notes, MAX_DETAILS, ({ message }) => message).map((message, i) =>
    i < MAX_DETAILS ? (notes[i] as Problem) : { message },
  );
  if (fault !== null)
    return { state: fault.kind.toUpperCase(), mood: 'bad', headline: fault, details, remark: 'Oops!' };
  if (isOver) return reportEnding(run, check, isTaskChanged(draft), details);

  const next = pauses.has(line) ? `Line ${line} is next, at a breakpoint.` : `Line ${line} is next.`;
  if (pauses.isHeldAtStart) {
    const headline = { message: `Stopped before the first step. ${next}` };
    return { state: 'BREAKPOINT', mood: 'plain', headline, details };
  }
  if (event === null) return { state: 'READY', mood: 'plain', headline: { message: `Ready. ${next}` }, details };
  const headline = { message: `${event.text.replace(/\.$/, '')}. ${next}`, line: event.line };
  const remark = event.holds?.toString();
  return { state: phase.toUpperCase(), mood: 'plain', headline, details, remark };
}

function reportEnding(
  { machine, goal }: RobotRun,
  check: TaskCheck,
  isChanged: boolean,
  notes: readonly Problem[],
): RunReport {
  const done = `Done in ${countOf(machine.tick, 'step')}.`;
  if (goal === undefined)
    return { state: 'DONE', mood: 'good', headline: { message: done }, details: notes, remark: 'Done' };
  const differences = compareWithGoal(machine, goal, MAX_DETAILS).map((message) => ({ message }));
  const details = [...differences, ...notes];
  const say = (state: string, mood: RunReport['mood'], message: string, remark?: string): RunReport => ({
    state,
    mood,
    headline: { message: `${message} ${done}` },
    details,
    remark,
  });
  if (differences.length > 0) return say('GOAL MISSED', 'bad', 'Goal missed.', 'Missed');
  if (isChanged)
    return say('TASK CHANGED', 'plain', 'This world passes, but the task was changed, so this does not solve it.');
  if (check.results.length < 2) return say('GOAL MET', 'good', 'Goal met.', 'Goal!');
  const failure = check.firstFailure;
  if (failure) {
    const message = `This world passes, but ${quote(failure.setup.name)} does not, so the task is not solved.`;
    return say('NOT SOLVED', 'bad', message, 'Not yet');
  }
  if (check.isRunning) return say('CHECKING', 'plain', 'This world passes, and the others are still being checked.');
  return say('GOAL MET', 'good', `Goal met: ${check.summary}.`, 'Goal!');
}

/** As in `(2,1) east`. */
export function describeRobot({ machine: { scene } }: RobotRun): string {
  return scene.isPlaced ? `${formatPoint(scene)} ${DIRECTION_NAMES[scene.facing]}` : 'off the table';
}

/** All that the stage shows of one corner. */
export function describeCorner({ machine: { scene }, goal }: RobotRun, { x, y }: Point): string {
  const count = scene.beepersAt(x, y);
  const wanted = goal?.world?.beepersAt(x, y) ?? count;
  const walls = DIRECTIONS.filter((side) => scene.world.hasWall(x, y, side)).map((side) => DIRECTION_NAMES[side]);
  const heading = goal?.facing === undefined ? '' : `, facing ${DIRECTION_NAMES[goal.facing]}`;
  const facts = [
    formatPoint({ x, y }),
    scene.isPlaced && scene.x === x && scene.y === y && `the robot, facing ${DIRECTION_NAMES[scene.facing]}`,
    count > 0 && describeBeepers(count),
    walls.length > 0 && `wall to the ${walls.join(', ')}`,
    wanted !== count && `goal: ${describeBeepers(wanted)}`,
    goal?.world?.robot?.x === x && goal.world.robot.y === y && `goal: end here${heading}`,
  ];
  return facts.filter(Boolean).join(' · ');
}
