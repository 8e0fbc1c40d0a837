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

/** A key is `serial * ITEMS + item`, so keys sort in the order of their pushes. */
const ITEMS = 1 << 23;
/** Priorities from one whole number to the next are spread over this many buckets. */
const BUCKETS_PER_UNIT = 32;
/** With fewer items than this, the heap alone is quicker. */
const MIN_SIZE_FOR_BUCKETS = 64;

const WAITING = 1;
const POPPED = 2;

/**
 * Whole numbers below a limit, the one with the least priority first. To lower a waiting item's priority, push it
 * again. Its old entry is then stale, and is dropped, so each item leaves only once.
 *
 * A search's priorities rise slowly, so an entry that will not be popped soon waits unsorted in a bucket. That keeps the
 * heap small, and most stale entries never reach it.
 */
export class PriorityQueue {
  private readonly heap = new NumberHeap();
  private readonly buckets = new Buckets();
  /** The buckets up to this one have been emptied into the heap. */
  private currentBucket = 0;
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
    return itemOf(this.heap.topKey());
  }

  /** The priority of the first item, or Infinity if there is none. O(1). */
  leastPriority(): number {
    return this.heap.topPriority();
  }

  /** The item must not have been popped. O(log n). */
  push(item: number, priority: number): void {
    if (this.states[item] === 0) this.size++;
    this.states[item] = WAITING;
    const key = this.pushes++ * ITEMS + item;
    const bucket = bucketOf(priority);
    if (this.size > MIN_SIZE_FOR_BUCKETS && this.buckets.size === 0)
      this.currentBucket = bucketOf(this.heap.topPriority());
    const canWait =
      this.size > MIN_SIZE_FOR_BUCKETS && bucket > this.currentBucket && bucket - this.currentBucket < BUCKETS;
    if (canWait) this.buckets.add(bucket, priority, key);
    else this.take(priority, key);
  }

  /**
   * O(log n) for each entry that goes.
   * @throws RangeError if the queue is empty.
   */
  pop(): void {
    const { heap, buckets, states } = this;
    states[this.peek()] = POPPED;
    this.size--;
    do heap.pop();
    while (!heap.isEmpty() && states[itemOf(heap.topKey())] === POPPED);
    // The top is the first of all only if no bucket still holds a priority as low.
    while (buckets.size > 0 && heap.topPriority() * BUCKETS_PER_UNIT >= this.currentBucket + 1)
      buckets.empty(++this.currentBucket, this);
  }

  /** Moves an entry into the heap, unless it is stale. It is public only so that the buckets can call it. */
  take(priority: number, key: number): void {
    const item = itemOf(key);
    if (this.states[item] === WAITING) this.heap.push(priority, this.tieBreakOf?.(item) ?? 0, key);
  }
}

function itemOf(key: number): number {
  return key & (ITEMS - 1);
}

function bucketOf(priority: number): number {
  return Math.floor(priority * BUCKETS_PER_UNIT);
}
