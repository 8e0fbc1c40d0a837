// A list of starts and exits on one map, with diagonals, beside PathFinding.js. A search spoils its grid, so it builds
// one for each scenario, and we build a maze for each. Both end with the route cell by cell.
import PF from 'pathfinding';
import { Random } from '../../src/grid/random.ts';
import { solve } from '../../src/index.ts';
import { WALL } from '../../src/maze/maze.ts';
import { mazeOfScenario } from '../../src/maze/scenarios.ts';
import { MAPS } from './maps.ts';
import { atLeast, compare, milliseconds, printTable } from './measure.ts';

const SCENARIOS = 12;
const ROUNDS = 7;
const diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
const PEERS = {
  astar: () => new PF.AStarFinder({ diagonalMovement, heuristic: PF.Heuristic.octile }),
  dijkstra: () => new PF.DijkstraFinder({ diagonalMovement }),
  jps: () => PF.JumpPointFinder({ diagonalMovement, heuristic: PF.Heuristic.octile }),
};

const ours = (map, scenario, algorithm) =>
  solve(mazeOfScenario(map, scenario), { algorithm, diagonal: true, teleport: true, sharks: 0 });

/** Random pairs of open cells that have a route. */
function scenariosOn(map) {
  const random = new Random(1);
  const anyPoint = () => ({ x: random.below(map.width), y: random.below(map.height) });
  const isOpen = ({ x, y }) => map.tiles[y * map.width + x] !== WALL;
  const scenarios = [];
  while (scenarios.length < SCENARIOS) {
    const scenario = { start: anyPoint(), exit: anyPoint() };
    if (isOpen(scenario.start) && isOpen(scenario.exit) && ours(map, scenario, 'jps').route) scenarios.push(scenario);
  }
  return scenarios;
}

const rows = [];
for (const [kind, make] of Object.entries(MAPS)) {
  const map = make();
  const { width, height, tiles } = map;
  const scenarios = scenariosOn(map);
  const matrix = Array.from({ length: height }, (_, y) =>
    Array.from(tiles.subarray(y * width, (y + 1) * width), (tile) => Number(tile === WALL)),
  );
  for (const [algorithm, finder] of Object.entries(PEERS)) {
    const theirs = ({ start, exit }) =>
      PF.Util.pathLength(finder().findPath(start.x, start.y, exit.x, exit.y, new PF.Grid(matrix)));
    const contenders = {
      ours: () => scenarios.map((scenario) => ours(map, scenario, algorithm).cost.toFixed(4)),
      peer: () => scenarios.map((scenario) => theirs(scenario).toFixed(4)),
    };
    // A shared machine's speed drifts, so the two take turns and the round with the median ratio counts.
    const rounds = Array.from({ length: ROUNDS }, () => compare(contenders, 1));
    const times = rounds.sort((a, b) => a.peer / a.ours - b.peer / b.ours)[ROUNDS >> 1];
    const each = [times.ours, times.peer].map((time) => milliseconds(time / SCENARIOS));
    rows.push([`\`${algorithm}\`, ${kind}`, ...each, atLeast(5, times.peer / times.ours)]);
  }
}
printTable(['A scenario, 512²', 'Ours', 'PathFinding.js', 'Ratio (target 5)'], rows.sort());
