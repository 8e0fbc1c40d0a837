import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { movesOf, type Search, type SearchOptions } from './search.ts';

/**
 * Depth-first search as most textbooks write it:
 *
 *     explore(cell):
 *       mark cell
 *       if cell is an exit: stop
 *       for each neighbor: if it is open and unmarked: explore(neighbor)
 *
 * The calls are kept on a Stack, so that it can pause after any of them and no maze is too deep for it.
 */
export function recursive(maze: Maze, options: SearchOptions, recorder: Recorder): Search {
  const moves = movesOf(maze, options);
  const nemo = recorder.fish(maze.start);
  /** The cell of each call that has not returned. They are the way from the start to Nemo, who is on top. */
  const calls = recorder.stack('call stack');
  const marked = recorder.set('marked');

  function update(): State {
    if (!marked.has(maze.start)) return explore(maze.start);
    for (;;) {
      const neighbor = firstUnmarked(calls.peek());
      if (neighbor !== NO_CELL) return explore(neighbor);
      // The loop is over, so this call returns.
      calls.pop();
      if (calls.isEmpty()) break;
      if (!options.teleport) return returnTo(calls.peek());
    }
    if (nemo.cell !== maze.start) nemo.retreatTo(maze.start);
    return 'STUCK';
  }

  function explore(cell: Cell): State {
    calls.push(cell);
    nemo.choose(cell);
    nemo.swimTo(cell);
    marked.add(cell);
    return maze.isExit(cell) ? 'FREEDOM' : 'LOOKING';
  }

  function returnTo(caller: Cell): State {
    nemo.retreatTo(caller);
    return 'BACKTRACK';
  }

  /** A real call remembers where its loop was. Looking again does as well, since those that it has tried are marked. */
  function firstUnmarked(cell: Cell): Cell {
    for (const { step } of moves.from(cell)) if (!marked.has(cell + step)) return cell + step;
    return NO_CELL;
  }

  return { nemo, brain: calls, update, route: () => [...calls].reverse() };
}
