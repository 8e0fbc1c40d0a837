import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { pictureOf, speechOf } from '../../src/aquarium/frame.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { SharkHistory } from '../../src/aquarium/shark-history.ts';
import { interactionsOf, moveSharks, placeSharks, sharkHeading } from '../../src/aquarium/sharks.ts';
import { createRun, solve } from '../../src/index.ts';
import { EXIT, Maze } from '../../src/maze/maze.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { anyOrder } from '../support/runs.ts';

const room = mazeOf('XXXXXX', 'XS   X', 'X    X', 'X   EX', 'XXXXXX');
const field = (side) =>
  new Maze({ width: side, height: side, start: 0, tiles: new Uint8Array(side * side).fill(EXIT, -1) });

test('the default shrinks to fit, and asking for too many names the most', () => {
  expect(createRun(room).sharks()).toHaveLength(3);
  expect(createRun(mazeOf('XXXX', 'XSEX', 'XXXX')).sharks()).toHaveLength(1);
  expect(() => createRun(room, { sharks: 7 })).toThrow('from 0 to 6');
  expect(() => createRun(field(100), { sharks: 1001 })).toThrow('from 0 to 1,000');
});

test('sharks start off the start, swim a cell at most, and bite when they share Nemo’s cell', () => {
  fc.assert(
    fc.property(anyMaze, anyOrder, fc.nat(), (maze, order, seed) => {
      const run = createRun(maze, { order, seed });
      expect(run.sharks()).not.toContainEqual(run.position);
      let bites = 0;
      for (let before = run.sharks(); run.step(); before = run.sharks()) {
        for (const [i, { x, y }] of run.sharks().entries()) {
          if (maze.isWall({ x, y }) || Math.abs(x - before[i].x) + Math.abs(y - before[i].y) > 1) expect.fail('a jump');
          if (x === run.position.x && y === run.position.y) bites++;
        }
      }
      expect(run.bites).toBe(bites);
      expect(run.tick).toBe(solve(maze, { order, sharks: 0 }).ticks);
    }),
    SEEDED,
  );
});

test('each direction is drawn about as often as the others', () => {
  const maze = field(3);
  const counts = new Map();
  for (let tick = 1; tick <= 200; tick++) {
    const sharks = new Int32Array(40).fill(4);
    moveSharks(maze, sharks, 5, tick);
    for (const cell of sharks) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual([1, 3, 5, 7]);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('a shark faces the way that it moves', () => {
  const maze = field(3);
  const sharks = new Int32Array(40).fill(4);
  moveSharks(maze, sharks, 5, 9);
  expect([...sharks]).toEqual(Array.from(sharks, (_, i) => maze.neighbor(4, sharkHeading(5, 9, i))));
});

test('those in Nemo’s cell attack, those that share another greet, and the rest are alone', () => {
  expect(interactionsOf(Int32Array.of(4, 4, 7, 7, 9), 4)).toEqual(['ATTACK', 'ATTACK', 'GREET', 'GREET', 'ALONE']);
});

test.each([3, 100])('the history gives the same places for %i sharks, asked in any order', (count) => {
  const maze = field(30);
  const sharks = placeSharks(maze, count, 9);
  const truth = [sharks.join()];
  for (let tick = 1; tick <= 900; tick++) {
    moveSharks(maze, sharks, 9, tick);
    truth.push(sharks.join());
  }
  const history = new SharkHistory(maze, count, 9);
  const backward = [...truth.keys()].reverse();
  for (const tick of [...fc.sample(fc.nat(900), SEEDED), ...backward])
    expect(history.at(tick).join()).toBe(truth[tick]);
});

// Shared links hold only the seed, so the sharks that it gives are part of their format.
test('a seed gives the same sharks in every release', () => {
  const aquarium = new Aquarium(room, settingsFor(room, { sharks: 6, seed: 7 }));
  for (let i = 0; i < 3; i++) aquarium.step();
  expect([...pictureOf(aquarium), ...speechOf(aquarium)].join('\n')).toMatchInlineSnapshot(`
    "XXXXXX
    XS  SX
    XS  SX
    X@ 2 X
    XXXXXX
    Nemo: Looking for the way out.
    Shark 0: Nice fins, friend.
    Shark 1: Cruising.
    Shark 2: Nice fins, friend.
    Shark 3: Cruising.
    Shark 4: Cruising.
    Shark 5: Cruising."
  `);
});

test('a picture shows kelp only when it is given a symbol for it', () => {
  const maze = mazeOf('XXXXXX', 'XS59EX', 'XXXXXX');
  const aquarium = new Aquarium(maze, settingsFor(maze, { sharks: 0 }));
  expect(pictureOf(aquarium)[1]).toBe('X@   X');
  expect(pictureOf(aquarium, undefined, '~')[1]).toBe('X@~~ X');
});
