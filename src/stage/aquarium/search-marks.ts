import { IntLog } from '../../collections/int-log.ts';
import type { Cell } from '../../maze/maze.ts';
import type { Player } from '../../replay/player.ts';
import { wayBack } from '../../replay/readings.ts';
import { type Marks, ON_ROPE, ROPE_EAST, ROPE_SOUTH, VISITED, WAITING } from '../reef/marks.ts';

/** Keeps the marks in step with a player. It looks only at the events that have passed since the last frame. */
export class SearchMarks {
  private readonly player: Player;
  private readonly marks: Marks;
  /** The place in the log that the marks show. */
  private drawnTo = 0;
  /** The rope's cells, from the start. A node for each of a million would keep the garbage collector busy. */
  private readonly rope = new IntLog();
  /** Cells on their way onto the rope, the farthest first. */
  private readonly added = new IntLog();

  constructor(player: Player, marks: Marks) {
    this.player = player;
    this.marks = marks;
  }

  /** The rope is the way back, less `slack` cells at Nemo's end. */
  update(slack: number): void {
    const { log, position } = this.player;
    for (let at = Math.min(position, this.drawnTo); at < Math.max(position, this.drawnTo); at++) {
      const { kind } = log.operationAt(at);
      if (kind === 'discover' || kind === 'pop' || kind === 'visit') this.refresh(log.valueAt(at));
    }
    this.drawnTo = position;
    this.moveRope(slack);
  }

  private refresh(cell: Cell): void {
    const { player } = this;
    if (!player.maze.isOpen(cell)) return;
    const waiting = player.discovered?.has(cell) ? WAITING : 0;
    this.marks.set(cell, VISITED | WAITING, player.visitTickOf(cell) > 0 ? VISITED : waiting);
  }

  /** The way to a visited cell never changes, so the rope is redone only from where the old and new ones part. */
  private moveRope(slack: number): void {
    const { rope, added } = this;
    const way = wayBack(this.player);
    const length = way.getSize() - slack;
    let kept = way.getSize();
    for (const cell of way.cells()) {
      if (kept <= length) {
        if (kept <= rope.getSize() && rope.get(kept - 1) === cell) break;
        added.push(cell);
      }
      kept--;
    }
    while (rope.getSize() > kept) this.tie(rope.pop(), false);
    while (added.getSize() > 0) {
      const cell = added.pop();
      this.tie(cell, true);
      rope.push(cell);
    }
  }

  /** Joins the cell to the rope's end, or takes it off. */
  private tie(cell: Cell, isTied: boolean): void {
    const { marks, rope } = this;
    marks.set(cell, ON_ROPE, isTied ? ON_ROPE : 0);
    if (rope.getSize() === 0) return;
    const end = rope.get(rope.getSize() - 1);
    const link = Math.abs(cell - end) === marks.width ? ROPE_SOUTH : ROPE_EAST;
    marks.set(Math.min(cell, end), link, isTied ? link : 0);
  }
}
