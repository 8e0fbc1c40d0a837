import { createHash } from 'node:crypto';
import { Random } from '../../src/grid/random.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { EXIT, Maze, OPEN, WALL } from '../../src/maze/maze.ts';
import { mazeOf } from '../support/mazes.ts';

/** A* has to come back out of the pocket, and finds shorter ways to cells that are waiting. */
const POCKET = mazeOf('XXXXXXXXXX', 'X        X', 'X  XXXX  X', 'XS    X  X', 'X     X EX', 'X     X  X', 'XXXXXXXXXX');

/** Scattered walls give loops, sealed parts and open water, which the generators' corridors do not. */
function scattered(seed) {
  const random = new Random(seed);
  const [width, height] = [4 + random.below(9), 3 + random.below(8)];
  const tiles = Uint8Array.from({ length: width * height }, () => (random.below(10) < seed % 4 ? WALL : OPEN));
  const start = random.below(tiles.length);
  for (let exits = seed % 7 === 0 ? 10 : 1; exits > 0; exits--) {
    tiles[(start + 1 + random.below(tiles.length - 1)) % tiles.length] = EXIT;
  }
  tiles[start] = OPEN;
  return new Maze({ width, height, tiles, start });
}

const MAZES = [
  POCKET,
  ...['backtracker', 'prim', 'caves'].map((kind, seed) =>
    generateMaze({ kind, width: 15, height: 11, loops: 15, seed }),
  ),
  ...Array.from({ length: 30 }, (_, seed) => scattered(seed)),
];

/** One search and mode on every maze, with other orders and sharks from one to the next. */
export function seededRuns(algorithm, teleport) {
  const orders = ['WENS', 'NESW', 'SEWN', 'EWSN'];
  return MAZES.map((maze, seed) => [maze, { algorithm, teleport, order: orders[seed % 4], sharks: seed % 4, seed }]);
}

export const digestOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

/** All that the library shows of a run: its result, and each tick forward and then backward. */
export function libraryView({ createRun, solve }, maze, options) {
  const run = createRun(maze, options);
  const seen = [];
  for (const move of [run.step, run.stepBack]) {
    do seen.push([{ ...run }, run.brain(), run.backtrack(), run.discovered(), run.sharks()]);
    while (move());
  }
  // The first release had no cost.
  const { cost: _, ...result } = solve(maze, options);
  return [result, seen];
}
