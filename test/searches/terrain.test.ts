import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { Breakpoints } from '../../src/aquarium/breakpoints.ts';
import { questionAt } from '../../src/aquarium/question.ts';
import { AquariumSession } from '../../src/aquarium/session.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { createRun, readMaze, solve } from '../../src/index.ts';
import { exampleNamed } from '../../src/maze/examples.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { EXIT, Maze } from '../../src/maze/maze.ts';
import { routeOf } from '../../src/replay/readings.ts';
import { exitDistance } from '../../src/searches/exit-distance.ts';
import { meetingsIn } from '../../src/searches/meeting-wording.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { anyOrder, snapshotOf, traceOf } from '../support/runs.ts';
import { anyKelpMaze, cheapest, costOfMove, leastCosts } from '../support/terrain.ts';

const CHEAPEST = ['dijkstra', 'astar', 'bidirectional', 'jps'];
const example = (name) => readMaze(exampleNamed(name).text).maze;
const watch = (maze, options) => new Aquarium(maze, settingsFor(maze, options));
const openWater = (width, height, start, exit) =>
  new Maze({ width, height, tiles: new Uint8Array(width * height).fill(EXIT, exit, exit + 1), start });

describe.each([...CHEAPEST, 'bfs', 'greedy'])('%s, with kelp and diagonals', (algorithm) => {
  const mazes = algorithm === 'jps' ? anyMaze : fc.oneof(anyMaze, anyKelpMaze);
  const forAnyRun = (numRuns, check) =>
    fc.assert(
      fc.property(mazes, anyOrder, fc.boolean(), fc.boolean(), (maze, order, teleport, wish) => {
        check(maze, { algorithm, order, teleport, diagonal: wish || algorithm === 'jps', sharks: 0 });
      }),
      { ...SEEDED, numRuns },
    );

  test('the route goes from the start to an exit with no gap or cut corner, at the cost that is reported', () => {
    forAnyRun(800, (maze, options) => {
      const { route, cost } = solve(maze, options);
      const least = cheapest(maze, options.diagonal);
      if (least === null) return expect([route, cost]).toEqual([null, null]);
      expect([maze.cellAt(route[0]), maze.isExit(maze.cellAt(route.at(-1)))]).toEqual([maze.start, true]);
      const sum = route.slice(1).reduce((total, to, i) => total + costOfMove(maze, route[i], to, options.diagonal), 0);
      expect(cost).toBeCloseTo(sum, 9);
      if (CHEAPEST.includes(algorithm)) expect(cost).toBeCloseTo(least, 9);
    });
  });

  test('a smooth run only swims, and teleporting leaves out its BACKTRACK ticks', () => {
    forAnyRun(100, (maze, options) => {
      const run = createRun(maze, { ...options, teleport: false });
      for (let before = run.position; run.step(); before = run.position) {
        const stays = maze.cellAt(before) === maze.cellAt(run.position);
        if (!stays && !costOfMove(maze, before, run.position, options.diagonal)) expect.fail(`tick ${run.tick}`);
      }
      const visits = traceOf(maze, { ...options, teleport: false }).filter((line) => !line.endsWith('BACKTRACK'));
      expect(traceOf(maze, { ...options, teleport: true })).toEqual(visits);
    });
  });

  test('a watched run has the same result, can be told in words, and steps back exactly', () => {
    forAnyRun(40, (maze, options) => {
      const aquarium = watch(maze, options);
      const { replayer, playback, settings } = aquarium;
      const view = () =>
        snapshotOf(aquarium) + replayer.sets.map((set) => [...set.cells()].map((cell) => set.costOf(cell)));
      const seen = [];
      do {
        seen.push(view());
        const { choices = [], answer } = questionAt(aquarium) ?? {};
        const misses = choices
          .filter((cell) => cell !== answer)
          .map((cell) => playback.guide.explainWrongGuess(replayer, cell, answer, settings));
        const words = [playback.explainTick(), ...aquarium.lineSteps.map(({ sentence }) => sentence), ...misses].join(
          ' ',
        );
        if (/undefined|NaN|Infinity|\.\d{3}|\(-1/.test(words)) expect.fail(words);
      } while (aquarium.step());
      const { cost, routeLength, pops } = solve(maze, options);
      expect([routeOf(replayer), replayer.pops]).toEqual([cost === null ? null : { cost, moves: routeLength }, pops]);
      while (aquarium.stepBack()) if (view() !== seen[aquarium.tick]) expect.fail(`tick ${aquarium.tick}`);
    });
  });
});

describe.each(CHEAPEST)('%s', (algorithm) => {
  test('takes no diagonal detour on a straight route', () => {
    const anyLine = fc.tuple(fc.nat(8), fc.nat(8), fc.nat(8), fc.boolean(), anyOrder);
    fc.assert(
      fc.property(anyLine, ([line, from, to, isRow, order]) => {
        const [start, exit] = [from, to].map((at) => (isRow ? 9 * line + at : 9 * at + line));
        const { route, cost } = solve(openWater(9, 9, start, exit), { algorithm, order, diagonal: true });
        expect([cost, route.filter(({ x, y }) => (isRow ? y : x) !== line)]).toEqual([Math.abs(to - from), []]);
      }),
      SEEDED,
    );
  });

  test('does not slip between two walls that touch at a corner', () => {
    expect(solve(mazeOf('XXXX', 'XSXX', 'XXEX', 'XXXX'), { algorithm, diagonal: true }).state).toBe('STUCK');
  });

  test('in large caves, visits no cell twice and never takes an equal sum of √2 for a cheaper one', () => {
    for (let seed = 0; seed < 6; seed++) {
      const maze = generateMaze({ kind: 'caves', width: 61, height: 45, seed });
      const aquarium = watch(maze, { algorithm, diagonal: true, teleport: true });
      const { replayer } = aquarium;
      const least = leastCosts(maze, true);
      const visited = [];
      while (aquarium.step()) {
        if (replayer.visitTickOf(replayer.nemo) === replayer.tick) visited.push(replayer.nemo);
        const pushed = new Map();
        for (const { cell, priority } of replayer.tick % 20 === 0 ? replayer.frontier.entries() : []) {
          if (Math.abs(pushed.get(cell) - priority) < 1e-6) expect.fail(`tick ${replayer.tick}`);
          pushed.set(cell, priority);
        }
      }
      expect(routeOf(replayer).cost).toBeCloseTo(cheapest(maze, true), 9);
      if (algorithm !== 'bidirectional') expect(visited).toHaveLength(replayer.pops);
      if (algorithm !== 'jps')
        expect(visited.filter((cell) => Math.abs(replayer.discovered.costOf(cell) - least[cell]) > 1e-5)).toEqual([]);
    }
  });
});

test('across open water A* visits only its route, since all the equal totals are exactly equal', () => {
  const { pops, routeLength } = solve(openWater(400, 150, 0, 59_999), {
    algorithm: 'astar',
    diagonal: true,
    teleport: true,
  });
  expect([pops, routeLength]).toEqual([400, 399]);
});

test('the distance is what the route would cost with no walls or kelp, so it never overestimates', () => {
  fc.assert(
    fc.property(anyKelpMaze, fc.boolean(), fc.nat(), (maze, diagonal, pick) => {
      const cell = pick % maze.cellCount;
      const bare = new Maze({ ...maze, tiles: maze.tiles.map((tile) => tile & EXIT), costs: undefined });
      expect(exitDistance(maze, diagonal)(cell)).toBeCloseTo(cheapest(bare, diagonal, cell), 6);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('the two-way search goes on past its first meeting, and says why', () => {
  const maze = example('first_meeting.txt');
  const aquarium = watch(maze, { algorithm: 'bidirectional', teleport: true });
  while (meetingsIn(aquarium.replayer).length === 0) aquarium.step();
  expect(aquarium.playback.explainTick()).toMatch(/The searches meet at .* but they continue/);
  const [first] = meetingsIn(aquarium.replayer);
  while (aquarium.step());
  expect(routeOf(aquarium.replayer).cost).toBe(cheapest(maze, false));
  expect(first.cost).toBeGreaterThan(cheapest(maze, false));
});

test('a breakpoint pauses once for whichever fish reaches it', () => {
  const aquarium = watch(openWater(9, 1, 0, 8), { algorithm: 'bidirectional', sharks: 0 });
  const breakpoints = new Breakpoints();
  for (const cell of [1, 7]) breakpoints.toggle(cell);
  const reasons = Array.from({ length: 6 }, () => aquarium.step() && breakpoints.reasonToPause(aquarium));
  expect(reasons.filter(Boolean)).toEqual(['Nemo has reached (1,0).', 'Echo has reached (7,0).']);
});

test('recursion enters the first neighbour in the order, where the stack takes the last', () => {
  const corridor = mazeOf('XXXXXXX', 'X  S EX', 'XXXXXXX');
  const cells = (algorithm) =>
    traceOf(corridor, { algorithm })
      .map((line) => line.replace(/,1 (.).*/, '$1'))
      .join(' ');
  expect([cells('recursive'), cells('dfs')]).toEqual(['3L 2L 1L 2B 3B 4L 5F', '3L 4L 5F']);
});

test('recursion goes a million calls deep', () => {
  expect(solve(openWater(1000, 1000, 0, 999_000), { algorithm: 'recursive', sharks: 0 }).routeLength).toBe(999_999);
});

test('jump-point search pops only the start, the turn and the exit, and shows its scans', () => {
  const aquarium = watch(openWater(8, 3, 0, 23), { algorithm: 'jps', teleport: true });
  aquarium.step();
  const scans = aquarium.playback.annotations().scans.filter(({ isSide, isHit }) => isHit || !isSide);
  expect(scans.map(({ from, to, isHit }) => `${from}-${to}${isHit ? '!' : ''}`)).toEqual([
    '0-7',
    '0-16',
    '18-23!',
    '0-18!',
  ]);
  while (aquarium.step());
  expect([aquarium.replayer.pops, routeOf(aquarium.replayer).moves]).toEqual([3, 7]);
});

test('what a search cannot do is refused with the reason', () => {
  const kelp = example('kelp_forest.txt');
  for (const algorithm of ['dfs', 'recursive', 'wall'])
    expect(() => solve(kelp, { algorithm, diagonal: true })).toThrow('four-way');
  expect(() => solve(kelp, { algorithm: 'jps' })).toThrow('cannot go through kelp');
});

test('in the page, diagonals wait for a search that has them, and a maze with kelp still opens under jps', () => {
  const session = new AquariumSession();
  const after = (changes) => session.change(changes) ?? session.settings.diagonal === true;
  const searches = ['jps', 'astar'].map((algorithm) => ({ algorithm }));
  expect([...searches, { diagonal: true }, { algorithm: 'dfs' }, { algorithm: 'bfs' }].map(after)).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  // A whole search, as a stored run gives it, has diagonals only if it says so.
  expect(after({ algorithm: 'bfs', order: 'WENS', teleport: true })).toBe(false);

  const reasons = [];
  session.searchReplaced.listen((reason) => reasons.push(reason));
  session.change({ algorithm: 'jps' });
  session.openExample('kelp_forest.txt');
  expect([session.settings.algorithm, reasons]).toEqual(['astar', [expect.stringContaining('A* runs instead')]]);
  expect(() => session.change({ algorithm: 'jps' })).toThrow(/"Jump points" cannot go through kelp.* Use A\*,/);
});
