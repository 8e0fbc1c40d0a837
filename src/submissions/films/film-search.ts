import { packTicks } from '../../replay/packed-log.ts';
import type { SearchSettings } from '../../searches/catalogue.ts';
import { formatNumber, shorten } from '../../text/plain.ts';
import { Crash } from '../running/crash.ts';
import { findDeparture, judgeRun } from '../search/judge-run.ts';
import type { CheckingMaze } from '../search/mazes.ts';
import { runStudent, type Searcher } from '../search/run.ts';
import { Story } from '../search/story.ts';
import type { SearchFilm } from './search-film.ts';

/** The page goes through a film on its main thread. An endless loop passes these at once. */
const MOST_EVENTS = { tick: 5000, all: 100_000 };
/** In characters. */
const MOST_PRINTED = { tick: 2000, all: 500_000 };

/** Runs the student's search in one maze, and judges it. */
export function filmSearch(searcher: Required<Searcher>, maze: CheckingMaze, settings: SearchSettings): SearchFilm {
  const printed: string[] = [];
  let room = MOST_PRINTED.all;
  const onPrint = (text: string): void => {
    printed.push(room > 0 ? shorten(text, MOST_PRINTED.tick) : '');
    room -= Math.min(text.length, MOST_PRINTED.tick);
  };
  const run = runStudent(searcher, maze, !settings.teleport || !searcher.roles.hasModes, { onPrint });
  const story = new Story(run, searcher, settings);
  const departure = findDeparture(story);
  const diagnoses = judgeRun(story, maze.name, searcher.executable);
  const { packed, isCut } = packTicks(run.log, (tick) => story.ourTick(tick), MOST_EVENTS);

  const crash = run.end instanceof Crash ? diagnoses.at(-1) : undefined;
  // A run that was right until it crashed has not parted from ours.
  const hasParted = departure && diagnoses[0]?.fault === departure.fault;
  const lastTick = packed.tickEnds.length - 1;
  const { width, height, tiles, start } = maze.maze;
  return {
    kind: 'search',
    maze: { width, height, tiles, start },
    settings,
    log: packed,
    holders: searcher.holders,
    stateNames: searcher.roles.stateNames,
    prints: printed.flatMap((text, tick) => (text === '' ? [] : { tick: story.ourTick(tick), text })),
    parting: hasParted
      ? { tick: story.ourTick(departure.tick), expected: departure.expected, actual: departure.actual }
      : undefined,
    diagnoses,
    crash: crash?.tick === lastTick ? crash : undefined,
    notes: [
      isCut && `The run is too long to show whole, so it stops in tick ${formatNumber(lastTick)}.`,
      room <= 0 && `Only the first ${formatNumber(MOST_PRINTED.all)} characters that it printed are kept.`,
    ].filter((note) => note !== false),
  };
}
