import { Heap } from './heap.ts';
import { IntSet } from './int-set.ts';

/** What orders a PriorityQueue: the first of these that differs, the smaller first. */
export interface Rank {
  readonly priority: number;
  readonly tieBreak: number;
  /** How many pushes came before. */
  readonly serial: number;
}

export function ranksFirst(a: Rank, b: Rank): boolean {
  if (a.priority !== b.priority) return a.priority < b.priority;
  return a.tieBreak !== b.tieBreak ? a.tieBreak < b.tieBreak : a.serial < b.serial;
}

/**
 * Whole numbers below a limit, the one with the least priority first. To lower a waiting item's priority, push it
 * again. Its old entry is then stale, and is dropped when it comes to the top, so each item leaves only once.
 */
export class PriorityQueue {
  private readonly heap = new Heap<Rank & { readonly item: number }>(ranksFirst);
  private readonly popped: IntSet;
  private readonly tieBreakOf: (item: number) => number;
  private pushes = 0;

  constructor(limit: number, tieBreakOf: (item: number) => number) {
    this.popped = new IntSet(limit);
    this.tieBreakOf = tieBreakOf;
  }

  /** O(1). */
  isEmpty(): boolean {
    return this.heap.isEmpty();
  }

  /** Stale entries count. O(1). */
  getSize(): number {
    return this.heap.getSize();
  }

  /**
   * O(1).
   * @throws RangeError if the queue is empty.
   */
  peek(): number {
    return this.heap.peek().item;
  }

  /** O(log n). */
  push(item: number, priority: number): void {
    this.heap.push({ item, priority, tieBreak: this.tieBreakOf(item), serial: this.pushes++ });
  }

  /**
   * O(log n) for each entry that goes.
   * @throws RangeError if the queue is empty.
   */
  pop(): void {
    this.popped.add(this.peek());
    do this.heap.pop();
    while (!this.isEmpty() && this.popped.has(this.peek()));
  }
}
