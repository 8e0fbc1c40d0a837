import { type Call as PlaygroundCall, showCall } from '../../playground/call.ts';
import { readValue, showValue } from '../../playground/value.ts';
import { someOf } from '../../text/plain.ts';
import type { Call, Role, Subject } from './contract.ts';
import { OUR_METHODS, type OurRole } from './our-methods.ts';
import { ROLES } from './roles.ts';

/** A method of the student's structure that the user can call. */
export interface OfferedMethod {
  readonly role: Role;
  readonly name: string;
  readonly takes: readonly ('index' | 'item')[];
}

export const MOST_OWN_CALLS = 100;
/** Any such number fits an int, with room to count. */
export const LARGEST_ARGUMENT = 999_999;

/** Methods of our classes that do what another one does. */
const SYNONYMS = new Map([
  ['enqueue', 'push'],
  ['dequeue', 'pop'],
  ['toString', 'printItems'],
  ['printStack', 'printItems'],
  ['printQueue', 'printItems'],
]);

const ARGUMENTS: Readonly<Record<string, 'index' | 'item'>> = { number: 'index', item: 'item' };

export function offeredMethods({ structure, methods }: Subject): OfferedMethod[] {
  return (Object.keys(ROLES[structure]) as Role[]).flatMap((role) => {
    const { name, takes = [] } = methods[role] ?? {};
    return name ? { role, name, takes: takes.flatMap((kind) => ARGUMENTS[kind] ?? []) } : [];
  });
}

export const isArgument = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(value as number) <= LARGEST_ARGUMENT;

/** The calls of the Structures tab, for a student's structure. That holds ints, so each other item gets a number. */
export function translateCalls(
  calls: readonly PlaygroundCall[],
  methods: readonly OfferedMethod[],
): { steps: Call[]; notes: string[] } {
  const taken = new Set(calls.flatMap(([, ...typed]) => typed.map(readValue)));
  const numbers = new Map<string, number>();
  const numberOf = (typed: string): number => {
    const value = readValue(typed);
    if (isArgument(value)) return value;
    let number = numbers.get(showValue(value));
    for (let free = 10; number === undefined; free += 10) if (!taken.has(free)) number = free;
    taken.add(number);
    numbers.set(showValue(value), number);
    return number;
  };

  const skipped: string[] = [];
  const steps = calls.slice(0, MOST_OWN_CALLS).flatMap((call): Call[] => {
    const [name, ...typed] = call;
    if (name === 'clear') return [{ action: 'destroy' }, { action: 'create' }];
    const method = methods.find(({ role }) => OUR_METHODS[role as OurRole]?.name === (SYNONYMS.get(name) ?? name));
    const index = method?.takes.includes('index') ? readValue(typed[0] ?? '') : 0;
    if (method && isArgument(index))
      return [{ action: method.role, index, item: method.takes.includes('item') ? numberOf(typed.at(-1) ?? '') : 0 }];
    skipped.push(showCall(call));
    return [];
  });
  const renamed = Array.from(numbers, ([item, number]) => `${item} is ${number}`);
  const notes = [
    renamed.length > 0 && `Items are whole numbers here: ${someOf(renamed, 8)}.`,
    skipped.length > 0 && `These calls were skipped, because your class has no method for them: ${someOf(skipped)}.`,
    calls.length > MOST_OWN_CALLS && `Only the first ${MOST_OWN_CALLS} calls were used.`,
  ];
  return { steps, notes: notes.filter((note) => note !== false) };
}
