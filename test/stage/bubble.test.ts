import { expect, test } from 'vitest';
import { placeBubble } from '../../src/stage/bubble.ts';

const AREA = { left: 0, top: -0.3, right: 5, bottom: 5 };

test.each([
  ['in the middle', [2.5, 2.5], AREA, ['speech', 2.5, 2]],
  ['in the top row', [2.5, 0.5], AREA, ['hanging', 2.5, 1]],
  ['at the top of a view that is zoomed in', [2.5, 2.5], { ...AREA, top: 2 }, ['hanging', 2.5, 3]],
  ['at the left edge', [0.5, 2.5], AREA, ['speech', 0.64, 2]],
  ['out of view', [9.5, 2.5], AREA, ['speech', 9.5, 2]],
])('the bubble of a speaker %s', (_, [x, y], area, expected) => {
  const placed = [];
  const sprites = { place: ({ name }, tip) => placed.push(name.split(' ')[0], tip.x, tip.y) };
  placeBubble({ area, sprites }, { text: 'Oops!', color: 'ink' }, { x, y, up: 0.5, down: 0.5 }, { size: 1, alpha: 1 });
  expect(placed).toEqual(expected);
});
