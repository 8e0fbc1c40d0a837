import type { Maze } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { exitDistance } from './exit-distance.ts';
import { costsFor, movesOf, type Search, type SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

/** A*: the cell with the least cost so far plus distance to go is visited first, which gives a cheapest route. */
export function aStar(maze: Maze, options: SearchOptions, recorder: Recorder): Search {
  const moves = movesOf(maze, options);
  const distanceOf = exitDistance(maze, options.diagonal);
  const nemo = recorder.fish(maze.start);
  /** A heap of the cells still to visit. Of two with the same total, the one nearer an exit is the target. */
  const brain = recorder.heap('brain', distanceOf);
  /** Every cell ever pushed, with the cell before it on the cheapest way so far known. */
  const discovered = recorder.tree('discovered');
  const costs = costsFor(maze, options, discovered);
  const travel = new TreeTravel(nemo, discovered);

  costs.set(maze.start, 0);
  discovered.add(maze.start, maze.start);
  brain.push(maze.start, distanceOf(maze.start));

  function update(): State {
    if (brain.isEmpty()) return 'STUCK';
    const cell = brain.peek();
    if (!options.teleport && !travel.isNear(cell)) return travel.retreatToward(cell);

    brain.pop();
    nemo.swimTo(cell);
    if (maze.isExit(cell)) return 'FREEDOM';

    const soFar = costs.of(cell);
    for (const { step, length } of moves.from(cell)) {
      const neighbor = cell + step;
      const cost = soFar + length * maze.costOf(neighbor);
      // Marking on push is not enough here: a cheaper way to a waiting cell can turn up later.
      if (cost >= costs.of(neighbor)) continue;
      costs.set(neighbor, cost);
      discovered.add(neighbor, cell);
      brain.push(neighbor, cost + distanceOf(neighbor));
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => discovered.wayTo(nemo.cell) };
}
