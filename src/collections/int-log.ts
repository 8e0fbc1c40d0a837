const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
const NO_PAGE = new Int32Array(0);

/** A growing row of 32-bit integers at four bytes each, for histories. It grows by pages, so it never copies. */
export class IntLog {
  private readonly pages: Int32Array[] = [];
  /** The page that the newest value is on. */
  private lastPage: Int32Array = NO_PAGE;
  private size = 0;

  /** O(1). */
  getSize(): number {
    return this.size;
  }

  /** O(1). */
  push(value: number): void {
    const place = this.size & (PAGE_SIZE - 1);
    if (place === 0) this.nextPage();
    this.lastPage[place] = value;
    this.size++;
  }

  /**
   * Removes and returns the newest value. O(1).
   * @throws RangeError if the log is empty.
   */
  pop(): number {
    const value = this.get(this.size - 1);
    this.size--;
    this.lastPage = this.pages[(this.size - 1) >> PAGE_BITS] ?? NO_PAGE;
    return value;
  }

  /**
   * O(1).
   * @throws RangeError if there is no such index.
   */
  get(index: number): number {
    if (index < 0 || index >= this.size) throw this.outOfRange(index);
    return (this.pages[index >> PAGE_BITS] as Int32Array)[index & (PAGE_SIZE - 1)] as number;
  }

  /** Sets these bits in the newest value, if there is one. O(1). */
  markNewest(bits: number): void {
    const place = (this.size - 1) & (PAGE_SIZE - 1);
    this.lastPage[place] = (this.lastPage[place] as number) | bits;
  }

  /** The values from this index on, oldest first. O(1) each. */
  *from(first: number): Iterable<number> {
    for (let index = first; index < this.size; index++) yield this.get(index);
  }

  /** The same values, newest first. O(1) each. */
  *backTo(first: number): Iterable<number> {
    for (let index = this.size - 1; index >= first; index--) yield this.get(index);
  }

  private nextPage(): void {
    const page = this.size >> PAGE_BITS;
    this.pages[page] ??= new Int32Array(PAGE_SIZE);
    this.lastPage = this.pages[page];
  }

  private outOfRange(index: number): RangeError {
    return new RangeError(`There is no index ${index}: the log holds ${this.size} values`);
  }
}
