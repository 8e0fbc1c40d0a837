import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsFrom, lostItems } from '../../src/lessons/board.ts';
import { LESSONS } from '../../src/lessons/catalog.ts';
import { aquariumOf, mazeQuestions } from '../../src/lessons/maze-questions.ts';
import { PointerActivity } from '../../src/lessons/pointer-activity.ts';
import { removalQuestions } from '../../src/lessons/removal-questions.ts';
import { LessonRunner } from '../../src/lessons/runner.ts';
import { routeOf } from '../../src/replay/readings.ts';

const stepOf = (id, index) => LESSONS.find((lesson) => lesson.id === id).steps[index];
const STEPS = LESSONS.flatMap(({ steps }) => steps);
const answers = (questions) => questions.map(({ choices }) => choices.find(({ isRight }) => isRight).label);

function followHints(activity) {
  for (let moves = 0; moves < 20 && !activity.isDone; moves++) {
    activity.hint();
    const [, variable, node, target] = /^Point (?:`(\w+)`|(\w+)’s `next`) to (\w+)/.exec(activity.feedback.text) ?? [];
    if (target) activity.assign(variable ?? node, target);
    else activity.undo();
  }
}

test('an insert in the wrong order loses the rest of the list, and must be undone', () => {
  const activity = new PointerActivity(stepOf('list', 1));
  activity.assign('kelp', 'eel');
  expect(activity.feedback.text).toMatch(/only pointer to crab, so crab and pearl are lost/);
  activity.assign('eel', 'crab');
  expect([activity.isDone, activity.code]).toEqual([false, ['head.next = newNode']]);

  activity.undo();
  activity.assign('eel', 'crab');
  activity.assign('kelp', 'eel');
  expect([activity.isDone, activity.code]).toEqual([true, ['newNode.next = head.next', 'head.next = newNode']]);
  expect(itemsFrom(activity.picture, 'head')).toEqual(['kelp', 'eel', 'crab', 'pearl']);
});

test('a delete that keeps no pointer is a leak, and a link backward is a cycle', () => {
  const activity = new PointerActivity(stepOf('list', 3));
  activity.assign('kelp', 'crab');
  expect(activity.feedback.text).toMatch(/eel is lost.*memory leak/);
  activity.undo();
  activity.assign('crab', 'ray');
  expect([activity.isBroken, activity.feedback.text]).toEqual([true, expect.stringContaining('never end')]);
});

test('after any moves, the hints finish a step with no node lost', () => {
  const steps = STEPS.filter(({ kind }) => kind === 'pointers');
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 });
  const property = fc.property(fc.constantFrom(...steps), moves, (step, picks) => {
    const activity = new PointerActivity(step);
    const { items, variables } = activity.picture;
    const pointers = [...variables, ...items];
    for (const [from, to] of picks) activity.assign(pointers[from % pointers.length], items[to % items.length]);
    followHints(activity);
    expect([activity.isDone, lostItems(activity.picture)]).toEqual([true, []]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the right answers are those of the real structures and searches', () => {
  const all = (id) =>
    LESSONS.find((lesson) => lesson.id === id).steps.flatMap((step) =>
      step.kind === 'pointers' ? [] : answers(step.kind === 'maze' ? mazeQuestions(step) : removalQuestions(step)),
    );
  expect(all('stack')).toEqual(['eel', 'pearl', 'eel', 'kelp']);
  expect(all('depth-first').slice(0, -1).join(' ')).toBe('(3,2) (3,3) west east no more (4,3) (2,3) (4,1)');
  expect(all('backtracking').slice(1, -1).join(' ')).toBe('(3,3) (2,3) (3,3) (3,2) (3,1) (4,1)');
  expect(all('queue').filter((label) => label.length < 6)).toEqual(['kelp', 'eel', '(2,1)', '(1,2)', '(3,1)', '(1,3)']);
});

test('the routes are as long as the lesson on queues says', () => {
  const movesOf = ({ run, questions }) => routeOf(aquariumOf(run, questions.at(-1).tick).replayer).moves;
  expect([1, 2].map((index) => movesOf(stepOf('queue', index)))).toEqual([9, 3]);
});

test('every lesson can be finished, a wrong answer never advances it, and it reopens where it was left', () => {
  const finished = new Map();
  const runner = new LessonRunner({ read: (id) => finished.get(id) ?? 0, write: (id, n) => finished.set(id, n) });
  for (const lesson of LESSONS) {
    for (const index of lesson.steps.keys()) {
      runner.open(lesson);
      const { activity, stepIndex } = runner;
      expect(stepIndex).toBe(index);
      if (activity instanceof PointerActivity) followHints(activity);
      for (const question of activity.questions ?? []) {
        const { choices } = question;
        expect(choices.filter(({ isRight }) => isRight)).toHaveLength(1);
        expect(new Set(choices.map(({ label }) => label)).size).toBe(choices.length);
        for (const wrong of choices.filter(({ isRight }) => !isRight)) activity.answer(wrong);
        expect([activity.question, activity.feedback.mood]).toEqual([question, 'bad']);
        activity.answer(choices.find(({ isRight }) => isRight));
      }
      runner.noteProgress();
    }
    expect(runner.isLessonDone).toBe(true);
  }
});
