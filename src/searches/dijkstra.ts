import type { Maze } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { costsFor, movesOf, type Search, type SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

/**
 * Dijkstra's search: the cell that is cheapest to reach is visited first, so no cheaper way to it can turn up later.
 */
export function dijkstra(maze: Maze, options: SearchOptions, recorder: Recorder): Search {
  const moves = movesOf(maze, options);
  const nemo = recorder.fish(maze.start);
  /** A heap of the cells still to visit, by their cost so far. */
  const brain = recorder.heap('brain');
  /** Every cell ever pushed, with the cell before it on the cheapest way so far known. */
  const discovered = recorder.tree('discovered');
  const costs = costsFor(maze, options, discovered);
  const travel = new TreeTravel(nemo, discovered);

  costs.set(maze.start, 0);
  discovered.add(maze.start, maze.start);
  brain.push(maze.start, 0);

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
      if (cost >= costs.of(neighbor)) continue;
      costs.set(neighbor, cost);
      discovered.add(neighbor, cell);
      brain.push(neighbor, cost);
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => discovered.wayTo(nemo.cell) };
}
