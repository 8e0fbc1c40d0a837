import type { Maze } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { movesOf, type Search, type SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

/** Breadth-first search: the oldest cell is visited first, so nearer cells always come before farther ones. */
export function breadthFirst(maze: Maze, options: SearchOptions, recorder: Recorder): Search {
  const moves = movesOf(maze, options);
  const nemo = recorder.fish(maze.start);
  /** A Queue of the cells still to visit. Its front is the target. */
  const brain = recorder.queue('brain');
  /** Every cell ever enqueued, with the cell that it was found from. */
  const discovered = recorder.tree('discovered');
  const travel = new TreeTravel(nemo, discovered);

  discovered.add(maze.start, maze.start);
  brain.enqueue(maze.start);

  function update(): State {
    if (brain.isEmpty()) return 'STUCK';
    const cell = brain.peek();
    if (!options.teleport && !travel.isNear(cell)) return travel.retreatToward(cell);

    brain.dequeue();
    nemo.swimTo(cell);
    if (maze.isExit(cell)) return 'FREEDOM';

    for (const { step } of moves.from(cell)) {
      const neighbor = cell + step;
      if (discovered.has(neighbor)) continue;
      discovered.add(neighbor, cell);
      brain.enqueue(neighbor);
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => discovered.wayTo(nemo.cell) };
}
