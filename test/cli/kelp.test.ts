import { expect, test } from 'vitest';
import { nemo } from '../support/nemo.ts';

const files = { 'marsh.txt': '#######\n#S.~.E#\n#.....#\n#.~~..#\n#######\n' };

test('--symbol gives a symbol a cost, and solve prints the kelp beside the route', () => {
  const { stdout, stderr } = nemo(['solve', 'marsh.txt', '--symbol', '~=7', '--algorithm', 'astar'], { files });
  expect(stdout).toMatch(/^XXXXXXX\nXS.7.EX\nX.\.\.\..X\nX 77 {2}X\nXXXXXXX\n/);
  expect(stderr).toContain('"~" costs 7');
});

test.each(['~=0', '~=10', '~=2.5'])('--symbol %s is refused', (flag) => {
  const { status, stderr } = nemo(['solve', 'marsh.txt', '--symbol', flag], { files });
  expect([status, stderr]).toEqual([2, expect.stringContaining('a cost from 1 to 9')]);
});

test('generate --kelp changes only water', () => {
  const [plain, kelpy] = [[], ['--kelp', '30']].map((flags) => nemo(['generate', '--seed', '5', ...flags]).stdout);
  expect(kelpy).toMatch(/9/);
  expect(kelpy.replace(/[2-9]/g, ' ')).toBe(plain);
});
