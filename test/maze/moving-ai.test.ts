import { expect, test } from 'vitest';
import { drawn, failure, lines, placesOf } from './support.ts';

const map = (height, width, ...rows) => lines('type octile', `height ${height}`, `width ${width}`, 'map', ...rows);
const ENDS = { start: { x: 0, y: 0 }, exit: { x: 3, y: 1 } };

test('ground and swamp are floor, and the four obstacles are wall', () => {
  expect(drawn(map(2, 4, '.GS@', 'OTW.'), ENDS)).toEqual(['S  X', 'XXXE']);
});

test('the ends are never guessed', () => {
  expect(failure(map(2, 4, '.GS@', 'OTW.'))).toMatchObject({
    format: 'Moving AI',
    questions: [{ about: 'start' }, { about: 'exit' }],
  });
});

test.each([
  ['a missing row', map(3, 4, '....', '....'), ['2']],
  ['a short row', map(2, 4, '....', '...'), ['6:4']],
  ['a stray', map(2, 4, '..#.', '....'), ['5:3']],
  ['a width that is no number', map(2, 'four', '....', '....'), ['3']],
])('%s is an error with its place', (_, text, places) => {
  expect(placesOf(text, ENDS)).toEqual(places);
});

test('the limits are judged from the header', () => {
  expect(failure(map(3000, 3000, '.')).message).toContain('5,000,000 cells');
});
