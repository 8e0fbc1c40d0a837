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

/** An entry is these numbers in a row. The last holds the serial above the item, so it sorts as the serial does. */
const PRIORITY = 0;
const TIE_BREAK = 1;
const TICKET = 2;
const ENTRY = 3;
const ITEMS = 1 << 23;

/**
 * Whole numbers below a limit, the one with the least priority first. To lower a waiting item's priority, push it
 * again. Its old entry is then stale, and is dropped when it comes to the top, so each item leaves only once.
 *
 * It is a binary heap like `Heap`, but of bare numbers, so that a push leaves nothing for the garbage collector.
 */
export class PriorityQueue {
  private entries = new Float64Array(64 * ENTRY);
  private size = 0;
  private readonly popped: IntSet;
  private readonly tieBreakOf: ((item: number) => number) | undefined;
  private pushes = 0;

  constructor(limit: number, tieBreakOf?: (item: number) => number) {
    if (limit > ITEMS) throw new RangeError(`A priority queue takes numbers below ${ITEMS}`);
    this.popped = new IntSet(limit);
    this.tieBreakOf = tieBreakOf;
  }

  /** O(1). */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Stale entries count. O(1). */
  getSize(): number {
    return this.size;
  }

  /**
   * O(1).
   * @throws RangeError if the queue is empty.
   */
  peek(): number {
    if (this.size === 0) throw new RangeError('peek(): the heap is empty');
    return (this.entries[TICKET] as number) & (ITEMS - 1);
  }

  /** The priority of the first item, or Infinity if there is none. O(1). */
  leastPriority(): number {
    return this.size === 0 ? Number.POSITIVE_INFINITY : (this.entries[PRIORITY] as number);
  }

  /** O(log n). */
  push(item: number, priority: number): void {
    if (this.size * ENTRY === this.entries.length) this.grow();
    this.rise(this.size++, priority, this.tieBreakOf?.(item) ?? 0, this.pushes++ * ITEMS + item);
  }

  /**
   * O(log n) for each entry that goes.
   * @throws RangeError if the queue is empty.
   */
  pop(): void {
    this.popped.add(this.peek());
    do this.removeTop();
    while (this.size > 0 && this.popped.has(this.peek()));
  }

  /** The gap sinks to the bottom, and the last entry rises from there. It seldom rises far, which halves the comparing. */
  private removeTop(): void {
    const { entries } = this;
    const size = --this.size;
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      if (child + 1 < size) child += firstOfTwo(entries, child * ENTRY);
      copy(entries, child * ENTRY, gap * ENTRY);
      gap = child;
    }
    const last = size * ENTRY;
    this.rise(
      gap,
      entries[last + PRIORITY] as number,
      entries[last + TIE_BREAK] as number,
      entries[last + TICKET] as number,
    );
  }

  /** Puts an entry in this empty slot, or above every parent that it comes before. */
  private rise(slot: number, priority: number, tieBreak: number, ticket: number): void {
    const { entries } = this;
    let gap = slot;
    while (gap > 0) {
      const parent = (gap - 1) >> 1;
      if (!comesBefore(priority, tieBreak, ticket, entries, parent * ENTRY)) break;
      copy(entries, parent * ENTRY, gap * ENTRY);
      gap = parent;
    }
    entries[gap * ENTRY + PRIORITY] = priority;
    entries[gap * ENTRY + TIE_BREAK] = tieBreak;
    entries[gap * ENTRY + TICKET] = ticket;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.entries.length);
    larger.set(this.entries);
    this.entries = larger;
  }
}

function comesBefore(priority: number, tieBreak: number, ticket: number, entries: Float64Array, at: number): boolean {
  if (priority !== entries[at + PRIORITY]) return priority < (entries[at + PRIORITY] as number);
  if (tieBreak !== entries[at + TIE_BREAK]) return tieBreak < (entries[at + TIE_BREAK] as number);
  return ticket < (entries[at + TICKET] as number);
}

/** 0 if the entry here comes before the next one, else 1. It is added, since the processor would guess a test wrong half the time. */
function firstOfTwo(entries: Float64Array, at: number): number {
  let field = at + PRIORITY;
  if (entries[field] === entries[field + ENTRY])
    field = entries[at + TIE_BREAK] === entries[at + ENTRY + TIE_BREAK] ? at + TICKET : at + TIE_BREAK;
  return +((entries[field + ENTRY] as number) < (entries[field] as number));
}

function copy(entries: Float64Array, from: number, to: number): void {
  entries[to + PRIORITY] = entries[from + PRIORITY] as number;
  entries[to + TIE_BREAK] = entries[from + TIE_BREAK] as number;
  entries[to + TICKET] = entries[from + TICKET] as number;
}
