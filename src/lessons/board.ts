/** Where each pointer leads, by the name of a variable or by the item of the node whose `next` it is. */
export type Pointers = Readonly<Record<string, string | null>>;

/** The nodes and variables of a linked list. No two nodes hold the same item. */
export interface Board {
  /** From left to right. */
  readonly items: readonly string[];
  /** The item whose node was not in the list at first. */
  readonly added?: string | undefined;
  /** The first of them points to the first node. */
  readonly variables: readonly string[];
  readonly pointers: Pointers;
}

export function boardOf(first: string, items: readonly string[], others: Pointers = {}): Board {
  const links = [first, ...items].map((name, i) => [name, items[i] ?? null]);
  return { items, variables: [first, ...Object.keys(others)], pointers: { ...Object.fromEntries(links), ...others } };
}

export function withPointers(board: Board, changes: Pointers): Board {
  return { ...board, pointers: { ...board.pointers, ...changes } };
}

/** The items that following a variable leads to, up to a null or to a node that was passed before. */
export function itemsFrom({ pointers }: Board, variable: string): string[] {
  const items: string[] = [];
  for (let item = pointers[variable]; item && !items.includes(item); item = pointers[item]) items.push(item);
  return items;
}

/** The nodes that no variable leads to. */
export function lostItems(board: Board): string[] {
  const reached = board.variables.flatMap((variable) => itemsFrom(board, variable));
  return board.items.filter((item) => !reached.includes(item));
}

/** Whether following `next` from this node comes back to it. */
export function isOnCycle(board: Board, item: string): boolean {
  return itemsFrom(board, item).includes(item);
}

/** The line of code that points a variable, or a node's `next`, to a node. Both must be reachable. */
export function codeOf(board: Board, pointer: string, target: string): string {
  const left = board.variables.includes(pointer) ? pointer : `${expressionFor(board, pointer)}.next`;
  return `${left} = ${expressionFor(board, target)}`;
}

/** The shortest way to name a node, as in `previous.next`. */
function expressionFor(board: Board, item: string): string {
  const [nearest] = board.variables
    .map((variable) => ({ variable, hops: itemsFrom(board, variable).indexOf(item) }))
    .filter(({ hops }) => hops >= 0)
    .sort((a, b) => a.hops - b.hops);
  if (nearest === undefined) throw new RangeError(`No variable leads to ${item}`);
  return nearest.variable + '.next'.repeat(nearest.hops);
}
