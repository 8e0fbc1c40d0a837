import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SKIPPED } from '../../src/aquarium/answer-sheet.ts';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { questionAt, sentenceWithoutAnswer } from '../../src/aquarium/question.ts';
import { Quiz } from '../../src/aquarium/quiz.ts';
import { ScenarioSet } from '../../src/aquarium/scenario-set.ts';
import { AquariumSession } from '../../src/aquarium/session.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { readScenarios } from '../../src/maze/scenarios.ts';
import { ALGORITHMS } from '../../src/searches/catalog.ts';
import { sheetsFromTicks } from '../../src/ui/start/tick-answers.ts';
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
    aquarium.playback.guide.explainWrongGuess(
      aquarium.replayer,
      fork.cellAt({ x, y }),
      questionAt(aquarium).answer,
      aquarium.settings,
    );
  expect(miss(2, 1)).toBe(
    'From the top, brain holds (1,2) (2,1). A stack returns the cell that was pushed last: (1,2). Your answer, (2,1), is number 2 in line.',
  );
  expect(miss(4, 1)).toContain('(4,1), has not been discovered');
  expect(miss(0, 0)).toContain('(0,0), is a wall');
});

test('only the first answer to a question counts', () => {
  const aquarium = new Aquarium(fork, settingsFor(fork));
  const quiz = new Quiz(aquarium);
  expect(quiz.answer(fork.start)).toBe(false);
  aquarium.step();
  const { answer } = quiz.question;
  expect([quiz.answer(fork.start + 1), quiz.answer(answer)]).toEqual([true, false]);
  expect([quiz.score, quiz.miss.answer]).toEqual([{ right: 0, answered: 1, skipped: 0 }, answer]);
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
          expect([question.answer, question.choices.includes(question.answer)]).toEqual([aquarium.replayer.nemo, true]);
      }
    }),
    { ...SEEDED, numRuns: 80 },
  );
});

const comb = mazeOf('XXXXXXXXXXX', 'XS       EX', 'X X X X X X', 'X X X X X X', 'XXXXXXXXXXX');

function predicting(maze, settings = {}) {
  const session = new AquariumSession();
  session.open(maze, 'mine.txt', { sharks: 0, ...settings });
  session.setPredicting(true);
  session.timeline.pauseRules.push(() => session.question !== undefined);
  return session;
}

function settled({ timeline }) {
  while (timeline.isSeeking) timeline.advance(16);
}

function answerNext(session, isRight) {
  if (session.question === undefined) session.timeline.finish();
  settled(session);
  const { question } = session;
  return question && session.quiz.answer(question.choices.find((cell) => (cell === question.answer) === isRight));
}

test('a wall, Nemo’s own cell and a cell out of reach are no answers', () => {
  const session = predicting(comb);
  answerNext(session, true);
  session.timeline.finish();
  const picks = [
    { x: 0, y: 0 },
    { x: 3, y: 1 },
    { x: 1, y: 1 },
    { x: 9, y: 1 },
  ];
  expect(picks.map((point) => session.quiz.answer(comb.cellAt(point)))).toEqual([false, false, false, false]);
  expect(session.quiz.answer(comb.cellAt({ x: 2, y: 1 }))).toBe(true);
});

