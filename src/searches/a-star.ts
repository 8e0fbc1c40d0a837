import { type Maze, NO_CELL } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { exitDistance } from './exit-distance.ts';
import { directionsOf, type Search, type SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

/** A*: the cell with the least moves so far plus distance to go is visited first, which gives a shortest route. */
export function aStar(maze: Maze, { order, teleport }: SearchOptions, recorder: Recorder): Search {
  const directions = directionsOf(order);
  const distanceOf = exitDistance(maze);
  const nemo = recorder.fish(maze.start);
  /** A heap of the cells still to visit. Of two with the same total, the one nearer an exit is the target. */
  const brain = recorder.heap('brain', distanceOf);
  /** Every cell ever pushed, with the cell before it on the shortest way so far known. */
  const discovered = recorder.tree('discovered');
  const travel = new TreeTravel(nemo, discovered);

  discovered.add(maze.start, maze.start);
  brain.push(maze.start, distanceOf(maze.start));

  function update(): State {
    if (brain.isEmpty()) return 'STUCK';
    const cell = brain.peek();
    if (!teleport && !travel.isNear(cell)) return travel.retreatTowards(cell);

    brain.pop();
    nemo.swimTo(cell);
    if (maze.isExit(cell)) return 'FREEDOM';

    const moves = discovered.depthOf(cell) + 1;
    for (const direction of directions) {
      const neighbour = maze.neighbour(cell, direction);
      // Marking on push is not enough here: a shorter way to a waiting cell can turn up later.
      if (neighbour === NO_CELL || (discovered.has(neighbour) && discovered.depthOf(neighbour) <= moves)) continue;
      discovered.add(neighbour, cell);
      brain.push(neighbour, moves + distanceOf(neighbour));
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => discovered.wayTo(nemo.cell) };
}
