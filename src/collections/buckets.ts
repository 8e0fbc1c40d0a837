import { doubled } from './number-heap.ts';

/** The number of buckets. They are reused like a circular buffer. */
export const BUCKETS = 512;

/** A node is three numbers in a row, at these offsets. No node is at index 0, so 0 marks the end of a list. */
const PRIORITY = 0;
const KEY = 1;
const NEXT = 2;
const NODE = 3;

/** Numbered lists of entries, first in and first out. Their nodes share one array. */
export class Buckets {
  /** Entries in all. */
  size = 0;
  private nodes: Float64Array = new Float64Array(64 * NODE);
  private readonly fronts = new Int32Array(BUCKETS);
  private readonly rears = new Int32Array(BUCKETS);
  /** The list of nodes that are free again, and the first node that has never been used. */
  private spare = 0;
  private unused = NODE;

  /** O(1). */
  add(bucket: number, priority: number, key: number): void {
    const node = this.takeNode();
    const { nodes, fronts, rears } = this;
    const list = bucket & (BUCKETS - 1);
    nodes[node + PRIORITY] = priority;
    nodes[node + KEY] = key;
    nodes[node + NEXT] = 0;
    if (fronts[list] === 0) fronts[list] = node;
    else nodes[(rears[list] as number) + NEXT] = node;
    rears[list] = node;
    this.size++;
  }

  /** Hands over each entry of the bucket. O(1) each. */
  empty(bucket: number, receiver: { take(priority: number, key: number): void }): void {
    const { nodes, fronts } = this;
    const list = bucket & (BUCKETS - 1);
    const front = fronts[list] as number;
    if (front === 0) return;
    for (let node = front; node !== 0; node = (nodes[node + NEXT] as number) | 0) {
      receiver.take(nodes[node + PRIORITY] as number, nodes[node + KEY] as number);
      this.size--;
    }
    nodes[(this.rears[list] as number) + NEXT] = this.spare;
    this.spare = front;
    fronts[list] = 0;
  }

  private takeNode(): number {
    const node = this.spare;
    if (node !== 0) {
      this.spare = (this.nodes[node + NEXT] as number) | 0;
      return node;
    }
    if (this.unused === this.nodes.length) this.nodes = doubled(this.nodes);
    this.unused += NODE;
    return this.unused - NODE;
  }
}
