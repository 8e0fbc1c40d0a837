// How the engine alone grows with ten times the cells, without the start-up that flatters a whole process, and what
// going back costs. Both searches cover the whole grid, since the exit is walled off.
import { createRun, solve } from '../../src/index.ts';
import { Maze, WALL } from '../../src/maze/maze.ts';
import { GRIDS } from './grids.ts';
import { atMost, compare, median, printTable, timed } from './measure.ts';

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
  const passes = { forward: [], back: [] };
  while (run.step());
  const bytes = memoryInUse() - before;
  for (let i = 0; i < 3; i++) {
    passes.back.push(
      timed(() => {
        while (run.stepBack());
      }),
    );
    passes.forward.push(
      timed(() => {
        while (run.step());
      }),
    );
  }
  return { bytes, backCost: median(passes.back) / median(passes.forward) };
}

const rows = [];
for (const [kind, make] of Object.entries(GRIDS)) {
  const [small, large] = SIDES.map((side) => sealed(make(side)));
  for (const options of [{ algorithm: 'dfs' }, { algorithm: 'bfs', teleport: true }]) {
    const times = compare({ small: () => solve(small, options).state, large: () => solve(large, options).state });
    const [before, after] = [recordedRun(small, options), recordedRun(large, options)];
    const name = `\`${options.algorithm}\`, ${kind}`;
    rows.push([
      name,
      atMost(15, times.large / times.small),
      atMost(11, after.bytes / before.bytes),
      atMost(2, after.backCost),
    ]);
  }
}
printTable(
  [`${SIDES[0]}² to ${SIDES[1]}²`, 'Time (target 15)', 'Memory, recorded (target 11)', 'A step back, in steps'],
  rows,
);
