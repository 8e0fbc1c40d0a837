import fc from 'fast-check';
import { EXIT, Maze, WALL } from '../../src/maze/maze.ts';
import { anyMaze } from './mazes.ts';

/** The same grids, with kelp on about half of the water. */
export const anyKelpMaze = anyMaze.chain((maze) => {
  const cost = fc.noBias(fc.integer({ min: -6, max: 9 })).map((roll) => Math.max(1, roll));
  const costs = fc.array(cost, { minLength: maze.cellCount, maxLength: maze.cellCount });
  return costs.map((rolled) => new Maze({ ...maze, costs: Uint8Array.from(rolled) }));
});

/** What the move costs, or undefined if it is none. It shares no code with the searches. */
export function costOfMove({ width, height, tiles, costs }, from, to, diagonal) {
  const isOpen = (x, y) => x >= 0 && x < width && y >= 0 && y < height && tiles[y * width + x] !== WALL;
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (Math.max(across, down) !== 1 || (across === down && !diagonal)) return undefined;
  if (!isOpen(to.x, to.y) || !isOpen(from.x, to.y) || !isOpen(to.x, from.y)) return undefined;
  return (across === down ? Math.SQRT2 : 1) * (costs?.[to.y * width + to.x] ?? 1);
}

/** The least cost from a cell to each other one. It tries every move until none improves anything. */
export function leastCosts(maze, diagonal, start = maze.start) {
  const least = new Array(maze.cellCount).fill(Infinity);
  least[start] = 0;
  for (const improved = [start]; improved.length > 0; ) {
    const cell = improved.shift();
    const from = { x: cell % maze.width, y: Math.floor(cell / maze.width) };
    for (let way = 0; way < 9; way++) {
      const to = { x: from.x + (way % 3) - 1, y: from.y + Math.floor(way / 3) - 1 };
      const [cost, next] = [least[cell] + costOfMove(maze, from, to, diagonal), to.y * maze.width + to.x];
      if (!(cost < least[next] - 1e-9)) continue;
      least[next] = cost;
      improved.push(next);
    }
  }
  return least;
}

/** Null if there is no route. */
export function cheapest(maze, diagonal, start = maze.start) {
  const cost = Math.min(...leastCosts(maze, diagonal, start).filter((_, cell) => maze.tiles[cell] === EXIT));
  return cost === Infinity ? null : cost;
}
