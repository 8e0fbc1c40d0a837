import { RunError } from '../../../languages/run-error.ts';
import { samePlace } from '../../../languages/source.ts';
import { formatNumber } from '../../../text/plain.ts';
import { type Diagnosis, diagnoseRunError, type Exhibit, WHERE_IT_THEN } from '../../report.ts';
import { formatContents, pictureOfDifference } from '../judge/picture.ts';
import { departureOfAnyTravel } from './any-travel.ts';
import { say } from './cause.ts';
import { causeOfCrash } from './causes.ts';
import { type Departure, departureOfTrace } from './departure.ts';
import { placeBehind, placeBehindCrash } from './place-behind.ts';
import type { RunHistory } from './run-history.ts';

const SHOWN_EVENTS = 12;
const SHOWN_CELLS = 8;

export function findDeparture(history: RunHistory): Departure | undefined {
  const { algorithm, teleport } = history.settings;
  if (history.positions.length === 0) return undefined;
  return algorithm === 'bfs' && !teleport ? departureOfAnyTravel(history) : departureOfTrace(history);
}

/** Where the run first leaves the rules, and then how it ends if that is bad too. */
export function judgeRun(history: RunHistory, mazeName: string): Diagnosis[] {
  const { end } = history.run;
  const departure = findDeparture(history);
  const picture = (marks: Pick<Departure, 'from' | 'expected' | 'actual'>): Exhibit => ({
    title: `The maze "${mazeName}"`,
    lines: pictureOfDifference(history.maze, marks),
  });
  const diagnoses: Diagnosis[] = [];

  // A run that was right until it was cut off has nothing else wrong with it.
  const isRightSoFar = departure?.fault === 'stops-early' || departure?.fault === 'final-state';
  const hasStopped = end === 'over' || (end === 'unfinished' && history.trace.waits > 1);
  if (departure && (hasStopped || !isRightSoFar)) {
    const { fault, tick, message, cause } = departure;
    const exhibits = [picture(departure), ...eventsExhibit(history, tick), ...frontierExhibit(history, departure)];
    const praise =
      fault === 'mode'
        ? ` The search itself is correct here, but he ${history.settings.teleport ? 'swims back' : 'teleports'}.`
        : '';
    const why = { place: cause?.place, cause: cause?.cause, related: placeBehind(history, tick, cause) };
    diagnoses.push({ fault, tick: history.ourTick(tick), message: message + praise, ...why, exhibits });
  }
  const ending = end instanceof RunError ? crashOf(history, end, departure) : badEnd(history);
  if (ending) {
    const lastSeen = picture({
      from: history.positions.at(-1) ?? history.start,
      expected: undefined,
      actual: undefined,
    });
    diagnoses.push({
      ...ending,
      exhibits: ending.fault === 'compile' ? [] : [lastSeen, ...ending.exhibits],
      isConsequence: diagnoses.length > 0,
    });
  }

  return diagnoses.map((one) =>
    one.fault === 'compile' ? one : { ...one, place: one.place ?? history.update?.place },
  );
}

function badEnd(history: RunHistory): Diagnosis | undefined {
  const last = history.positions.length - 1;
  const state = history.positions[last]?.state;
  if (history.run.end === 'unfinished') {
    const ends = `${history.nameState('FREEDOM')} nor ${history.nameState('STUCK')}`;
    const message = `The run was stopped after ${formatNumber(last)} ticks, far more than it should take. The state is still neither ${ends}.`;
    return { fault: 'endless', message, exhibits: [] };
  }
  const { end } = history.run;
  if (end === 'over' || end instanceof RunError) return undefined;
  const message = `${end.method}() returns ${end.answer} while the state is ${history.nameState(state)}.`;
  return { fault: 'wrong-result', tick: history.ourTick(last), message, exhibits: [] };
}

function crashOf(history: RunHistory, crash: RunError, departure: Departure | undefined): Diagnosis {
  const tick = history.positions.length;
  const { exhibits, message, ...described } = diagnoseRunError(crash);
  if (described.fault === 'compile') return { ...described, message, exhibits };
  const when = tick === 0 ? 'While the maze is being read' : `At ${history.nameTick(tick)}`;
  const wanted = departure?.fault === 'stops-early' ? (departure.brain?.top[0] ?? departure.expected) : undefined;
  const cause = causeOfCrash(history, departure?.fault === 'final-state', wanted);
  // The line that asked too much of a structure comes before the line inside it that then crashed.
  const place = cause?.place ?? crash.calls.findLast(({ place }) => history.isPlayers(place))?.place ?? described.place;
  const isInside = described.place && !samePlace(place, described.place);
  const caller = crash.calls.at(-2)?.place;
  const related =
    (cause ? placeBehind(history, tick, cause) : placeBehindCrash(history, tick, crash)) ??
    (isInside && described.place ? { place: described.place, label: `${WHERE_IT_THEN} crashes` } : described.related) ??
    (caller && history.isPlayers(caller) ? { place: caller, label: 'where it is called' } : undefined);
  return {
    ...described,
    cause: cause?.cause,
    place,
    related,
    tick: history.ourTick(tick),
    message: `${when}, ${message}`,
    exhibits: [...eventsExhibit(history, tick), ...exhibits],
  };
}

function eventsExhibit(history: RunHistory, tick: number): Exhibit[] {
  const all = history.eventsIn(tick).map((event) => say`${event}: ${history.formatEvent(event)}`);
  const lines = all.filter((line, i) => line !== all[i - 1]);
  if (lines.length > SHOWN_EVENTS) lines.splice(SHOWN_EVENTS, lines.length, '…');
  return lines.length > 0 && tick > 0 ? [{ title: `What update() did at ${history.nameTick(tick)}`, lines }] : [];
}

function frontierExhibit(history: RunHistory, { tick, brain }: Departure): Exhibit[] {
  const { frontier } = history;
  const held = history.heldBy(frontier, tick - 1);
  if (!held || !brain) return [];
  const [yours, right] = [{ top: held.slice(0, SHOWN_CELLS), size: held.length }, brain].map((contents) =>
    formatContents(contents, frontier.structure === 'queue'),
  );
  const lines = yours === right ? [`${yours} (correct)`] : [`yours:     ${yours}`, `should be: ${right}`];
  return [{ title: `${frontier.name} before that tick`, lines }];
}
