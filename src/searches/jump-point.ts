import { CostTable } from '../collections/cost-table.ts';
import type { Maze } from '../maze/maze.ts';
import { cellsAlong } from '../maze/moves.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { exitDistance } from './exit-distance.ts';
import { JumpScanner } from './jump-scanner.ts';
import { LineTravel } from './line-travel.ts';
import { movesOf, type Search, type SearchOptions } from './search.ts';

/**
 * Jump-point search: A*, but what it pushes is not each neighbor, only the next cell on a line where a route may turn.
 */
export function jumpPoint(maze: Maze, { order, teleport }: SearchOptions, recorder: Recorder): Search {
  const scanner = new JumpScanner(maze, movesOf(maze, { order, diagonal: true }));
  const distanceOf = exitDistance(maze, true);
  const nemo = recorder.fish(maze.start);
  /** A heap of the jump points still to visit, by cost so far plus distance. */
  const brain = recorder.heap('brain', distanceOf);
  /** Every jump point ever pushed, with the one that it was seen from. */
  const discovered = recorder.tree('discovered');
  const costs = new CostTable(maze.cellCount);
  const travel = new LineTravel(maze, nemo, discovered);

  costs.set(maze.start, 0);
  discovered.add(maze.start, maze.start);
  brain.push(maze.start, distanceOf(maze.start));

  function update(): State {
    if (brain.isEmpty()) return 'STUCK';
    const cell = brain.peek();
    if (!teleport && !travel.isNear(cell)) return travel.swimOn();

    brain.pop();
    nemo.swimTo(cell);
    if (maze.isExit(cell)) return 'FREEDOM';

    for (const way of scanner.waysOn(cell, discovered.parentOf(cell))) {
      const moves = scanner.scan(cell, way);
      if (moves <= 0) continue;
      const point = cell + moves * way.step;
      const cost = costs.of(cell) + moves * way.length;
      if (cost >= costs.of(point)) continue;
      costs.set(point, cost);
      discovered.add(point, cell);
      brain.push(point, cost + distanceOf(point));
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => [...cellsAlong(maze, discovered.wayTo(nemo.cell))] };
}
