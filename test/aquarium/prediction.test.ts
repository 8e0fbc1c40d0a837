import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { explainMiss, questionAt } from '../../src/aquarium/prediction.ts';
import { ALGORITHMS, settingsFor } from '../../src/aquarium/settings.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { snapshotOf } from './support.ts';

const fork = mazeOf('XXXXXXX', 'XS   EX', 'X XXXXX', 'X XXXXX', 'X XXXXX', 'XXXXXXX');

function ticksAsked(maze, options) {
  const { explorer } = new Aquarium(maze, settingsFor(maze, options));
  const ticks = [];
  do if (questionAt(explorer)) ticks.push(explorer.tick);
  while (explorer.step());
  return ticks;
}

test('depth-first search is asked at a fork, but not along a corridor or on the way back', () => {
  expect(ticksAsked(fork, {})).toEqual([1]);
  expect(ticksAsked(fork, { teleport: true })).toEqual([1]);
});

test('a queue is asked whenever two cells wait', () => {
  expect(ticksAsked(fork, { algorithm: 'bfs', teleport: true })).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a miss is explained from what brain holds', () => {
  const { explorer } = new Aquarium(fork, settingsFor(fork));
  explorer.step();
  const miss = (x, y) => explainMiss(explorer, fork.cellAt({ x, y }), questionAt(explorer).answer);
  expect(miss(2, 1)).toBe(
    'From the top, brain holds (1,2) (2,1). A stack gives back what was pushed last: (1,2). Your (2,1) is number 2 in line.',
  );
  expect(miss(4, 1)).toContain('Your (4,1) is not discovered yet');
  expect(miss(0, 0)).toContain('Your (0,0) is coral');
});

test('asking changes nothing, and the answer is where Nemo goes', () => {
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), (maze, algorithm, teleport) => {
      const aquarium = new Aquarium(maze, settingsFor(maze, { algorithm, teleport }));
      while (!aquarium.isOver) {
        const before = snapshotOf(aquarium);
        const question = questionAt(aquarium.explorer);
        expect(snapshotOf(aquarium)).toBe(before);
        aquarium.step();
        if (question)
          expect([question.answer, question.choices.includes(question.answer)]).toEqual([aquarium.explorer.nemo, true]);
      }
    }),
    { ...SEEDED, numRuns: 80 },
  );
});
