/** A set of whole numbers below a limit, in which each knows the one that it was reached from. */
export class ParentTree {
  /** For each item, its parent and then its depth plus one, so that 0 means no member. Side by side is faster. */
  private readonly links: Int32Array;

  constructor(limit: number) {
    this.links = new Int32Array(2 * limit);
  }

  /** O(1). */
  has(item: number): boolean {
    return this.depthOf(item) >= 0;
  }

  /** A root is its own parent. A member without children may be added again, with another parent. O(1). */
  add(item: number, parent: number): void {
    this.links[2 * item] = parent;
    this.links[2 * item + 1] = item === parent ? 1 : this.depthOf(parent) + 2;
  }

  /** The item must have no children. O(1). */
  remove(item: number): void {
    this.links[2 * item + 1] = 0;
  }

  /** O(1). */
  parentOf(item: number): number {
    return this.links[2 * item] as number;
  }

  /** The links from the root to this item, or -1 if it is no member. O(1). */
  depthOf(item: number): number {
    return (this.links[2 * item + 1] ?? 0) - 1;
  }

  /** The items from the root to this one. O(depth). */
  wayTo(item: number): Int32Array {
    const way = new Int32Array(this.depthOf(item) + 1);
    for (let i = way.length - 1, at = item; i >= 0; i--, at = this.parentOf(at)) way[i] = at;
    return way;
  }
}
