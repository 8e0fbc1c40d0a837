import type { Maze } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { exitDistance } from './exit-distance.ts';
import { movesOf, type Search, type SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

/** Greedy search: the cell that looks closest to an exit is visited first, however long the way to it was. */
export function greedy(maze: Maze, options: SearchOptions, recorder: Recorder): Search {
  const moves = movesOf(maze, options);
  const distanceOf = exitDistance(maze, options.diagonal);
  const nemo = recorder.fish(maze.start);
  /** A heap of the cells still to visit. Its top is the target. */
  const brain = recorder.heap('brain', distanceOf);
  /** Every cell ever pushed, with the cell that it was found from. */
  const discovered = recorder.tree('discovered');
  const travel = new TreeTravel(nemo, discovered);

  discovered.add(maze.start, maze.start);
  brain.push(maze.start, distanceOf(maze.start));

  function update(): State {
    if (brain.isEmpty()) return 'STUCK';
    const cell = brain.peek();
    if (!options.teleport && !travel.isNear(cell)) return travel.retreatToward(cell);

    brain.pop();
    nemo.swimTo(cell);
    if (maze.isExit(cell)) return 'FREEDOM';

    for (const { step } of moves.from(cell)) {
      const neighbor = cell + step;
      if (discovered.has(neighbor)) continue;
      discovered.add(neighbor, cell);
      brain.push(neighbor, distanceOf(neighbor));
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => discovered.wayTo(nemo.cell) };
}
