import { formatPoint } from '../grid/point.ts';
import { latestEvents, pushedOn } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { countOf, joinWithAnd } from '../text/plain.ts';
import { codeLine, type ExplainedLine, type SearchGuide, took } from './guide.ts';
import type { SearchRecording } from './mine/recording.ts';
import { replay } from './my-search.ts';
import { nameHere } from './wording.ts';

const NOT_RUN: SearchRecording = {
  text: '',
  words: new Int32Array(),
  tickEnds: [],
  visits: [],
  structures: new Map(),
  route: [],
  verdict: 'My search has not run on this maze yet.',
  output: '',
};

/** The guide to a student's search. Its pseudocode is the student's file, and a line's id is its number. */
export function guideTo(recording = NOT_RUN): SearchGuide {
  const lines = recording.text.split('\n');
  return {
    name: 'My search',
    rule: 'runs your code',
    mayMissRoutes: { here: 'the search ended without a route', inGeneral: 'My search ended without a route' },
    diagonals: 'never',
    structures: { discovered: { isHidden: true } },
    start: (maze, options, recorder) => replay(recording, maze, options, recorder),
    pseudocode: () => lines.map((text, i) => codeLine(String(i + 1), text)),
    explainTick(replayer) {
      const { state, tick } = replayer;
      if (state === 'FREEDOM' || state === 'STUCK' || recording === NOT_RUN) return recording.verdict;
      if (state === 'BACKTRACK')
        return `The next cell to visit is far away, so Nemo swims back to ${nameHere(replayer)}.`;
      return tick === 0 ? `Nemo starts at ${nameHere(replayer)}.` : explainVisit(replayer);
    },
    explainLines(replayer) {
      const notes = [...latestEvents(replayer)].flatMap(({ kind, value }, i) => (kind === 'note' ? { value, i } : []));
      return notes.map(({ value }, nth): ExplainedLine => {
        const next = notes[nth + 1];
        const end = next ? replayer.tickStart + next.i : replayer.tickEnd;
        return { ...took(String(value), `Line ${value}: ${lines[value - 1]?.trim()}`), end };
      });
    },
    likelyGuesses: () => [],
    explainWrongGuess: () => 'Your code visits another cell.',
  };
}

function explainVisit(replayer: Replayer): string {
  const { frontier, log } = replayer;
  const added = pushedOn(replayer, frontier).map((cell) => formatPoint(log.pointOf(cell)));
  const what = added.length > 4 ? countOf(added.length, 'cell') : joinWithAnd(added);
  return `Nemo visits ${nameHere(replayer)}${added.length > 0 ? `, and adds ${what} to ${frontier?.info.name}` : ''}.`;
}
