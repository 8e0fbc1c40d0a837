// How the engine alone grows with ten times the cells, without the start-up that flatters a whole process, and what
// going back costs. Both searches cover the whole grid, since the exit is walled off.
import { createRun, solve } from '../../src/index.ts';
import { Maze, WALL } from '../../src/maze/maze.ts';
import { allowing, atMost, report } from './figures.ts';
import { GRIDS } from './grids.ts';
import { compare, Rounds, timed } from './measure.ts';

const SIDES = [649, 2049];

function sealed(maze) {
  const tiles = maze.tiles.slice();
  for (const offset of [1, maze.width]) tiles[maze.exits[0] - offset] = WALL;
  return new Maze({ ...maze, tiles });
}

function memoryInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function recordedRun(maze, options) {
  const before = memoryInUse();
  const run = createRun(maze, options);
  while (run.step());
  const bytes = memoryInUse() - before;
  const timeToEnd = (move) =>
    timed(() => {
      while (move());
    });
  const passes = new Rounds();
  for (let i = 0; i < 3; i++)
    passes.add({ back: timeToEnd(() => run.stepBack()), forward: timeToEnd(() => run.step()) });
  return { bytes, backCost: passes.ratio('back', 'forward') };
}

const rows = [];
for (const [kind, make] of Object.entries(GRIDS)) {
  const [small, large] = SIDES.map((side) => sealed(make(side)));
  for (const options of [{ algorithm: 'dfs' }, { algorithm: 'bfs', teleport: true }]) {
    const rounds = compare({ small: () => solve(small, options).state, large: () => solve(large, options).state });
    const [before, after] = [recordedRun(small, options), recordedRun(large, options)];
    const name = `\`${options.algorithm}\`, ${kind}`;
    rows.push([
      name,
      allowing(kind === 'open field' ? 20 : undefined, atMost(15, rounds.ratio('large', 'small'))),
      atMost(11, after.bytes / before.bytes),
      atMost(2, after.backCost),
    ]);
  }
}
report(
  [
    `${SIDES[0]}² to ${SIDES[1]}²`,
    'Time (target 15)',
    'Memory, recorded (target 11)',
    'A step back, in steps (target 2)',
  ],
  rows,
);
