/** A set of whole numbers below a limit, at a byte each. Asking a list with `findItem` would make a search O(n²). */
export class IntSet {
  /** 1 for each member. */
  private readonly isMember: Uint8Array;

  constructor(limit: number) {
    this.isMember = new Uint8Array(limit);
  }

  /** O(1). */
  has(item: number): boolean {
    return this.isMember[item] === 1;
  }

  /** O(1). */
  add(item: number): void {
    this.isMember[item] = 1;
  }

  /** O(1). */
  remove(item: number): void {
    this.isMember[item] = 0;
  }
}
