/** The least cost so far known for each whole number below a limit. */
export class CostTable {
  /** Each cost plus one. Unknown is then the 0 that new memory holds, so a short search never touches the rest. */
  private readonly stored: Float64Array;

  constructor(limit: number) {
    this.stored = new Float64Array(limit);
  }

  /** Infinity if none is known. O(1). */
  of(item: number): number {
    const stored = this.stored[item] as number;
    return stored === 0 ? Number.POSITIVE_INFINITY : stored - 1;
  }

  /** O(1). */
  set(item: number, cost: number): void {
    this.stored[item] = cost + 1;
  }
}
