// From a grid in memory to a route of points, beside PathFinding.js and EasyStar. Each starts from its own kind of
// grid, and all building from there on is timed.
import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import { createRun, solve } from '../../src/index.ts';
import { Maze, WALL } from '../../src/maze/maze.ts';
import { GRIDS, SIDES } from './grids.ts';
import { atLeast, compare, milliseconds, printTable } from './measure.ts';

function contenders(maze) {
  const { width, height, tiles } = maze;
  const matrix = Array.from({ length: height }, (_, y) =>
    Array.from(tiles.subarray(y * width, (y + 1) * width), (tile) => Number(tile === WALL)),
  );
  const ends = [1, 1, width - 2, height - 2];
  const options = (algorithm) => ({ algorithm, teleport: true, sharks: 0 });
  return {
    ours: (algorithm) => () => solve(new Maze(maze), options(algorithm)).route.length,
    recorded: (algorithm) => () => {
      const run = createRun(new Maze(maze), options(algorithm));
      while (run.step());
      return run.backtrack().length;
    },
    pathFinding: (Finder) => () => new Finder().findPath(...ends, new PF.Grid(matrix)).length,
    easyStar() {
      const finder = new EasyStar.js();
      let length = 0;
      finder.setGrid(matrix);
      finder.setAcceptableTiles([0]);
      finder.enableSync();
      finder.findPath(...ends, (path) => {
        length = path.length;
      });
      finder.calculate();
      return length;
    },
  };
}

const [bfsRows, astarRows] = [[], []];
for (const [kind, make] of Object.entries(GRIDS)) {
  for (const side of SIDES) {
    const { ours, recorded, pathFinding, easyStar } = contenders(make(side));
    const rounds = side < 1000 ? 15 : 5;
    const name = `${kind} ${side}²`;
    const bfs = compare(
      { ours: ours('bfs'), recorded: recorded('bfs'), peer: pathFinding(PF.BreadthFirstFinder) },
      rounds,
    );
    bfsRows.push([
      name,
      milliseconds(bfs.ours),
      milliseconds(bfs.peer),
      atLeast(6, bfs.peer / bfs.ours),
      atLeast(4, bfs.peer / bfs.recorded),
    ]);
    const astar = compare({ ours: ours('astar'), peer: pathFinding(PF.AStarFinder), easyStar }, rounds);
    astarRows.push([
      name,
      ...[astar.ours, astar.peer].map(milliseconds),
      atLeast(3, astar.peer / astar.ours),
      milliseconds(astar.easyStar),
      atLeast(3, astar.easyStar / astar.ours),
    ]);
  }
}
printTable(['`bfs`', 'Ours', 'PathFinding.js', 'Ratio (target 6)', 'Watched (target 4)'], bfsRows);
printTable(['`astar`', 'Ours', 'PathFinding.js', 'Ratio (target 3)', 'EasyStar', 'Ratio (target 3)'], astarRows);
