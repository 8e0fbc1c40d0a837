import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { Quiz, questionAt } from '../../src/aquarium/quiz.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { ALGORITHMS } from '../../src/searches/catalogue.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { snapshotOf } from '../support/runs.ts';

const fork = mazeOf('XXXXXXX', 'XS   EX', 'X XXXXX', 'X XXXXX', 'X XXXXX', 'XXXXXXX');

function ticksAsked(maze, options) {
  const aquarium = new Aquarium(maze, settingsFor(maze, options));
  const ticks = [];
  do if (questionAt(aquarium)) ticks.push(aquarium.tick);
  while (aquarium.step());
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
  const aquarium = new Aquarium(fork, settingsFor(fork));
  aquarium.step();
  const miss = (x, y) =>
    aquarium.playback.guide.explainMiss(aquarium.player, fork.cellAt({ x, y }), questionAt(aquarium).answer);
  expect(miss(2, 1)).toBe(
    'From the top, brain holds (1,2) (2,1). A stack gives back what was pushed last: (1,2). Your (2,1) is number 2 in line.',
  );
  expect(miss(4, 1)).toContain('Your (4,1) is not discovered yet');
  expect(miss(0, 0)).toContain('Your (0,0) is coral');
});

test('only the first answer to a question counts', () => {
  const aquarium = new Aquarium(fork, settingsFor(fork));
  const quiz = new Quiz(aquarium);
  expect(quiz.answer(fork.start)).toBe(false);
  aquarium.step();
  const { answer } = quiz.question;
  expect([quiz.answer(fork.start), quiz.answer(answer)]).toEqual([true, false]);
  expect([quiz.score, quiz.miss.answer]).toEqual([{ right: 0, answered: 1 }, answer]);
});

test('asking changes nothing, and the answer is where Nemo goes', () => {
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), (maze, algorithm, teleport) => {
      const aquarium = new Aquarium(maze, settingsFor(maze, { algorithm, teleport }));
      while (!aquarium.isOver) {
        const before = snapshotOf(aquarium);
        const question = questionAt(aquarium);
        expect(snapshotOf(aquarium)).toBe(before);
        aquarium.step();
        if (question)
          expect([question.answer, question.choices.includes(question.answer)]).toEqual([aquarium.player.nemo, true]);
      }
    }),
    { ...SEEDED, numRuns: 80 },
  );
});
