import { RunError } from '../../../languages/run-error.ts';
import { packTicks } from '../../../replay/packed-log.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { formatNumber, shorten } from '../../../text/plain.ts';
import { findDeparture, judgeRun } from './judge-run.ts';
import type { CheckingMaze } from './run.ts';
import { runStudent, type Searcher } from './run.ts';
import { RunHistory } from './run-history.ts';
import type { SearchRecording } from './search-recording.ts';

/** The page goes through a recording on its main thread. An endless loop passes these at once. */
const MOST_EVENTS = { tick: 5000, all: 100_000 };
/** In characters. */
const MOST_PRINTED = { tick: 2000, all: 500_000 };

/** Runs the student's search in one maze, and judges it. */
export function recordSearch(
  searcher: Required<Searcher>,
  maze: CheckingMaze,
  settings: SearchSettings,
): SearchRecording {
  const printed: string[] = [];
  let room = MOST_PRINTED.all;
  const onPrint = (text: string): void => {
    printed.push(room > 0 ? shorten(text, MOST_PRINTED.tick) : '');
    room -= Math.min(text.length, MOST_PRINTED.tick);
  };
  const run = runStudent(searcher, maze, !settings.teleport || !searcher.api.hasModes, { onPrint });
  const history = new RunHistory(run, searcher, settings);
  const departure = findDeparture(history);
  const diagnoses = judgeRun(history, maze.name);
  const { packed, isCut } = packTicks(run.log, (tick) => history.ourTick(tick), MOST_EVENTS);

  const crash = run.end instanceof RunError ? diagnoses.at(-1) : undefined;
  // A run that was right until it crashed does not differ from ours.
  const differs = departure && diagnoses[0]?.fault === departure.fault;
  const lastTick = packed.tickEnds.length - 1;
  const { width, height, tiles, start } = maze.maze;
  return {
    kind: 'search',
    maze: { width, height, tiles, start },
    settings,
    log: packed,
    containers: searcher.containers,
    stateNames: searcher.api.stateNames,
    prints: printed.flatMap((text, tick) => (text === '' ? [] : { tick: history.ourTick(tick), text })),
    difference: differs
      ? { tick: history.ourTick(departure.tick), expected: departure.expected, actual: departure.actual }
      : undefined,
    diagnoses,
    crash: crash?.tick === lastTick ? crash : undefined,
    notes: [
      isCut && `The run is too long to show in full, so it stops at tick ${formatNumber(lastTick)}.`,
      room <= 0 && `Only the first ${formatNumber(MOST_PRINTED.all)} characters that it printed are kept.`,
    ].filter((note) => note !== false),
  };
}
