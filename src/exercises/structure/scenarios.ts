// The sequences of calls that the tests are made of.
import { Random } from '../../grid/random.ts';
import {
  ABSENT,
  type Action,
  apply,
  type Call,
  isAdd,
  isDelete,
  type Role,
  type Subject,
  takesIndex,
} from './contract.ts';

export type Scenario = readonly Call[];

export const READ: Call = { action: 'readAll' };

export const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** A new structure of these items. */
export function holding(fill: Action, items: readonly number[], onOther = false): Call[] {
  const order = fill === 'addFront' ? items.toReversed() : items;
  return [{ action: 'create', onOther }, ...order.map((item, index): Call => ({ action: fill, index, item, onOther }))];
}

/** A new structure of 10, 20, 30 and so on. No item is also an index, so that neither can pass for the other. */
export function filled(fill: Action, size: number, onOther = false): Call[] {
  const items = range(1, size).map((n) => 10 * n + (onOther ? 5 : 0));
  return holding(fill, items, onOther);
}

/** Every change of these kinds to a filled structure of this size, at every index in range. */
export function changesTo(size: number, actions: readonly Action[], item: number): Call[] {
  return actions.flatMap((action): Call[] => {
    if (takesIndex(action))
      return range(0, action === 'addAt' ? size : size - 1).map((index) => ({ action, index, item }));
    if (action === 'removeValue') return range(1, size).map((n) => ({ action, item: 10 * n }));
    if (action === 'addSorted') return [item / 10, 20 + item / 10, item].map((one) => ({ action, item: one }));
    return [{ action, item }];
  });
}

export function sizeAfter({ action }: Call, size: number): number {
  return action === 'clear' ? 0 : Math.max(0, size + Number(isAdd(action)) - Number(isDelete(action)));
}

export function* sequences(size: number, actions: readonly Action[], length: number, item = 70): Generator<Call[]> {
  if (length === 0) return yield [];
  for (const call of changesTo(size, actions, item)) {
    for (const rest of sequences(sizeAfter(call, size), actions, length - 1, item + 10)) yield [call, ...rest];
  }
}

/** Grows to `size`, is changed at random with reads in between, and is emptied. */
export function longScenario(
  subject: Subject,
  size: number,
  adds: readonly Action[],
  deletes: readonly Action[],
): Scenario {
  const random = new Random(size);
  const calls: Call[] = [{ action: 'create' }];
  const held: number[] = [];
  const readEvery = Math.ceil(size / 8);
  const change = (actions: readonly Action[]): void => {
    const action = actions[random.below(actions.length)] as Action;
    const index = random.below(Math.max(1, held.length));
    // 0 is an item like any other.
    const call = { action, index, item: action === 'removeValue' ? held[index] : 10 * (calls.length - 1) };
    apply(call, held, { ...subject, items: undefined });
    if (calls.push(call) % readEvery === 0) calls.push({ ...READ, index });
  };
  while (held.length < size) change(adds);
  calls.push(READ);
  if (deletes.length === 0) return calls;
  for (let i = 0; i < 100; i++) change(random.below(2) === 0 || held.length === 0 ? adds : deletes);
  while (held.length > 0) change(deletes);
  return [...calls, READ];
}

/** Two structures must share nothing. */
export function sideBySide(first: Scenario, other: Scenario): Scenario {
  return first.flatMap((call, i) => [call, ...other.slice(i, i + 1).map((one) => ({ ...one, onOther: true }))]);
}

/** With only three different items, so that equal ones meet. */
export function withRepeats(scenario: Scenario): Scenario {
  return scenario.map((call) => (call.item ? { ...call, item: call.item % 30 } : call));
}

export function popsEmpty(calls: readonly Call[], size: number): boolean {
  let now = size;
  return calls.some(({ action }) => {
    now += action === 'pop' ? -1 : 1;
    return now < 0;
  });
}

/** The calls of one role that ask a structure of this size for what is not there. */
export function outOfRange(action: Role, size: number, isUnsigned = false): Call[] {
  if (action === 'find' || action === 'removeValue') return [{ action, item: ABSENT, mayBeRefused: true }];
  if (!takesIndex(action)) return size === 0 && !isAdd(action) ? [{ action, mayBeRefused: true }] : [];
  const indexes = [...(action === 'addAt' ? [] : [size]), size + 1, size + 5, ...(isUnsigned ? [] : [-1, -3])];
  return indexes.map((index) => ({ action, index, item: 70, mayBeRefused: true }));
}
