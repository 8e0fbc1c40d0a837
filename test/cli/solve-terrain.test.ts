import { expect, test } from 'vitest';
import { nemo } from '../support/nemo.ts';

const KELP = 'XXXXX\nXS9EX\nX   X\nXXXXX\n';
const MAP = 'type octile\nheight 3\nwidth 4\nmap\n....\n.T..\n....\n';
const scenarios = (...lines) =>
  `version 1\n${lines.map((line) => `0\tpool.map\t4\t3\t${line.replaceAll(' ', '\t')}\n`).join('')}`;
const run = (text, ...flags) =>
  nemo(['solve', 'pool.map', '--scenarios', 'pool.scen', ...flags], { files: { 'pool.map': MAP, 'pool.scen': text } });

test('the summary has the cost, and --diagonal is for the searches that can use it', () => {
  const solve = (...flags) => nemo(['solve', '-', ...flags], { input: KELP });
  expect(JSON.parse(solve('--algorithm', 'bfs', '--json').stdout)).toMatchObject({ routeLength: 2, cost: 10 });
  expect(solve('--algorithm', 'dijkstra', '--diagonal').stdout).toContain('the route takes 2 moves and costs 2.83.');
  expect(solve('--diagonal')).toMatchObject({ status: 2, stderr: expect.stringContaining('"dfs" is four-way') });
  expect(solve('--algorithm', 'jps')).toMatchObject({ status: 2, stderr: expect.stringContaining('kelp') });
});

test('play shows both fish of a two-way search', () => {
  const { stdout } = nemo(['play', '-', '--algorithm', 'bidirectional', '--diagonal', '--sharks', '0'], {
    input: KELP,
  });
  expect(stdout).toMatch(/X@.&X.*FREEDOM/s);
});

test('scenarios that agree are counted, with astar unless another search is named', () => {
  const text = scenarios('0 0 3 2 4.41421', '0 1 2 1 4', '3 0 3 0 0');
  expect(run(text)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^astar .* 3 of 3 scenarios/),
  });
  expect(run(text, '--algorithm', 'jps').stdout).toMatch(/^jps .* 3 of 3 scenarios/);
  expect(JSON.parse(run(scenarios('0 0 3 0 3'), '--json').stdout)).toEqual({ scenarios: 1, agree: 1, pops: 4 });
});

test('a scenario that differs is listed with its line, and one that cannot be run is an error', () => {
  // The second cost is that of cutting two corners.
  const text = scenarios('0 0 3 0 3', '0 1 2 1 2.82843');
  const difference = 'From (0,1) to (2,1) the route costs 4, but the published cost is 2.82843.';
  expect(run(text)).toMatchObject({ status: 1, stdout: expect.stringContaining(`Line 3: ${difference}`) });
  expect(run(text, '--json')).toMatchObject({ status: 1, stderr: `pool.scen:3: ${difference}\n` });
  expect(run(scenarios('1 1 0 0 1'))).toEqual({
    status: 2,
    stdout: '',
    stderr: 'pool.scen:2: The start (1,1) is on a wall.\n',
  });
});
