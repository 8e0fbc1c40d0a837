import { expect, test } from 'vitest';
import { OUR_STARTER, warnOfLostChanges, whatToHandIn } from '../../src/exercises/nemo/hand-in.ts';
import { STARTER } from '../../src/exercises/nemo/starter.ts';

const changed = (files, names) => files.map((file) => (names.includes(file.name) ? { ...file, text: 'mine' } : file));
const namesIn = (text) => text.match(/\w+\.(h|cpp)\b/g).sort();

test('the starter’s README asks for exactly the files that count', () => {
  const [request] = STARTER['README.md'].match(/\*\*Hand in.*/);
  expect(namesIn(request)).toEqual(namesIn(whatToHandIn(OUR_STARTER)));
  expect(warnOfLostChanges(changed(OUR_STARTER, namesIn(request)))).toBeUndefined();
});

test('warns of a change to the rest of our starter', () => {
  expect(namesIn(warnOfLostChanges(changed(OUR_STARTER, ['aquarium.h', 'point.h'])))).toEqual(['aquarium.h']);
});

test('a comment is no change, so an earlier release’s starter is still ours', () => {
  const earlier = OUR_STARTER.map(({ name, text }) => ({ name, text: name === 'game.h' ? `// Old\n${text}` : text }));
  expect(warnOfLostChanges(earlier)).toBeUndefined();
});

test('compares another starter with what it began as, and not with ours', () => {
  const theirs = OUR_STARTER.map(({ name, text }) => ({ name, text: `${text}int ofAnotherCourse;` }));
  expect(warnOfLostChanges(theirs)).toBeUndefined();
  expect(namesIn(warnOfLostChanges(changed(theirs, ['actor.h', 'list.h']), theirs))).toEqual(['actor.h']);
});
