// runs-1.json holds digests of what the first release showed of these runs. Never record it again: links keep only a
// maze, settings, a tick and a line, so a difference here changes what they open. The one exception is the last
// tick of a teleporting wall follower that gets stuck, where that release left out the two lines that move Nemo.
import { expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { questionAt } from '../../src/aquarium/question.ts';
import { runCsv } from '../../src/aquarium/run-csv.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import * as library from '../../src/index.ts';
import RELEASED from './runs-1.json';
import { digestOf, libraryView, seededRuns } from './seeded-runs.ts';

/** At each tick: which lines of pseudocode it runs, and its question. The sentences may change, but there must be one. */
function stepsOf(maze, options) {
  const aquarium = new Aquarium(maze, settingsFor(maze, options));
  const { playback, replayer } = aquarium;
  const lineOf = (id) => playback.pseudocode.findIndex((line) => line.id === id);
  const steps = [];
  do {
    const { answer, choices = [] } = questionAt(aquarium) ?? {};
    const guesses = answer === undefined ? [] : [...choices, 0, maze.start].filter((cell) => cell !== answer);
    const sentences = [
      playback.explainTick(),
      ...aquarium.lineSteps.map(({ sentence }) => sentence),
      ...guesses.map((guess) => playback.guide.explainWrongGuess(replayer, guess, answer, aquarium.settings)),
    ];
    expect(sentences.filter((sentence) => /^$|undefined|NaN/.test(sentence))).toEqual([]);
    steps.push([aquarium.lineSteps.map(({ id, took }) => [lineOf(id), took]), answer, choices]);
  } while (aquarium.step());
  return steps;
}

test.each(Object.keys(RELEASED))('%s runs as in the first release', (name) => {
  const [algorithm, mode] = name.split(' ');
  const runs = seededRuns(algorithm, mode === 'teleporting');
  const digestOfAll = (view) => digestOf(runs.map(([maze, options]) => view(maze, options)));
  expect({
    library: digestOfAll((maze, options) => libraryView(library, maze, options)),
    steps: digestOfAll(stepsOf),
    // The release ended its rows with LF alone.
    csv: digestOfAll((maze, options) => Array.from(runCsv(maze, options), (row) => row.replace('\r\n', '\n'))),
  }).toEqual(RELEASED[name]);
});
