/** An entry is three numbers in a row, at these offsets. They are compared in this order, and keys are unique. */
const PRIORITY = 0;
const TIE_BREAK = 1;
const KEY = 2;
const ENTRY = 3;

/** A binary heap like `Heap`, but of bare numbers, so that a push leaves nothing for the garbage collector. */
export class NumberHeap {
  private entries: Float64Array = new Float64Array(64 * ENTRY);
  private size = 0;

  /** O(1). */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Infinity if the heap is empty. O(1). */
  topPriority(): number {
    return this.size === 0 ? Number.POSITIVE_INFINITY : (this.entries[PRIORITY] as number);
  }

  /** The heap must not be empty. O(1). */
  topKey(): number {
    return this.entries[KEY] as number;
  }

  /** O(log n). */
  push(priority: number, tieBreak: number, key: number): void {
    if (this.size * ENTRY === this.entries.length) this.entries = doubled(this.entries);
    this.siftUp(this.size++, priority, tieBreak, key);
  }

  /**
   * Moves the empty slot down to a leaf, and sifts the last entry up from there. That halves the comparisons. O(log n).
   */
  pop(): void {
    const { entries } = this;
    const size = --this.size;
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      if (child + 1 < size) child += firstOfTwo(entries, child * ENTRY);
      copy(entries, child * ENTRY, gap * ENTRY);
      gap = child;
    }
    const last = size * ENTRY;
    this.siftUp(
      gap,
      entries[last + PRIORITY] as number,
      entries[last + TIE_BREAK] as number,
      entries[last + KEY] as number,
    );
  }

  /** Puts an entry in this empty slot, or above every parent that it comes before. */
  private siftUp(slot: number, priority: number, tieBreak: number, key: number): void {
    const { entries } = this;
    let gap = slot;
    while (gap > 0) {
      const parent = (gap - 1) >> 1;
      if (!comesBefore(priority, tieBreak, key, entries, parent * ENTRY)) break;
      copy(entries, parent * ENTRY, gap * ENTRY);
      gap = parent;
    }
    entries[gap * ENTRY + PRIORITY] = priority;
    entries[gap * ENTRY + TIE_BREAK] = tieBreak;
    entries[gap * ENTRY + KEY] = key;
  }
}

export function doubled(numbers: Float64Array): Float64Array {
  const larger = new Float64Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

function comesBefore(priority: number, tieBreak: number, key: number, entries: Float64Array, at: number): boolean {
  if (priority !== entries[at + PRIORITY]) return priority < (entries[at + PRIORITY] as number);
  if (tieBreak !== entries[at + TIE_BREAK]) return tieBreak < (entries[at + TIE_BREAK] as number);
  return key < (entries[at + KEY] as number);
}

/**
 * 0 if this entry comes before the next one, else 1. Adding this number is faster than an `if` that is hard to predict.
 */
function firstOfTwo(entries: Float64Array, at: number): number {
  let field = at + PRIORITY;
  if (entries[field] === entries[field + ENTRY])
    field = entries[at + TIE_BREAK] === entries[at + ENTRY + TIE_BREAK] ? at + KEY : at + TIE_BREAK;
  return +((entries[field + ENTRY] as number) < (entries[field] as number));
}

function copy(entries: Float64Array, from: number, to: number): void {
  entries[to + PRIORITY] = entries[from + PRIORITY] as number;
  entries[to + TIE_BREAK] = entries[from + TIE_BREAK] as number;
  entries[to + KEY] = entries[from + KEY] as number;
}
