import { expect, test } from 'vitest';
import { EXAMPLE_DRAFTS, isTaskChanged, newDraft } from '../../../src/ui/robots/drafts/draft.ts';
import { draftForProgram, isNewVersion } from '../../../src/ui/robots/drafts/opened-program.ts';
import { pairUp } from '../../../src/ui/robots/drafts/pairing.ts';

const [HURDLES] = EXAMPLE_DRAFTS;
const OWN = { name: 'a.w', world: { text: '0 0 east 2' }, goal: { text: '1 0 east 2' } };
const MINE = { ...newDraft('robotsim', [OWN]), name: 'mine.p', source: 'move\nturnleft\n' };
const opened = (name, text) => pairUp(HURDLES.setups, [{ name, text, contents: {} }], []).setups;

test.each([
  ['nothing is changed', HURDLES.setups, false],
  ['a world of the user’s is added', opened('mine.w', '0 0 east 2'), false],
  ['a world is opened again as it was', opened('low.w', HURDLES.setups[0].world.text), false],
  ['a world is replaced', opened('low.w', '0 0 east 2'), true],
  ['a goal is replaced', opened('flat.goal.w', '0 0 east 2'), true],
  ['a goal is removed', HURDLES.setups.with(1, { ...HURDLES.setups[1], goal: undefined }), true],
  ['a world is removed', HURDLES.setups.slice(0, 2), true],
])('whether the task is changed when %s', (_, setups, isChanged) => {
  expect(isTaskChanged({ ...HURDLES, setups })).toBe(isChanged);
});

test.each([
  ['a new version', 'mine.p', 'move\nmove\n', MINE, OWN.goal],
  ['another file', 'other.p', MINE.source, MINE, undefined],
  ['another program of the same name', 'mine.p', 'print 1\n', MINE, undefined],
  ['the first program after a starter', 'other.p', 'move\n', newDraft('robotsim', [OWN]), OWN.goal],
  ['the first after an example', 'other.p', 'move\n', { ...HURDLES, setups: [...HURDLES.setups, OWN] }, OWN.goal],
  ['one after a solution’s file', 'other.p', 'move\n', { ...HURDLES, setups: [OWN] }, undefined],
])('the goal that %s gets with the user’s world', (_, name, source, before, goal) => {
  const { setups, chosen } = draftForProgram({ name, source, language: 'robotsim' }, before, []);
  expect(setups[chosen]).toEqual({ ...OWN, goal });
});

test('no example’s solution counts as a new version of another’s', () => {
  for (const before of EXAMPLE_DRAFTS) {
    const versions = EXAMPLE_DRAFTS.filter(({ source }) => isNewVersion({ name: before.name, source }, before));
    expect(versions.map(({ name }) => name)).toEqual([before.name]);
  }
});
