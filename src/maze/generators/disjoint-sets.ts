/** Which of the numbers from 0 to `size` − 1 belong together. Each begins in a set of its own. */
export class DisjointSets {
  /** A number's parent, or at a root, minus the size of its set. */
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  /** Merges the sets of `a` and `b`. False if they were one already. O(log n). */
  unite(a: number, b: number): boolean {
    const { parents } = this;
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    if (rootA === rootB) return false;
    // The smaller tree goes under the larger, which keeps them all shallow.
    const larger = (parents[rootA] as number) < (parents[rootB] as number) ? rootA : rootB;
    const smaller = larger === rootA ? rootB : rootA;
    parents[larger] = (parents[rootA] as number) + (parents[rootB] as number);
    parents[smaller] = larger;
    return true;
  }

  private rootOf(item: number): number {
    let root = item;
    while ((this.parents[root] as number) >= 0) root = this.parents[root] as number;
    return root;
  }
}
