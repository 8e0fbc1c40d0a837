import { IntSet } from './int-set.ts';

/** A set of whole numbers below a limit, in which each knows the one that it was reached from. */
export class ParentTree {
  /** Most questions are whether an item is a member, and a byte each answers them fastest. */
  private readonly members: IntSet;
  /** For each item, its parent and then its depth. */
  private readonly links: Int32Array;

  constructor(limit: number) {
    this.members = new IntSet(limit);
    this.links = new Int32Array(2 * limit);
  }

  /** O(1). */
  has(item: number): boolean {
    return this.members.has(item);
  }

  /** A root is its own parent. A member without children may be added again, with another parent. O(1). */
  add(item: number, parent: number): void {
    this.members.add(item);
    this.links[2 * item] = parent;
    this.links[2 * item + 1] = item === parent ? 0 : this.depthOf(parent) + 1;
  }

  /** The item must have no children. O(1). */
  remove(item: number): void {
    this.members.remove(item);
  }

  /** O(1). */
  parentOf(item: number): number {
    return this.links[2 * item] as number;
  }

  /** The links from the root to this member. O(1). */
  depthOf(item: number): number {
    return this.links[2 * item + 1] as number;
  }

  /** The items from the root to this one. O(depth). */
  wayTo(item: number): Int32Array {
    const way = new Int32Array(this.depthOf(item) + 1);
    for (let i = way.length - 1, at = item; i >= 0; i--, at = this.parentOf(at)) way[i] = at;
    return way;
  }
}
