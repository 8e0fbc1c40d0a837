import { expect, test } from 'vitest';
import { WEST } from '../../src/grid/direction.ts';
import { TestRun } from '../../src/robots/test-run.ts';
import { compareWithGoal, meetsGoal } from '../../src/robots/world/goal.ts';
import { isGoalName, isNamedAfter } from '../../src/robots/worlds/goal-names.ts';
import { readGoal, readWorld, writeWorld } from '../../src/robots/worlds/index.ts';
import { refusal, robotSim, run, start } from './support.ts';

const YARD = 'World 3 2\nRobot 1 2 2 5\nBeepers 3 1 4';

function differences(source, goalText) {
  const [machine, { goal }] = [run(source, YARD), readGoal(goalText)];
  const found = compareWithGoal(machine, goal);
  expect(meetsGoal(machine, goal)).toBe(found.length === 0);
  return found;
}

test('a miss lists the differences', () => {
  expect(
    differences('print 7', 'World 3 2\nRobot 2 2 2 5\nBeepers 1 1 -1\nExpect facing: n\nExpect output: 8'),
  ).toEqual([
    'The robot is at (1,2), but should be at (2,2).',
    'The robot faces east, but should face north.',
    'Output line 1 is "7", but should be "8".',
    '(1,1) has no beepers, but should have infinitely many beepers.',
    '(3,1) has 4 beepers, but should have no beepers.',
  ]);
});

test.each([
  'World 3 2\nRobot 1 2 4 0\nBeepers 3 1 4',
  'KarelWorld\nbeepers 1 3 4',
  'Dimension: (3, 2)\nBeeper: (3, 1); 4',
  'Expect facing: east # the rest is free',
  '# Two lines\r\nEXPECTED OUTPUT –5 \r\nexpect output:  a # b // c',
  '{"dimensions": {"width": 3, "height": 2}, "beepers": [{"x": 3, "y": 1, "count": 4}], "expect": {"facing": "east"}}',
])('%j asks for no more than it says', (goal) => {
  expect(differences('print -5\nprint "a # b // c"', goal)).toEqual([]);
});

test.each([
  ['print 1', 'Output line 2 is missing, but should be "2".'],
  ['print 1; print 2; print ""', 'Output line 3 is "", but should not be there.'],
  ['print 0; print 1; print 2', 'Output line 1 is "0", but should be "1".'],
  ['print 1; print 2; print unset', 'The program did not run to its end.'],
])('%s misses two printed lines', (source, message) => {
  expect(differences(robotSim(source), 'Expect output: 1\nExpect output: 2')).toEqual([message]);
});

test.each([
  [
    'Dimension: (2, 2)\nExpect facng north',
    '2:8: Expected facing or output, but found "facng". Did you mean "facing"?',
  ],
  ['Expect facing: up', '1:16: Expected north, east, south or west, but found "up".'],
  ['Expect facing: n\nExpect facing: s', '2: A goal has only one "Expect facing" line.'],
  ['Expect output: 1\n1 1 wets 8', '2:5: Expected north'],
  ['{"dimensions": {"width": 1, "height": 1}, "expect": {"ouput": []}}', 'Did you mean "output"?'],
])('a slip in %j is refused, not passed over', (text, message) => {
  expect(refusal(() => readGoal(text))).toContain(message);
});

test.each([YARD, 'KarelWorld', '0 0 east 2'])('a goal made from %j is read back, and is still a world', (text) => {
  const expected = { facing: WEST, output: ['20', '', 'Wall: "x" # y', 'Expect facing: north'] };
  const file = writeWorld(readWorld(text).world, expected);
  expect(readGoal(file).goal).toMatchObject(expected);
  expect(readWorld(file).world.width).toBe(readWorld(text).world.width);
});

test('names tell which world a goal is for', () => {
  const goals = ['race.goal.w', 'Race_goal.W', 'goal-race.w', 'race_end.w', 'race.goal (1).w', 'race.goal'];
  expect(goals.filter((goal) => isNamedAfter(goal, 'race.w'))).toEqual(goals);
  expect([isNamedAfter('race.goal.w', 'race.w 2'), isNamedAfter('race.w', 'race.w')]).toEqual([true, false]);
  expect(['goal.w', 'a.goal.klm', 'reach-the-goal.w', 'goalie.w'].filter(isGoalName)).toEqual(['goal.w', 'a.goal.klm']);
});

test.each([
  ['turnleft', 'passed'],
  ['move', 'missed'],
  ['turnleft; move', 'error'],
  ['turnleft; while 1 == 1: { }', 'limit'],
])('the trial of %s has %s, however it is cut up', (source, outcome) => {
  const machine = start(robotSim(source), YARD, { maxSteps: 50, fallback: 'robotsim' });
  const testRun = new TestRun(machine, readGoal('Expect facing: north').goal);
  while (testRun.outcome === 'running') testRun.advance(1);
  expect(testRun.outcome).toBe(outcome);
});
