import { IntLog } from '../../collections/int-log.ts';
import type { Cell } from '../../maze/maze.ts';
import { nextOnLine } from '../../maze/moves.ts';
import { ECHO } from '../../replay/events.ts';
import { wayBack } from '../../replay/readings.ts';
import type { Replayer } from '../../replay/replayer.ts';
import { linkBetween, type Marks, ON_PATH, SECOND_FISH, VISITED, WAITING } from '../maze/marks.ts';

/** Keeps the marks in step with a replayer. It looks only at the events that have passed since the last frame. */
export class SearchMarks {
  /** The place in the log that the marks show. */
  private drawnTo = 0;
  /** The path's cells or corners, from the start. A linked list of a million cells would be slow to garbage-collect. */
  private readonly path = new IntLog();
  /** Cells on their way onto the path, the farthest first. */
  private readonly added = new IntLog();
  private showsRoute = false;

  constructor(
    private readonly replayer: Replayer,
    private readonly marks: Marks,
  ) {}

  /** The path is the way back to the start, without the last `omitted` cells at Nemo's end. */
  update(omitted: number): void {
    const { log, position } = this.replayer;
    for (let at = Math.min(position, this.drawnTo); at < Math.max(position, this.drawnTo); at++) {
      const { kind } = log.operationAt(at);
      if (kind === 'discover' || kind === 'pop' || kind === 'visit') this.refresh(log.valueAt(at));
    }
    this.drawnTo = position;
    this.updatePath(omitted);
  }

  private refresh(cell: Cell): void {
    const { replayer } = this;
    if (!replayer.maze.isOpen(cell)) return;
    const isNemos = replayer.discovered?.has(cell);
    const side = !isNemos && replayer.sets[ECHO]?.has(cell) ? SECOND_FISH : 0;
    const waiting = isNemos || side ? WAITING : 0;
    this.marks.set(cell, VISITED | WAITING | SECOND_FISH, side | (replayer.visitTickOf(cell) > 0 ? VISITED : waiting));
  }

  /** The way to a visited cell never changes, so the path is redone only from where the old and new ones part. */
  private updatePath(omitted: number): void {
    const { path, added } = this;
    const way = wayBack(this.replayer);
    // A route that a search returns may be another way to the same cell.
    if ((way === this.replayer.route) !== this.showsRoute) while (path.getSize() > 0) this.setOnPath(path.pop(), false);
    this.showsRoute = way === this.replayer.route;
    const length = way.getSize() - omitted;
    let kept = way.getSize();
    for (const cell of way.cells()) {
      if (kept <= length) {
        if (kept <= path.getSize() && path.get(kept - 1) === cell) break;
        added.push(cell);
      }
      kept--;
    }
    while (path.getSize() > kept) this.setOnPath(path.pop(), false);
    while (added.getSize() > 0) {
      const cell = added.pop();
      this.setOnPath(cell, true);
      path.push(cell);
    }
  }

  /** Joins the cell to the path's end, with any that are on the line between them, or takes them off. */
  private setOnPath(cell: Cell, isOnPath: boolean): void {
    const { marks, path } = this;
    const { maze, log } = this.replayer;
    if (path.getSize() === 0) marks.set(cell, ON_PATH, isOnPath ? ON_PATH : 0);
    for (let end = path.getSize() === 0 ? cell : path.get(path.getSize() - 1); end !== cell; ) {
      const next = log.isDiagonal ? nextOnLine(maze, end, cell) : cell;
      const [first, last] = [Math.min(end, next), Math.max(end, next)];
      const link = linkBetween(first, last, marks.width);
      marks.set(next, ON_PATH, isOnPath ? ON_PATH : 0);
      marks.set(first, link, isOnPath ? link : 0);
      end = next;
    }
  }
}
