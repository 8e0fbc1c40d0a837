import { formatContents, pictureOfDifference } from '../../checking/picture.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Executable } from '../building/build.ts';
import type { Diagnosis, Exhibit } from '../contract/report.ts';
import { Crash } from '../running/crash.ts';
import { describeCrash, nameLine, studentsCalls } from '../running/describe-crash.ts';
import { departureOfAnyTravel } from './any-travel.ts';
import { say } from './cause.ts';
import { causeOfCrash } from './causes.ts';
import { type Departure, departureOfTrace } from './departure.ts';
import type { Story } from './story.ts';

const SHOWN_ACTS = 12;
const SHOWN_CELLS = 8;

export function findDeparture(story: Story): Departure | undefined {
  const { algorithm, teleport } = story.settings;
  if (story.moments.length === 0) return undefined;
  return algorithm === 'bfs' && !teleport ? departureOfAnyTravel(story) : departureOfTrace(story);
}

/** Where the run first leaves the rules, and then how it ends if that is bad too. */
export function judgeRun(story: Story, mazeName: string, executable: Executable): Diagnosis[] {
  const { end, withoutReturn } = story.run;
  const departure = findDeparture(story);
  const picture = (marks: Pick<Departure, 'from' | 'expected' | 'actual'>): Exhibit => ({
    title: `The maze "${mazeName}"`,
    lines: pictureOfDifference(story.maze, marks),
  });
  const diagnoses: Diagnosis[] = [];

  // A run that was right until it was cut off has nothing else wrong with it.
  const isRightSoFar = departure?.fault === 'stops-early' || departure?.fault === 'final-state';
  if (departure && (end === 'over' || end === 'unfinished' || !isRightSoFar)) {
    const { fault, tick, message, cause } = departure;
    const exhibits = [picture(departure), ...actsExhibit(story, tick), ...frontierExhibit(story, departure)];
    const praise =
      fault === 'mode'
        ? ` The search itself is right here, but he ${story.settings.teleport ? 'swims back' : 'teleports'}.`
        : '';
    diagnoses.push({ fault, tick: story.ourTick(tick), message: message + praise, ...cause, exhibits });
  }
  const ending = end instanceof Crash ? crashOf(story, end, departure, executable) : badEnd(story);
  if (ending) {
    const lastSeen = picture({ from: story.moments.at(-1) ?? story.start, expected: undefined, actual: undefined });
    diagnoses.push({ ...ending, exhibits: [lastSeen, ...ending.exhibits] });
  }

  if (!withoutReturn) return diagnoses;
  const guess = `A guess: ${withoutReturn.routine}, at ${nameLine(withoutReturn)}, ended without a return, which leaves its result to chance.`;
  return diagnoses.map((diagnosis) => ({ ...diagnosis, cause: `${diagnosis.cause ?? ''} ${guess}`.trim() }));
}

function badEnd(story: Story): Diagnosis | undefined {
  const last = story.moments.length - 1;
  const state = story.moments[last]?.state;
  if (story.run.end === 'unfinished') {
    const ends = `${story.nameState('FREEDOM')} nor ${story.nameState('STUCK')}`;
    const message = `The run does not end: after ${formatNumber(last)} ticks the state is neither ${ends}.`;
    return { fault: 'endless', message, exhibits: [] };
  }
  if (story.run.end === 'over') return undefined;
  const method = String(story.run.end);
  const message = `${method}() gives ${state !== (method === 'stuck' ? 'STUCK' : 'FREEDOM')} while the state is ${story.nameState(state)}.`;
  return { fault: 'wrong-result', tick: story.ourTick(last), message, exhibits: [] };
}

function crashOf(story: Story, crash: Crash, departure: Departure | undefined, executable: Executable): Diagnosis {
  const tick = story.moments.length;
  const { exhibits, message, ...described } = describeCrash(crash, executable);
  const when = tick === 0 ? 'While the maze is being read' : `At ${story.nameTick(tick)}`;
  const wanted = departure?.fault === 'stops-early' ? (departure.brain?.top[0] ?? departure.expected) : undefined;
  const cause = causeOfCrash(story, departure?.fault === 'final-state', wanted);
  // The assert of a sound structure is no line of the student's.
  const isOurs = cause && studentsCalls(crash.calls, executable).length < crash.calls.length;
  return {
    ...described,
    ...cause,
    tick: story.ourTick(tick),
    message: `${when}, ${isOurs ? 'the program crashes.' : message}`,
    exhibits: [...actsExhibit(story, tick), ...exhibits],
  };
}

function actsExhibit(story: Story, tick: number): Exhibit[] {
  const all = story.actsIn(tick).map((act) => say`${act}: ${story.formatAct(act)}`);
  const lines = all.filter((line, i) => line !== all[i - 1]);
  if (lines.length > SHOWN_ACTS) lines.splice(SHOWN_ACTS, lines.length, '…');
  return lines.length > 0 && tick > 0 ? [{ title: `What update() did at ${story.nameTick(tick)}`, lines }] : [];
}

function frontierExhibit(story: Story, { tick, brain }: Departure): Exhibit[] {
  const { frontier } = story;
  const held = story.heldBy(frontier, tick - 1);
  if (!held || !brain) return [];
  const [yours, right] = [{ top: held.slice(0, SHOWN_CELLS), size: held.length }, brain].map((contents) =>
    formatContents(contents, frontier.structure === 'queue'),
  );
  const lines = yours === right ? [`${yours}, as it should`] : [`yours:     ${yours}`, `should be: ${right}`];
  return [{ title: `${frontier.name} before that tick`, lines }];
}
