import { expect, test } from 'vitest';
import { headlineOf } from '../../src/grading/failure-text.ts';

const place = { file: 'player.cpp', line: 135 };

test.each([
  [{ part: 'smooth', fault: 'mode', place }, 'Nemo teleports, but should swim back (player.cpp, line 135)'],
  [{ part: 'teleport', fault: 'mode' }, 'Nemo swims back, but should teleport'],
  [
    { part: 'smooth', fault: 'idle', place, tick: 4 },
    'Search, smooth: Nemo does not move (player.cpp, line 135, tick 4)',
  ],
  [{ part: 'list', fault: 'wrong-result' }, 'List: wrong result'],
])('a headline says in plain words what went wrong, and where (%#)', (failure, headline) => {
  expect(headlineOf({ message: '', exhibits: [], ...failure })).toBe(headline);
});
