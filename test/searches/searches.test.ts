import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { createRun, solve } from '../../src/index.ts';
import { EXIT, Maze, WALL } from '../../src/maze/maze.ts';
import { ALGORITHMS } from '../../src/searches/catalog.ts';
import { Playback } from '../../src/searches/playback.ts';
import { anyMaze, fewestMoves, mazeOf, SEEDED } from '../support/mazes.ts';
import { anyOrder, snapshotOf, traceOf } from '../support/runs.ts';
import { costOfMove } from '../support/terrain.ts';

const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

describe.each(ALGORITHMS)('%s', (algorithm) => {
  const isMove = (maze, from, to) => costOfMove(maze, from, to, algorithm === 'jps') !== undefined;
  const forAnyRun = (check, numRuns = SEEDED.numRuns) =>
    fc.assert(
      fc.property(anyMaze, anyOrder, fc.boolean(), fc.nat(), (maze, order, teleport, seed) => {
        check(maze, { algorithm, order, teleport, seed });
      }),
      { ...SEEDED, numRuns },
    );

  test('smooth mode never jumps and never enters a wall', () => {
    forAnyRun((maze, options) => {
      const run = createRun(maze, { ...options, teleport: false });
      const wrongTicks = [];
      for (let before = run.position; run.step(); before = run.position) {
        const stays = apart(before, run.position) === 0;
        // With two fish, Nemo also waits for his turn.
        const shouldStay = run.tick === 1 || run.state === 'STUCK' || (algorithm === 'bidirectional' && stays);
        if (shouldStay ? !stays : !isMove(maze, before, run.position)) wrongTicks.push(run.tick);
      }
      expect(wrongTicks).toEqual([]);
    });
  });

  test('teleporting is the smooth run without its BACKTRACK ticks', () => {
    forAnyRun((maze, options) => {
      const smooth = traceOf(maze, { ...options, teleport: false });
      expect(traceOf(maze, { ...options, teleport: true })).toEqual(
        smooth.filter((line) => !line.endsWith('BACKTRACK')),
      );
    });
  });

  test('FREEDOM comes with a route that can be swum, and only the wall follower misses one', () => {
    forAnyRun((maze, options) => {
      const { state, route, routeLength } = solve(maze, options);
      if (algorithm !== 'wall') expect(state).toBe(fewestMoves(maze) === null ? 'STUCK' : 'FREEDOM');
      if (state === 'STUCK') return expect(route).toBeNull();
      expect(route).toHaveLength(routeLength + 1);
      expect(route[0]).toEqual(maze.pointOf(maze.start));
      expect(maze.isExit(maze.cellAt(route.at(-1)))).toBe(true);
      expect(route.slice(1).every((point, i) => isMove(maze, route[i], point))).toBe(true);
    });
  });

  test('stepping back restores the whole state, sharks included, and the run then repeats', () => {
    forAnyRun((maze, options) => {
      const aquarium = new Aquarium(maze, settingsFor(maze, options));
      const seen = [snapshotOf(aquarium)];
      while (aquarium.step()) seen.push(snapshotOf(aquarium));
      const check = () => expect(snapshotOf(aquarium)).toBe(seen[aquarium.tick]);
      // Two back and one forward, so that every tick is both undone and redone.
      while (aquarium.stepBack()) {
        check();
        if (aquarium.stepBack()) aquarium.step();
        check();
      }
      while (aquarium.step()) check();
      expect(solve(maze, options).bites).toBe(aquarium.bites);
    }, 60);
  });
});

test.each(['bfs', 'astar'])('%s routes are shortest', (algorithm) => {
  fc.assert(
    fc.property(anyMaze, anyOrder, (maze, order) => {
      expect(solve(maze, { algorithm, order, teleport: true }).routeLength).toBe(fewestMoves(maze));
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test('smooth bfs swims up to the common ancestor and down to the target', () => {
  const corridor = mazeOf('XXXXXXX', 'X  S EX', 'XXXXXXX');
  expect(traceOf(corridor, { algorithm: 'bfs' }).map((line) => line.replace(/,1 (.).*/, '$1'))).toEqual(
    '3L 2L 3B 4L 3B 2B 1L 2B 3B 4B 5F'.split(' '),
  );
});

test('heap ties go to the smaller distance, then to the earlier push', () => {
  const room = mazeOf('XXXXX', 'XS  X', 'X   X', 'X  EX', 'XXXXX');
  const cells = (order) => traceOf(room, { algorithm: 'astar', order }).map((line) => line.slice(0, 3));
  expect(cells('WENS')).toEqual(['1,1', '2,1', '3,1', '3,2', '3,3']);
  expect(cells('SNEW')).toEqual(['1,1', '1,2', '1,3', '2,3', '3,3']);
});

test('astar pushes a cell again when it finds a shorter way, and pops it only once', () => {
  let stale = 0;
  for (const maze of fc.sample(anyMaze, { ...SEEDED, numRuns: 400 })) {
    const aquarium = new Aquarium(maze, settingsFor(maze, { algorithm: 'astar', teleport: true }));
    const { replayer } = aquarium;
    const popped = [];
    while (aquarium.step()) {
      if (replayer.state !== 'STUCK') popped.push(replayer.nemo);
      stale += [...replayer.frontier.entries()].filter(({ isStale }) => isStale).length;
    }
    expect(new Set(popped).size).toBe(popped.length);
  }
  expect(stale).toBeGreaterThan(0);
});

describe('the wall follower', () => {
  const cells = (maze) => traceOf(maze, { algorithm: 'wall' }).map((line) => line.replace(/ (.).*/, '$1'));

  test('keeps the wall on his right', () => {
    expect(cells(mazeOf('XXXXX', 'XS EX', 'X   X', 'XXXXX'))).toEqual(['1,1L', '1,2L', '2,2L', '3,2L', '3,1F']);
  });

  test('is stuck after one round of the wall, although a route exists', () => {
    const room = mazeOf('XXXXX', 'XS  X', 'X E X', 'X   X', 'XXXXX');
    expect(cells(room).join(' ')).toBe('1,1L 1,2L 1,3L 2,3L 3,3L 3,2L 3,1L 2,1L 1,1B 1,1S');
  });

  test('swims straight to a wall when he starts in open water', () => {
    const room = mazeOf('XXXXXX', 'X    X', 'X  S X', 'XE   X', 'XXXXXX');
    expect(cells(room)).toEqual(['3,2L', '2,2L', '1,2L', '1,3F']);
  });
});

test.each(ALGORITHMS)('the log of %s takes at most 32 bytes a tick, and a tick that only travels 4', (algorithm) => {
  const bytesATick = (width, height, teleport) => {
    // With the exit walled off, every search covers all that it can reach.
    const tiles = new Uint8Array(width * height).fill(WALL, -2 * width).fill(EXIT, -1);
    const playback = new Playback(new Maze({ width, height, tiles, start: 0 }), { algorithm, teleport, order: 'WENS' });
    while (playback.step());
    const { words, details, fractions } = playback.replayer.log;
    const integers = [words, ...details].reduce((sum, log) => sum + log.getSize(), 0);
    return (4 * integers + 8 * fractions.length) / playback.replayer.tick;
  };
  expect(algorithm === 'wall' ? bytesATick(16_000, 4, true) : bytesATick(300, 300, true)).toBeLessThanOrEqual(32);
  if (algorithm === 'bfs') expect(bytesATick(80, 80, false)).toBeLessThan(5);
});
