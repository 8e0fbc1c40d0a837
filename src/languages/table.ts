/** Keeps each different row once. */
export class Table<Row> {
  readonly rows: Row[] = [];
  private readonly indexes = new Map<string, number>();

  /** Gives the index of the row with this key. */
  add(key: string, row: Row): number {
    if (!this.indexes.has(key)) this.indexes.set(key, this.rows.push(row) - 1);
    return this.indexes.get(key) as number;
  }
}
