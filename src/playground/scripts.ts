import type { Call } from './call.ts';
import type { Kind } from './methods.ts';
import { MOST_NODES } from './playground.ts';

const ITEMS = ['kelp', 'crab', 'pearl', 'eel', 'conch', 'ray', 'squid', 'krill', 'clam', 'tuna', 'prawn', 'cod'];

/** An item for anyone who has not thought of one. */
export function sampleItem(serial: number): string {
  return ITEMS[serial % ITEMS.length] as string;
}

/** A stack and a queue get the same calls, so that they can be compared. */
function inAndOut(add: string, take: string): Call[] {
  return [[add, 'kelp'], [add, 'crab'], [add, 'pearl'], ['peek'], [take], [add, 'eel'], ['peek']];
}

export const DEMONSTRATIONS: Readonly<Record<Kind, readonly Call[]>> = {
  List: [
    ['addToRear', 'kelp'],
    ['addToRear', 'crab'],
    ['addToFront', 'pearl'],
    ['addToRear', 'eel'],
    ['findItem', 'crab'],
    ['deleteItem', '1'],
    ['addItem', '2', 'conch'],
  ],
  Stack: inAndOut('push', 'pop'),
  Queue: inAndOut('enqueue', 'dequeue'),
};

export const EDGE_CASES = ['Empty', 'One item', 'First', 'Last', 'Out of bounds'] as const;
export type EdgeCase = (typeof EDGE_CASES)[number];

const ADD = { List: 'addToRear', Stack: 'push', Queue: 'enqueue' };
const TAKE = { List: 'deleteRear', Stack: 'pop', Queue: 'dequeue' };
/** The fewest nodes among which the first, the last and the middle differ. */
const A_FEW = 3;

interface EdgeCalls {
  /** These bring the structure to the size that the case needs. */
  readonly setUp: readonly Call[];
  readonly probes: readonly Call[];
}

/** The calls that show an edge case, going on from a structure of this size. */
export function edgeCalls(kind: Kind, edge: EdgeCase, size: number): EdgeCalls {
  const [wanted, ...probes] =
    kind === 'List' ? listCase(edge, Math.max(A_FEW, Math.min(size, MOST_NODES - 1))) : endsCase(kind, edge, size);
  const setUp = Array.from(
    { length: Math.abs(wanted - size) },
    (_, i): Call => (wanted > size ? [ADD[kind], sampleItem(size + i)] : [TAKE[kind]]),
  );
  return { setUp, probes };
}

/** The size to start from, and then the calls. */
type Case = readonly [number, ...Call[]];

function listCase(edge: EdgeCase, size: number): Case {
  const [last, beyond] = [String(size - 1), String(size)];
  switch (edge) {
    case 'Empty':
      return [0, ['getFront'], ['deleteRear'], ['findItem', 'kelp'], ['isEmpty']];
    case 'One item':
      return [1, ['getRear'], ['deleteFront'], ['addToRear', 'ray'], ['deleteRear'], ['addToFront', 'cod']];
    case 'First':
      return [size, ['getItem', '0'], ['deleteItem', '0'], ['addItem', '0', 'ray']];
    case 'Last':
      return [size, ['getItem', last], ['deleteItem', last], ['addItem', last, 'cod']];
    case 'Out of bounds':
      return [size, ['getItem', beyond], ['getItem', '-1'], ['deleteItem', beyond], ['addItem', '99', 'tuna']];
  }
}

/** A stack or a queue has no indexes. Its last item is the last to leave, and out of bounds is one pop too many. */
function endsCase(kind: Kind, edge: EdgeCase, size: number): Case {
  const [add, take] = [ADD[kind], TAKE[kind]];
  switch (edge) {
    case 'Empty':
      return [0, ['peek'], [take], ['isEmpty']];
    case 'One item':
      return [1, ['peek'], [take], [add, 'ray']];
    case 'First':
      return [Math.max(A_FEW, size), ['peek'], [take], ['peek']];
    case 'Last':
      return [A_FEW, [take], [take], ['peek']];
    case 'Out of bounds':
      return [1, [take], [take], ['peek']];
  }
}
