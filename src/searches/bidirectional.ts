import { CostTable } from '../collections/cost-table.ts';
import type { ParentTree } from '../collections/parent-tree.ts';
import type { PriorityQueue } from '../collections/priority-queue.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import { costOfLine } from '../maze/moves.ts';
import type { Fish, Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { movesOf, type Search, type SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

/** One of the two Dijkstra searches. */
interface Side {
  readonly fish: Fish;
  readonly brain: PriorityQueue;
  readonly discovered: ParentTree;
  /** Nemo's are from the start to a cell, and Echo's from a cell to an exit. */
  readonly costs: CostTable;
  readonly travel: TreeTravel;
}

/** Dijkstra's search from both ends: Nemo from the start and Echo from the exits, a visit each in turn. */
export function bidirectional(maze: Maze, options: SearchOptions, recorder: Recorder): Search {
  const moves = movesOf(maze, options);
  const nemo = sideOf(maze.start, 'Nemo’s brain', 'discovered');
  const echo = sideOf(maze.exits[0] as Cell, 'Echo’s brain', 'Echo’s discovered');
  /** Cells that both have discovered, by the cost of the route through them. Each one pushed was the cheapest yet. */
  const meetings = recorder.heap('meetings');
  let turn = nemo;
  let exit: Cell | undefined;

  reach(nemo, maze.start, maze.start, 0);
  for (const each of maze.exits) reach(echo, each, each, 0);

  function update(): State {
    // Not at the first meeting: a route through cells that still wait may be cheaper, but it costs at least this.
    const leastPossible = nemo.brain.leastPriority() + echo.brain.leastPriority();
    if (leastPossible < meetings.leastPriority()) return advance(turn);
    if (meetings.isEmpty()) return 'STUCK';

    exit ??= joinAt(meetings.peek());
    if (!options.teleport && !nemo.travel.isNear(exit)) return nemo.travel.retreatToward(exit);
    nemo.fish.choose(exit);
    nemo.fish.swimTo(exit);
    return 'FREEDOM';
  }

  function advance(side: Side): State {
    const cell = side.brain.peek();
    if (!options.teleport && !side.travel.isNear(cell)) return side.travel.retreatToward(cell);

    side.brain.pop();
    side.fish.swimTo(cell);
    const soFar = side.costs.of(cell);
    for (const { step, length } of moves.from(cell)) {
      const neighbor = cell + step;
      // Echo works backward: the move that she weighs is from the neighbor into her cell.
      const cost = soFar + length * maze.costOf(side === nemo ? neighbor : cell);
      if (cost < side.costs.of(neighbor)) reach(side, neighbor, cell, cost);
    }
    turn = side === nemo ? echo : nemo;
    return 'LOOKING';
  }

  function reach(side: Side, cell: Cell, parent: Cell, cost: number): void {
    side.costs.set(cell, cost);
    side.discovered.add(cell, parent);
    side.brain.push(cell, cost);
    const whole = nemo.costs.of(cell) + echo.costs.of(cell);
    if (whole < meetings.leastPriority()) meetings.push(cell, whole);
  }

  /** Adds Echo's half of the route to Nemo's parents, so that he can swim it. Returns its exit. */
  function joinAt(meeting: Cell): Cell {
    let cell = meeting;
    while (!maze.isExit(cell)) {
      const next = echo.discovered.parentOf(cell);
      if (nemo.costs.of(cell) + costOfLine(maze, cell, next) < nemo.costs.of(next)) {
        nemo.costs.set(next, nemo.costs.of(cell) + costOfLine(maze, cell, next));
        nemo.discovered.add(next, cell);
      }
      cell = next;
    }
    return cell;
  }

  function sideOf(start: Cell, heapName: string, treeName: string): Side {
    const [fish, brain, discovered] = [recorder.fish(start), recorder.heap(heapName), recorder.tree(treeName)];
    return { fish, brain, discovered, costs: new CostTable(maze.cellCount), travel: new TreeTravel(fish, discovered) };
  }

  return {
    nemo: nemo.fish,
    brain: { getSize: () => nemo.brain.getSize() + echo.brain.getSize() },
    update,
    route: () => nemo.discovered.wayTo(nemo.fish.cell),
  };
}
