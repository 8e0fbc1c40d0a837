import { expect, test } from 'vitest';
import { agreesWith } from '../../src/aquarium/run-scenarios.ts';
import { looksLikeScenarios, readScenarios, requireScenariosFit, scenarioMazes } from '../../src/maze/scenarios.ts';
import { mazeOf } from '../support/mazes.ts';

const map = mazeOf('XXXXX', 'XS  X', 'X  EX', 'XXXXX');
const FILE = 'version 1\n0\tmy maps/pool.map\t5\t4\t2\t1\t1\t2\t1.5\r\n\n0 pool.map 5 4 1 1 1 1 0\n';

test('scenarios are read with their lines, whether tabs or spaces divide them', () => {
  const size = { width: 5, height: 4 };
  expect(readScenarios(FILE)).toMatchObject([
    { line: 2, map: 'my maps/pool.map', ...size, start: { x: 2, y: 1 }, exit: { x: 1, y: 2 }, cost: 1.5 },
    { line: 4, map: 'pool.map', ...size, start: { x: 1, y: 1 }, exit: { x: 1, y: 1 }, cost: 0 },
  ]);
  expect([FILE, 'type octile\nheight 4'].map(looksLikeScenarios)).toEqual([true, false]);
});

test.each([
  ['3.41', 3.41421, true],
  ['3.4', 3.41421, true],
  ['3.41e0', 3.41421, true],
  ['1234.57', 1234.5651, true],
  ['3.40', 3.41421, false],
  ['3.410', 3.41421, false],
  ['3', 3.41421, false],
  ['1.2345e2', 123.46, false],
])('a published cost of %s agrees with %f: %s', (written, cost, agrees) => {
  expect(agreesWith(readScenarios(`0 a.map 5 4 1 1 2 2 ${written}`)[0], cost)).toBe(agrees);
});

test('a scenario’s ends replace the map’s', () => {
  const { start, exits } = scenarioMazes(map)(readScenarios(FILE)[0]);
  expect([start, exits, map.exits]).toEqual([7, [11], [13]]);
});

test.each([
  ['version 1\n', 'The file has no scenarios.'],
  ['version 1\n0 a.map 5 4 1 1 2 2', '2: A scenario has 9 fields, and this line has 8.'],
  ['0 a.map 5 4 1 -1 2 2 1', '1: The start y must be a whole number'],
  ['0 a.map 5 4 1 1 2 2 1,41', '1: The cost must be a number'],
  ['0 a.map 9 9 1 1 2 2 1', 'which is 9 × 9, but this map is 5 × 4.'],
  ['0 a.map 5 4 0 0 5 2 1', '1: The start (0,0) is on a wall.\n1: The exit (5,2) is outside the map.'],
])('%j is refused with the cause', (text, message) => {
  expect(() => requireScenariosFit(map, readScenarios(text))).toThrow(message);
});
