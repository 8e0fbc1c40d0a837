import type { Cell } from '../../maze/maze.ts';

/** One waiting cell, as the page shows it. */
export interface FrontierEntry {
  readonly cell: Cell;
  /** In a heap, the smaller leaves first. */
  readonly priority?: number;
  /** A shorter way to this cell was pushed later, so this entry will be skipped. */
  readonly isStale?: boolean;
}

/** Nemo's brain: the cells still to visit. Which one it gives back next is what makes one search differ from another. */
export interface Frontier {
  isEmpty(): boolean;
  getSize(): number;
  /** The target: the cell that leaves next. */
  peek(): Cell;
  pop(): void;
  push(cell: Cell): void;
  /** Takes back the latest push. */
  undoPush(): void;
  /** Takes back the latest pop, which removed this cell. */
  undoPop(cell: Cell): void;
  /** In the order in which they would leave. */
  entries(): Iterable<FrontierEntry>;
  /** From the other end, if the structure has one. */
  entriesFromLast?(): Iterable<FrontierEntry>;
}

export function* entriesOf(cells: Iterable<Cell>): Iterable<FrontierEntry> {
  for (const cell of cells) yield { cell };
}
