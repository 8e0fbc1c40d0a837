import { Random } from '../../grid/random.ts';
import { type Action, type Call, isAdd, READERS, type Reader, type Role, type Subject } from './contract.ts';

export type Scenario = readonly Call[];

/** A test of a structure: it passes if every scenario does. */
export interface Plan {
  readonly id: string;
  readonly title: string;
  /** The shortest first. `fill` is the action with which to make a structure that holds some items. */
  scenarios(fill: Action): Iterable<Scenario>;
  /** The calls that it is about. Wrong links that other calls leave do not count against it. Without this, all do. */
  readonly tests?: readonly Action[];
  /** What its `readAll` may use. Without this, it uses the readers that passed their own tests. */
  readonly readers?: readonly Reader[];
}

const SIZES = [0, 1, 2, 3, 4];
/** Past what a byte, or an array of 1,024, can count. */
const LONG = 1100;
const READ: Call = { action: 'readAll' };
const READ_OTHER: Call = { action: 'readAll', onOther: true };

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const kebab = (role: string): string => role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A new structure of 10, 20, 30 and so on. No item is also an index, so that neither can pass for the other. */
function filled(fill: Action, size: number, onOther = false): Call[] {
  const items = range(1, size).map((n) => 10 * n + (onOther ? 5 : 0));
  if (fill === 'addFront') items.reverse();
  return [{ action: 'create', onOther }, ...items.map((item): Call => ({ action: fill, item, onOther }))];
}

/** Every change of these kinds to a structure of this size, at every index in range. */
function changesTo(size: number, actions: readonly Action[], item: number): Call[] {
  return actions.flatMap((action): Call[] => {
    if (action === 'addAt') return range(0, size).map((index) => ({ action, index, item }));
    if (action === 'deleteAt') return range(0, size - 1).map((index) => ({ action, index }));
    return [{ action, item }];
  });
}

const sizeAfter = ({ action }: Call, size: number): number => (isAdd(action) ? size + 1 : Math.max(0, size - 1));

function* sequences(size: number, actions: readonly Action[], length: number, item = 70): Generator<Call[]> {
  if (length === 0) return yield [];
  for (const call of changesTo(size, actions, item)) {
    for (const rest of sequences(sizeAfter(call, size), actions, length - 1, item + 10)) yield [call, ...rest];
  }
}

/** Grows to `size`, is changed at random with reads in between, and is emptied. */
function longScenario(size: number, adds: readonly Action[], deletes: readonly Action[]): Scenario {
  const random = new Random(size);
  const calls: Call[] = [{ action: 'create' }];
  let now = 0;
  const change = (actions: readonly Action[], readEvery: number): void => {
    const action = actions[random.below(actions.length)] as Action;
    // 0 is an item like any other.
    const call = { action, index: random.below(Math.max(1, now)), item: 10 * (calls.length - 1) };
    now = sizeAfter(call, now);
    if (calls.push(call) % readEvery === 0) calls.push({ ...READ, index: call.index });
  };
  const readEvery = Math.ceil(size / 8);
  while (now < size) change(adds, readEvery);
  calls.push(READ);
  for (let i = 0; i < 100; i++) change(random.below(2) === 0 || now === 0 ? adds : deletes, readEvery);
  while (now > 0) change(deletes, readEvery);
  return [...calls, READ];
}

/** Two structures must share nothing. */
function sideBySide(first: Scenario, other: Scenario): Scenario {
  return first.flatMap((call, i) => [call, ...other.slice(i, i + 1).map((one) => ({ ...one, onOther: true }))]);
}

/** With only three different items, so that equal ones meet. */
function withRepeats(scenario: Scenario): Scenario {
  return scenario.map((call) => (call.item ? { ...call, item: call.item % 30 } : call));
}

/** What a class may or may not have, besides its methods. */
export interface Abilities {
  readonly copies?: boolean;
  readonly assigns?: boolean;
  readonly hasUnsignedIndexes?: boolean;
  /** How many calls may be under way at once, if that is few. A method may recurse over every item. */
  readonly maxDepth?: number;
  /** Its calls cost so little that it gets many more random scenarios. */
  readonly isFast?: boolean;
}

