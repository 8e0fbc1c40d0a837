import { BUCKETS, Buckets } from './buckets.ts';
import { NumberHeap } from './number-heap.ts';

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

/** A ticket holds a push's serial above its item, so it sorts as the serial does. */
const ITEMS = 1 << 23;
/** A bucket is for the priorities within one part in this many. */
const FINENESS = 32;
/** With fewer items than this, the heap alone is quicker. */
const CROWD = 64;

const WAITING = 1;
const POPPED = 2;

/**
 * Whole numbers below a limit, the one with the least priority first. To lower a waiting item's priority, push it
 * again. Its old entry is then stale, and is dropped, so each item leaves only once.
 *
 * A search's priorities creep upward, so an entry whose turn is some way off waits unsorted in a bucket. That keeps the
 * heap small, and most stale entries never reach it.
 */
export class PriorityQueue {
  private readonly heap = new NumberHeap();
  private readonly later = new Buckets();
  /** The buckets up to this one have been emptied into the heap. */
  private present = 0;
  /** For each item: 0, WAITING or POPPED. */
  private readonly states: Uint8Array;
  private readonly tieBreakOf: ((item: number) => number) | undefined;
  private size = 0;
  private pushes = 0;

  constructor(limit: number, tieBreakOf?: (item: number) => number) {
    if (limit > ITEMS) throw new RangeError(`A priority queue takes numbers below ${ITEMS}`);
    this.states = new Uint8Array(limit);
    this.tieBreakOf = tieBreakOf;
  }

  /** O(1). */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** How many items wait. O(1). */
  getSize(): number {
    return this.size;
  }

  /**
   * O(1).
   * @throws RangeError if the queue is empty.
   */
  peek(): number {
    if (this.size === 0) throw new RangeError('peek(): the heap is empty');
    return itemOf(this.heap.topTicket());
  }

  /** The priority of the first item, or Infinity if there is none. O(1). */
  leastPriority(): number {
    return this.heap.topPriority();
  }

  /** The item must not have been popped. O(log n). */
  push(item: number, priority: number): void {
    if (this.states[item] === 0) this.size++;
    this.states[item] = WAITING;
    const ticket = this.pushes++ * ITEMS + item;
    const bucket = bucketOf(priority);
    if (this.size > CROWD && this.later.size === 0) this.present = bucketOf(this.heap.topPriority());
    const canWait = this.size > CROWD && bucket > this.present && bucket - this.present < BUCKETS;
    if (canWait) this.later.add(bucket, priority, ticket);
    else this.take(priority, ticket);
  }

  /**
   * O(log n) for each entry that goes.
   * @throws RangeError if the queue is empty.
   */
  pop(): void {
    const { heap, later, states } = this;
    states[this.peek()] = POPPED;
    this.size--;
    do heap.pop();
    while (!heap.isEmpty() && states[itemOf(heap.topTicket())] === POPPED);
    // The top is the first of all only if no bucket still holds a priority as low.
    while (later.size > 0 && heap.topPriority() * FINENESS >= this.present + 1) later.empty(++this.present, this);
  }

  /** Into the heap, unless it is stale. Only for the buckets to call. */
  take(priority: number, ticket: number): void {
    const item = itemOf(ticket);
    if (this.states[item] === WAITING) this.heap.push(priority, this.tieBreakOf?.(item) ?? 0, ticket);
  }
}

function itemOf(ticket: number): number {
  return ticket & (ITEMS - 1);
}

function bucketOf(priority: number): number {
  return Math.floor(priority * FINENESS);
}
