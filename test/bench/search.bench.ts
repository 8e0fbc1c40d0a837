// From a grid in memory to a route of points, beside PathFinding.js and EasyStar. Each starts from its own kind of
// grid, and all building from there on is timed.
import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { createRun, solve } from '../../src/index.ts';
import { Maze, WALL } from '../../src/maze/maze.ts';
import { wayBack } from '../../src/replay/readings.ts';
import { allowing, atLeast, milliseconds, report } from './figures.ts';
import { GRIDS, SIDES } from './grids.ts';
import { compare } from './measure.ts';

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
    /** It reads no route, so it is handed the length that the others must agree on. */
    stepped: (algorithm, routeLength) => () => {
      const run = createRun(new Maze(maze), options(algorithm));
      while (run.step());
      return run.isOver && routeLength;
    },
    shown: (algorithm) => () => {
      const aquarium = new Aquarium(new Maze(maze), settingsFor(maze, options(algorithm)));
      while (aquarium.step()) if (aquarium.tick % 64 === 0) aquarium.catchUp();
      return wayBack(aquarium.replayer).getSize();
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

const EASYSTAR_BOUNDS = { 'perfect maze 513²': 1.5 };
const [bfsRows, watchedRows, astarRows] = [[], [], []];
for (const [kind, make] of Object.entries(GRIDS)) {
  for (const side of SIDES) {
    const { ours, recorded, stepped, shown, pathFinding, easyStar } = contenders(make(side));
    const name = `${kind} ${side}²`;
    const bfs = compare({
      ours: ours('bfs'),
      stepped: stepped('bfs', ours('bfs')()),
      recorded: recorded('bfs'),
      shown: shown('bfs'),
      peer: pathFinding(PF.BreadthFirstFinder),
    });
    bfsRows.push([
      name,
      milliseconds(bfs.time('ours')),
      milliseconds(bfs.time('peer')),
      allowing(kind === 'open field' ? 4.5 : undefined, atLeast(6, bfs.ratio('peer', 'ours'))),
    ]);
    const [unread, withRoute, whole] = ['stepped', 'recorded', 'shown'].map((kind) => bfs.ratio('peer', kind));
    watchedRows.push([
      name,
      `${unread.toFixed(1)}×`,
      allowing(2, atLeast(side === 1025 ? 5 : 4, withRoute)),
      `${whole.toFixed(1)}×`,
    ]);
    const astar = compare({ ours: ours('astar'), peer: pathFinding(PF.AStarFinder), easyStar });
    const against = (peer, bound) => [
      milliseconds(astar.time(peer)),
      allowing(bound, atLeast(3, astar.ratio(peer, 'ours'))),
    ];
    astarRows.push([
      name,
      milliseconds(astar.time('ours')),
      ...against('peer'),
      ...against('easyStar', EASYSTAR_BOUNDS[name]),
    ]);
  }
}
report(['`bfs`', 'Ours', 'PathFinding.js', 'Unwatched (target 6)'], bfsRows);
report(
  ['Watched `bfs`', 'Steps alone', 'With the route (target 4, and 5 at 1025²)', 'With every replica'],
  watchedRows,
);
report(['`astar`', 'Ours', 'PathFinding.js', 'Ratio (target 3)', 'EasyStar', 'To EasyStar (target 3)'], astarRows);
