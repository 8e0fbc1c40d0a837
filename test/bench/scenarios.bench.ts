// A list of starts and exits on one map, with diagonals, beside PathFinding.js. A search spoils its grid, so it builds
// one for each scenario, and we build a maze for each. Both end with the route cell by cell.
import PF from 'pathfinding';
import { Random } from '../../src/grid/random.ts';
import { solve } from '../../src/index.ts';
import { WALL } from '../../src/maze/maze.ts';
import { scenarioMazes } from '../../src/maze/scenarios.ts';
import { allowing, atLeast, milliseconds, report } from './figures.ts';
import { MAPS } from './maps.ts';
import { compare } from './measure.ts';

const SCENARIOS = 12;
const diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
const PEERS = {
  astar: () => new PF.AStarFinder({ diagonalMovement, heuristic: PF.Heuristic.octile }),
  dijkstra: () => new PF.DijkstraFinder({ diagonalMovement }),
  jps: () => PF.JumpPointFinder({ diagonalMovement, heuristic: PF.Heuristic.octile }),
};

const ours = (maze, algorithm) => solve(maze, { algorithm, diagonal: true, teleport: true, sharks: 0 });

/** Random pairs of open cells that have a route. */
function scenariosOn(map, mazeOf) {
  const random = new Random(1);
  const anyPoint = () => ({ x: random.below(map.width), y: random.below(map.height) });
  const isOpen = ({ x, y }) => map.tiles[y * map.width + x] !== WALL;
  const scenarios = [];
  while (scenarios.length < SCENARIOS) {
    const scenario = { start: anyPoint(), exit: anyPoint() };
    if (isOpen(scenario.start) && isOpen(scenario.exit) && ours(mazeOf(scenario), 'jps').route)
      scenarios.push(scenario);
  }
  return scenarios;
}

const BOUNDS = {
  astar: { 'corridors of 15': 3 },
  dijkstra: { '20% scattered walls': 3, 'corridors of 15': 3, 'rooms of 32': 3 },
  jps: {},
};
const rows = [];
for (const [kind, make] of Object.entries(MAPS)) {
  const map = make();
  const { width, height, tiles } = map;
  const mazeOf = scenarioMazes(map);
  const scenarios = scenariosOn(map, mazeOf);
  const matrix = Array.from({ length: height }, (_, y) =>
    Array.from(tiles.subarray(y * width, (y + 1) * width), (tile) => Number(tile === WALL)),
  );
  for (const [algorithm, finder] of Object.entries(PEERS)) {
    const theirs = ({ start, exit }) =>
      PF.Util.pathLength(finder().findPath(start.x, start.y, exit.x, exit.y, new PF.Grid(matrix)));
    const rounds = compare({
      ours: () => scenarios.map((scenario) => ours(mazeOf(scenario), algorithm).cost.toFixed(4)),
      peer: () => scenarios.map((scenario) => theirs(scenario).toFixed(4)),
    });
    const each = ['ours', 'peer'].map((name) => milliseconds(rounds.time(name) / SCENARIOS));
    const ratio = allowing(BOUNDS[algorithm][kind], atLeast(5, rounds.ratio('peer', 'ours')));
    rows.push([`\`${algorithm}\`, ${kind}`, ...each, ratio]);
  }
}
report(['A scenario, 512²', 'Ours', 'PathFinding.js', 'Ratio (target 5)'], rows.sort());