export function plansFor({ structure, className, methods }: Subject, abilities: Abilities = {}): Plan[] {
  const isList = structure === 'list';
  const adds: Role[] = isList ? ['addFront', 'addRear', 'addAt'] : ['push'];
  const deletes: Role[] = isList ? ['deleteFront', 'deleteRear', 'deleteAt'] : ['pop'];
  const changes = [...adds, ...deletes];
  const [add, remove] = [adds[0], deletes[0]] as [Action, Action];
  const has = (role: Role): boolean => methods[role] !== undefined;
  const nameOf = (role: Role): string => methods[role]?.name ?? role;

  /** For each size, a scenario with each of the endings. */
  const onEachSize = (endings: (size: number, fill: Action) => Iterable<Scenario>) =>
    function* (fill: Action): Generator<Scenario> {
      for (const size of SIZES) for (const ending of endings(size, fill)) yield [...filled(fill, size), ...ending];
    };
  const emptying = (action: Action, size: number): Call[] => range(1, size).flatMap(() => [{ action }, READ]);
  const ofChanges = (actions: readonly Action[], length: number, endings = (_: number): Scenario[] => [[]]) =>
    onEachSize(function* (size) {
      for (const calls of sequences(size, actions, length)) {
        // Whether an empty stack or queue may be popped has a test of its own.
        if (!isList && popsEmpty(calls, size)) continue;
        for (const ending of endings(calls.reduce((now, call) => sizeAfter(call, now), size)))
          yield [...calls, READ, ...ending];
      }
    });
  // Reading only follows the links one way. Emptying from each end finds the rest.
  const emptyings = (size: number): Scenario[] => deletes.slice(0, 2).map((action) => emptying(action, size));

  const changePlan = (role: Role): Plan => ({
    id: kebab(role),
    title: nameOf(role),
    tests: [role],
    scenarios: ofChanges([role], 1),
  });
  const readerPlan = (role: Reader): Plan => ({
    id: kebab(role),
    title: nameOf(role),
    tests: [role],
    readers: [role],
    scenarios: onEachSize((size, fill) => [
      [READ],
      ...(role === 'find' && size > 0 ? [[{ action: fill, item: 10 }, READ]] : []),
    ]),
  });
  /** Changes one of two structures that are alike, and destroys one, reading both as it goes. */
  const afterCopying = (size: number): Scenario[] =>
    [false, true].flatMap((onOther): Scenario[] => {
      const both = [READ, READ_OTHER];
      const calls = changesTo(size, size > 0 || isList ? changes : adds, 70).map((call) => [{ ...call, onOther }]);
      const drains = emptyings(size).map((drain) => drain.map((call) => ({ ...call, onOther })));
      return [...calls, ...drains, [{ action: 'destroy', onOther } satisfies Call]].map((middle) => [
        ...both,
        ...middle,
        ...both,
      ]);
    });

  const readers = READERS.filter((role) =>
    isList ? role !== 'peek' : role === 'peek' || role === 'isEmpty' || has(role),
  );
  const plans: (Plan | false)[] = [
    ...adds.slice(0, 2).map(changePlan),
    {
      id: 'new',
      title: `making and destroying a ${className}`,
      tests: ['create'],
      scenarios: onEachSize(() => [[READ, { action: 'destroy' }]]),
    },
    ...readers.map(readerPlan),
    ...[...deletes.slice(0, 2), ...adds.slice(2), ...deletes.slice(2)].map(changePlan),
    {
      id: 'out-of-range',
      title: isList ? `${nameOf('addAt')} and ${nameOf('deleteAt')} out of range` : `${nameOf('pop')} when empty`,
      tests: isList ? ['addAt', 'deleteAt'] : ['pop'],
      scenarios: isList
        ? onEachSize((size) => outOfRange(size, abilities.hasUnsignedIndexes))
        : () =>
            [0, 1].map((size) => [
              ...filled(add, size),
              ...emptying(remove, size + 1),
              { action: add, item: 70 },
              READ,
            ]),
    },
    has('print') && {
      id: 'print',
      title: nameOf('print'),
      tests: ['print'],
      scenarios: onEachSize(() => [[{ action: 'print' }, READ]]),
    },
    { id: 'pairs', title: 'every two changes in a row', scenarios: ofChanges(changes, 2, emptyings) },
    {
      id: 'triples',
      title: 'every three changes in a row',
      scenarios: ofChanges(changes, 3, isList ? undefined : emptyings),
    },
    {
      id: 'long',
      title: `a long ${structure}`,
      *scenarios() {
        const longest = Math.min(LONG, Math.floor(0.4 * (abilities.maxDepth ?? Number.POSITIVE_INFINITY)));
        const long = (size: number): Scenario => longScenario(size, adds, deletes);
        yield* (abilities.isFast ? [...range(3, 16), 24, 40, 70, 300, LONG] : [8, 40, longest]).map(long);
        for (const size of abilities.isFast ? range(3, 6) : [3]) {
          yield withRepeats(long(size + 6));
          yield sideBySide(long(size), long(size + 2));
        }
      },
    },
    abilities.copies === true && {
      id: 'copy',
      title: 'the copy constructor',
      tests: ['copy'],
      scenarios: onEachSize((size) => afterCopying(size).map((rest) => [{ action: 'copy', onOther: true }, ...rest])),
    },
    abilities.assigns === true && {
      id: 'assign',
      title: 'operator=',
      tests: ['assign', 'assignSelf'],
      scenarios: onEachSize((size, fill) => [
        [{ action: 'assignSelf' }, READ, ...emptying(remove, size)],
        ...[0, 1, 3].flatMap((old) =>
          afterCopying(size).map(
            (rest): Scenario => [...filled(fill, old, true), { action: 'assign', onOther: true }, ...rest],
          ),
        ),
      ]),
    },
  ];
  return plans.filter((plan) => plan !== false);
}

function popsEmpty(calls: readonly Call[], size: number): boolean {
  let now = size;
  return calls.some(({ action }) => {
    now += action === 'pop' ? -1 : 1;
    return now < 0;
  });
}

function outOfRange(size: number, isUnsigned = false): Scenario[] {
  const below = isUnsigned ? [] : [-1, -3];
  return [
    ...[size, size + 1, size + 5, ...below].map((index): Call => ({ action: 'deleteAt', index })),
    ...[size + 1, size + 5, ...below].map((index): Call => ({ action: 'addAt', index, item: 70 })),
  ].map((call) => [call, READ]);
}
