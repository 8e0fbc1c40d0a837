import { expect, test } from 'vitest';
import { pairUp } from '../../../src/ui/robots/drafts/pairing.ts';

/** Drops each group of names in turn, and gives `world<goal` for each setup, then the goals that wait. */
function after(...drops) {
  let [setups, waiting] = [[], []];
  for (const names of drops) {
    const files = names
      .split(' ')
      .map((name) => ({ name, text: name, contents: name === 'says.txt' ? { output: [] } : {} }));
    const pairing = pairUp(setups, files, waiting);
    setups = pairing.setups;
    waiting = [...waiting.filter((goal) => !pairing.places.has(goal)), ...pairing.unmatched];
  }
  const pairs = setups.map(({ name, goal }) => (goal ? `${name}<${goal.text}` : name));
  return [...pairs, ...waiting.map(({ name }) => `?${name}`)];
}

test.each([
  [
    ['a.w b.w', 'b.goal.w a.goal.w'],
    ['a.w<a.goal.w', 'b.w<b.goal.w'],
  ],
  [
    ['a.w', 'b.goal.w c.goal.w'],
    ['a.w', '?b.goal.w', '?c.goal.w'],
  ],
  [
    ['b.goal.w', 'a.w b.w'],
    ['a.w', 'b.w<b.goal.w'],
  ],
  [['b.goal.w', 'b.w b_goal.w'], ['b.w<b_goal.w']],
  [['a.w', 'a.w', 'a_end.w'], ['a.w<a_end.w']],
  [
    ['a.w a.goal.w b.w', 'A.w'],
    ['a.w<a.goal.w', 'b.w'],
  ],
  [['a.w a.goal.w', 'a.w says.txt'], ['a.w<says.txt']],
  [
    ['a.w', 'a.w a.w'],
    ['a.w', 'a.w 2'],
  ],
  [
    ['pasted', 'pasted'],
    ['pasted', 'pasted 2'],
  ],
  [['a.w a.klm a.goal.w'], ['a.w<a.goal.w', 'a.klm']],
  [['reach-the-goal.w', 'reach-the-goal.goal.w'], ['reach-the-goal.w<reach-the-goal.goal.w']],
  [['start.w says.txt'], ['start.w<says.txt']],
  [
    ['a.w', 'b.w a.goal.w'],
    ['a.w<a.goal.w', 'b.w'],
  ],
])('dropping %j', (drops, outcome) => {
  expect(after(...drops)).toEqual(outcome);
});
