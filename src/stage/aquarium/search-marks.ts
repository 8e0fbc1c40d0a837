import { IntLog } from '../../collections/int-log.ts';
import type { Cell } from '../../maze/maze.ts';
import { nextOnLine } from '../../maze/moves.ts';
import { ECHO } from '../../replay/events.ts';
import type { Player } from '../../replay/player.ts';
import { wayBack } from '../../replay/readings.ts';
import { linkBetween, type Marks, ON_ROPE, SECOND_FISH, VISITED, WAITING } from '../reef/marks.ts';

/** Keeps the marks in step with a player. It looks only at the events that have passed since the last frame. */
export class SearchMarks {
  private readonly player: Player;
  private readonly marks: Marks;
  /** The place in the log that the marks show. */
  private drawnTo = 0;
  /** The rope's cells or corners, from the start. A node for each of a million would keep the garbage collector busy. */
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
    const isNemos = player.discovered?.has(cell);
    const side = !isNemos && player.sets[ECHO]?.has(cell) ? SECOND_FISH : 0;
    const waiting = isNemos || side ? WAITING : 0;
    this.marks.set(cell, VISITED | WAITING | SECOND_FISH, side | (player.visitTickOf(cell) > 0 ? VISITED : waiting));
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

  /** Joins the cell to the rope's end, with any that are on the line between them, or takes them off. */
  private tie(cell: Cell, isTied: boolean): void {
    const { marks, rope } = this;
    const { maze, log } = this.player;
    if (rope.getSize() === 0) marks.set(cell, ON_ROPE, isTied ? ON_ROPE : 0);
    for (let end = rope.getSize() === 0 ? cell : rope.get(rope.getSize() - 1); end !== cell; ) {
      const next = log.isDiagonal ? nextOnLine(maze, end, cell) : cell;
      const [first, last] = [Math.min(end, next), Math.max(end, next)];
      const link = linkBetween(first, last, marks.width);
      marks.set(next, ON_ROPE, isTied ? ON_ROPE : 0);
      marks.set(first, link, isTied ? link : 0);
      end = next;
    }
  }
}
