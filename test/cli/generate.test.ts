import { expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { nemo } from '../support/nemo.ts';

test('it prints the maze of its flags, and nothing else', () => {
  const stdout = writeMaze(generateMaze({ kind: 'wilson', width: 12, height: 7, seed: 9, loops: 20 }));
  const args = 'generate --kind wilson --size 12x7 --seed 9 --loops 20'.split(' ');
  expect(nemo(args)).toEqual({ status: 0, stdout, stderr: '' });
});

test('the default maze can be piped into solve', () => {
  const { stdout, stderr } = nemo(['solve', '-', '--json'], { input: nemo(['generate']).stdout });
  expect(JSON.parse(stdout)).toMatchObject({ state: 'FREEDOM', width: 41, height: 21 });
  expect(stderr).toBe('');
});

test.each([
  ['--size 20', /as in 31x15/],
  ['--size 3x3', /too small/],
  ['--size 20000x5', /16,384/],
  ['--kind spiral', /backtracker, prim/],
  ['--loops 101', /0 to 100/],
])('%s is bad usage', (flags, message) => {
  expect(nemo(['generate', ...flags.split(' ')])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
