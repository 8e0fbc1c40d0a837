import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { directionsOf, type Search, type SearchOptions } from './search.ts';

/** Depth-first search: the newest cell is visited first, so Nemo follows one branch to its end. */
export function depthFirst(maze: Maze, { order, teleport }: SearchOptions, recorder: Recorder): Search {
  const directions = directionsOf(order);
  const nemo = recorder.fish(maze.start);
  /** A Stack of the cells still to visit. Its top is the target. */
  const brain = recorder.stack('brain');
  /** A Stack of the cells on the way from the start to Nemo, who is on top. */
  const backtrack = recorder.stack('backtrack');
  /** Every cell ever pushed on brain, so that none is pushed twice. */
  const discovered = recorder.set('discovered');

  discovered.add(maze.start);
  brain.push(maze.start);

  /** One tick. Returns the next state. */
  function update(state: State): State {
    switch (state) {
      case 'LOOKING':
        return brain.isEmpty() ? 'STUCK' : headFor(brain.peek());
      case 'BACKTRACK':
        return headFor(brain.peek());
      case 'STUCK':
      case 'FREEDOM':
        return state;
    }
  }

  /** The target is always beside a cell on the way back, so Nemo only ever has to retrace his steps. */
  function headFor(target: Cell): State {
    if (isNear(nemo.cell, target)) return visit(target);
    if (!teleport) return retreat();
    // Teleporting makes all the retreats at once.
    while (!isNear(backtrack.peek(), target)) backtrack.pop();
    return visit(target);
  }

  function isNear(cell: Cell, target: Cell): boolean {
    return maze.distance(cell, target) <= 1;
  }

  /** The top is Nemo's own cell, so the pop comes before the peek. */
  function retreat(): State {
    backtrack.pop();
    nemo.retreatTo(backtrack.peek());
    return 'BACKTRACK';
  }

  function visit(cell: Cell): State {
    brain.pop();
    nemo.swimTo(cell);
    backtrack.push(cell);
    // The exit counts when it is popped, not when it is seen.
    if (maze.isExit(cell)) return 'FREEDOM';

    for (const direction of directions) {
      const neighbor = maze.neighbor(cell, direction);
      if (neighbor === NO_CELL || discovered.has(neighbor)) continue;
      // Marked only when popped, a cell could be pushed again while it waits.
      discovered.add(neighbor);
      brain.push(neighbor);
    }
    return 'LOOKING';
  }

  return { nemo, brain, update, route: () => [...backtrack].reverse() };
}
