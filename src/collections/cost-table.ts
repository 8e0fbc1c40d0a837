import type { ParentTree } from './parent-tree.ts';

/** The least cost so far known for each whole number below a limit. */
export interface Costs {
  /** Infinity if none is known. O(1). */
  of(item: number): number;
  /** O(1). */
  set(item: number, cost: number): void;
}

export class CostTable implements Costs {
  /** Each cost plus one, so that 0 means unknown. A new array is all zeros, so it needs no filling. */
  private readonly stored: Float64Array;

  constructor(limit: number) {
    this.stored = new Float64Array(limit);
  }

  of(item: number): number {
    const stored = this.stored[item] as number;
    return stored === 0 ? Number.POSITIVE_INFINITY : stored - 1;
  }

  set(item: number, cost: number): void {
    this.stored[item] = cost + 1;
  }
}

/** Where every link costs 1, a tree knows the costs already, and a table would only take memory and time. */
export class Depths implements Costs {
  private readonly tree: ParentTree;

  constructor(tree: ParentTree) {
    this.tree = tree;
  }

  of(item: number): number {
    return this.tree.has(item) ? this.tree.depthOf(item) : Number.POSITIVE_INFINITY;
  }

  set(): void {}
}
