import { type Direction, turnLeft, turnRight } from '../grid/direction.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { directionsOf, type Search, type SearchOptions } from './search.ts';

/** In open water, a fish that always turned right would circle. So first he swims straight until he meets a wall. */
export const SEEKING_WALL = 0;
const FOLLOWING = 1;
export const LOOPED = 2;

/** Keeps the right fin on the wall. It has no frontier: a heading is all that it needs to know where to go next. */
export function wallFollower(maze: Maze, { order, teleport }: SearchOptions, recorder: Recorder): Search {
  const directions = directionsOf(order);
  const nemo = recorder.fish(maze.start);
  /** Only for the route, which leaves out the dead ends, and to tell a visit from a retreat. */
  const discovered = recorder.tree('discovered');
  let heading = directions[0] as Direction;
  let stage = SEEKING_WALL;
  let hasSetOff = false;
  /** His first move along the wall. If he goes all the way around, this is the first move to repeat. */
  let firstMove = { cell: NO_CELL, heading };

  discovered.add(maze.start, maze.start);

  function update(): State {
    if (!hasSetOff) {
      hasSetOff = true;
      return visit(maze.start, maze.start);
    }
    let cell = nemo.cell;
    while (stage !== LOOPED) {
      const ahead = maze.neighbor(cell, heading);
      if (!discovered.has(ahead)) return visit(ahead, cell);
      cell = ahead;
      turnAt(cell);
      if (!teleport) return retreatTo(cell);
    }
    nemo.retreatTo(cell);
    return 'STUCK';
  }

  function retreatTo(cell: Cell): State {
    nemo.retreatTo(cell);
    recorder.note(stage, heading);
    return 'BACKTRACK';
  }

  function visit(cell: Cell, from: Cell): State {
    nemo.choose(cell);
    if (cell !== from) discovered.add(cell, from);
    nemo.swimTo(cell);
    if (maze.isExit(cell)) return 'FREEDOM';
    turnAt(cell);
    recorder.note(stage, heading);
    return 'LOOKING';
  }

  function turnAt(cell: Cell): void {
    if (stage === SEEKING_WALL) {
      const wall = directions.find((direction) => maze.neighbor(cell, direction) === NO_CELL);
      if (wall === undefined) return;
      stage = faceFirstOpening(cell, wall) ? FOLLOWING : LOOPED;
      firstMove = { cell, heading };
    } else {
      faceFirstOpening(cell, turnRight(heading));
      if (cell === firstMove.cell && heading === firstMove.heading) stage = LOOPED;
    }
  }

  /** Turns left from this direction until the way is open. False if he is walled in. */
  function faceFirstOpening(cell: Cell, first: Direction): boolean {
    heading = first;
    for (let turns = 0; turns < 4; turns++) {
      if (maze.neighbor(cell, heading) !== NO_CELL) return true;
      heading = turnLeft(heading);
    }
    return false;
  }

  return { nemo, update, route: () => discovered.wayTo(nemo.cell) };
}
