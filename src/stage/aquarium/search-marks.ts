import type { RewindableExplorer } from '../../aquarium/rewindable-explorer.ts';
import { IntLog } from '../../collections/int-log.ts';
import { type Cell, NO_CELL } from '../../maze/maze.ts';
import { type Marks, ON_ROPE, ROPE_EAST, ROPE_SOUTH, VISITED, WAITING } from '../reef/marks.ts';

/** Keeps the marks in step with a search. It looks only at the ticks that have passed since the last frame. */
export class SearchMarks {
  private readonly explorer: RewindableExplorer;
  private readonly marks: Marks;
  private tick = 0;
  /** The rope's cells, from the start. A node for each of a million would keep the garbage collector busy. */
  private readonly rope = new IntLog();
  /** Cells on their way onto the rope, the farthest first. */
  private readonly added = new IntLog();

  constructor(explorer: RewindableExplorer, marks: Marks) {
    this.explorer = explorer;
    this.marks = marks;
  }

  /** `ropeEnd` is a visited cell, or the start. */
  update(ropeEnd: Cell): void {
    const { history, maze, directions, tick } = this.explorer;
    // Both end ticks are looked at again, since either may have been held part-way.
    for (let each = Math.min(tick, this.tick); each <= Math.max(tick, this.tick); each++) {
      if (each > 0 && !history.isVisit(each)) continue;
      const cell = history.cellAt(each);
      this.refresh(cell);
      for (const direction of directions) {
        if (history.pushedAt(each, direction)) this.refresh(maze.neighbour(cell, direction));
      }
    }
    this.tick = tick;
    this.moveRope(ropeEnd);
  }

  private refresh(cell: Cell): void {
    const { explorer } = this;
    const waiting = explorer.discovered.has(cell) ? WAITING : 0;
    this.marks.set(cell, VISITED | WAITING, explorer.visitTickOf(cell) > 0 ? VISITED : waiting);
  }

  /** A visited cell's parent never changes, so the rope is redone only from where the old and new ones part. */
  private moveRope(end: Cell): void {
    const { marks, rope, added } = this;
    const { tree, maze } = this.explorer;
    let fork = end;
    while (fork !== NO_CELL && !((marks.cells[fork] as number) & ON_ROPE)) {
      added.push(fork);
      fork = fork === maze.start ? NO_CELL : tree.parentOf(fork);
    }
    while (this.ropeEnd !== fork) this.tie(rope.pop(), false);
    while (added.getSize() > 0) {
      const cell = added.pop();
      this.tie(cell, true);
      rope.push(cell);
    }
  }

  private get ropeEnd(): Cell {
    return this.rope.getSize() === 0 ? NO_CELL : this.rope.get(this.rope.getSize() - 1);
  }

  /** Joins the cell to the rope's end, or takes it off. */
  private tie(cell: Cell, isTied: boolean): void {
    const { marks } = this;
    marks.set(cell, ON_ROPE, isTied ? ON_ROPE : 0);
    const end = this.ropeEnd;
    if (end === NO_CELL) return;
    const link = Math.abs(cell - end) === marks.width ? ROPE_SOUTH : ROPE_EAST;
    marks.set(Math.min(cell, end), link, isTied ? link : 0);
    // The other cell draws its half of the link too.
    marks.touch(end);
  }
}