test('whatever is changed between two questions, each answer counts once and none is skipped', () => {
  const changes = fc.constantFrom(
    (session) => session.change({ teleport: !session.settings.teleport }),
    (session) => session.change({ seed: session.settings.seed + 1 }),
    (session) => session.timeline.seek(0),
    (session) => [false, true].map((isOn) => session.setPredicting(isOn)),
  );
  const moves = fc.array(fc.tuple(fc.boolean(), changes), { maxLength: 12 });
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), moves, (maze, algorithm, moves) => {
      const session = predicting(maze, { algorithm });
      const expected = { right: 0, answered: 0, skipped: 0 };
      for (const [isRight, change] of moves) {
        if (answerNext(session, isRight)) {
          expected.answered++;
          expected.right += Number(isRight);
        }
        change(session);
        settled(session);
        expect(session.quiz.score).toEqual(expected);
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('each search has a score of its own, and another maze has none', () => {
  const session = predicting(comb);
  answerNext(session, false);
  session.change({ order: 'SNEW' });
  expect(session.quiz.score.answered).toBe(0);
  session.change({ order: 'WENS' });
  expect(session.quiz.score.answered).toBe(1);
  session.open(fork, 'other.txt');
  expect(session.quiz.records).toEqual([]);
});

test('another scenario is another document only if the one on show has answers or breakpoints', () => {
  const session = predicting(comb);
  const text = 'version 1\n0 comb 11 5 1 1 9 1 8\n0 comb 11 5 3 1 9 1 6\n';
  const scenarioSet = new ScenarioSet(session, { name: 'comb', draft: comb }, { text, scenarios: readScenarios(text) });
  const staysAfter = (work) => {
    scenarioSet.show(0);
    const { origin } = session;
    work();
    scenarioSet.show(1);
    return session.origin === origin;
  };
  const works = [() => {}, () => answerNext(session, true), () => session.breakpoints.toggle(comb.start)];
  expect(works.map(staysAfter)).toEqual([true, false, false]);
  answerNext(session, true);
  session.startQuizOver();
  expect(scenarioSet.isShown).toBe(true);
});

test('a drag skips exactly the open questions that it passes, and they can still be answered', () => {
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), (maze, algorithm, teleport) => {
      const session = predicting(maze, { algorithm, teleport });
      const asked = ticksAsked(maze, { algorithm, teleport }).length;
      const answered = answerNext(session, true) ? 1 : 0;
      for (const tick of [Infinity, 0, Infinity]) {
        session.timeline.seek(tick);
        settled(session);
      }
      expect(session.quiz.score).toEqual({ right: answered, answered, skipped: asked - answered });
      if (asked === answered) return;
      session.timeline.seek(0);
      settled(session);
      session.quiz.resume(true);
      while (answerNext(session, false));
      expect(session.quiz.score).toEqual({ right: answered, answered: asked, skipped: 0 });
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('skipped questions are counted up to a limit', () => {
  const open = mazeOf(`S${' '.repeat(49)}`, ...Array(40).fill(' '.repeat(50)), `${' '.repeat(49)}E`);
  const session = predicting(open, { algorithm: 'bfs', teleport: true });
  session.timeline.seek(Infinity);
  settled(session);
  expect(session.quiz.score.skipped).toBe(MAX_SKIPPED);
});

test('from any line of a tick, Play and Finish stop at that tick’s question', () => {
  const session = predicting(comb);
  const { timeline } = session;
  timeline.seek(1);
  for (let line = session.aquarium.countLines() - 2; line >= 0; line--) {
    for (const go of ['play', 'finish']) {
      timeline.seek(1, line);
      timeline[go]();
      timeline.advance(1000);
      expect([timeline.tick, session.question !== undefined]).toEqual([1, true]);
    }
  }
});

test('a change of mode during play does not run past a question', () => {
  const session = predicting(mazeOf('XXXXX', 'XE  X', 'XX XX', 'X S X', 'XX XX', 'XXXXX'));
  answerNext(session, true);
  session.timeline.step();
  expect(session.question).toBeUndefined();
  session.timeline.play();
  session.change({ teleport: true });
  session.timeline.advance(1000);
  expect([session.timeline.tick, session.question !== undefined]).toEqual([2, true]);
});

test('the sentence at a question names the answer only among the cells just pushed', () => {
  for (const algorithm of ALGORITHMS) {
    const aquarium = new Aquarium(comb, settingsFor(comb, { algorithm }));
    while (aquarium.step()) {
      if (questionAt(aquarium))
        expect(sentenceWithoutAnswer(aquarium) ?? aquarium.playback.explainTick()).not.toMatch(/target|faces|heads/);
    }
  }
});

test('answers that were stored by tick become the same as if they were given today', () => {
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), (maze, algorithm, teleport) => {
      const session = predicting(maze, { algorithm, teleport });
      const answers = [];
      while (answers.length < 9 && answerNext(session, answers.length % 2 === 0))
        answers.unshift([session.timeline.tick, answers.length % 2 === 0]);
      const { records } = session.quiz;
      const sheets = sheetsFromTicks(answers, maze, session.settings);
      expect(sheets).toEqual(records.map((record) => ({ ...record, isFinished: false })));
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('an example that is chosen again continues its quiz, unless that was started over or renamed', () => {
  const session = predicting(fork);
  const leaveAndReturn = () => ['loops.txt', 'reef.txt'].map((name) => session.openExample(name));
  session.openExample('reef.txt');
  answerNext(session, true);
  session.breakpoints.toggle(session.maze.exits[0]);
  const { origin } = session;
  leaveAndReturn();
  expect([session.quiz.score.right, session.breakpoints.cells.size]).toEqual([1, 1]);
  expect(session.origin).toBe(origin);

  for (const end of [() => session.startQuizOver(), () => session.rename('mine.txt')]) {
    answerNext(session, true);
    const { origin: ended } = session;
    end();
    leaveAndReturn();
    expect(session.quiz.score.answered).toBe(0);
    expect(session.origin).not.toBe(ended);
  }
});
