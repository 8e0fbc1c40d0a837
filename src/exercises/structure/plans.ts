// Which tests a structure gets.
import {
  type Action,
  ADDS,
  type Call,
  DELETES,
  isReader,
  READERS,
  REWRITES,
  type Reader,
  type Role,
  type StructureName,
  type Subject,
} from './contract.ts';
import { ROLES } from './roles.ts';
import {
  changesTo,
  filled,
  longScenario,
  outOfRange,
  popsEmpty,
  READ,
  range,
  type Scenario,
  sequences,
  sideBySide,
  sizeAfter,
  withRepeats,
} from './scenarios.ts';

/** A test of a structure: it passes if every scenario does. */
export interface Plan {
  readonly id: string;
  readonly title: string;
  readonly isExtra?: boolean;
  /** The shortest first. `fill` is the action with which to make a structure that holds some items. */
  scenarios(fill: Action): Iterable<Scenario>;
  /** The calls that it is about. Wrong links that other calls leave do not count against it. Without this, all do. */
  readonly tests?: readonly Action[];
  /** What its `readAll` may use. Without this, it uses the readers that passed their own tests. */
  readonly readers?: readonly Reader[];
}

/** What a class may or may not have, besides its methods. */
export interface Abilities {
  readonly copies?: boolean;
  readonly assigns?: boolean;
  /** The roles whose index cannot be negative. */
  readonly unsigned?: readonly Role[];
  /** How many calls may be under way at once, if that is few. A method may recurse over every item. */
  readonly maxDepth?: number;
  /** Its calls cost so little that it gets many more random scenarios. */
  readonly isFast?: boolean;
}

const LARGEST_SIZE = 4;
/** Sequences of three changes to a list grow with the cube of its size. From this size they reach five items. */
const LARGEST_FOR_TRIPLES = 2;
/** Past what a byte, or an array of 1,024, can count. */
const LONG = 1100;
const READ_OTHER: Call = { action: 'readAll', onOther: true };
const OTHER_IDS = 'new out-of-range pairs triples long copy assign ends leaks destructor'.split(' ');

const kebab = (role: string): string => role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Those that a course file can give points to. */
export const testIdsOf = (structure: StructureName): string[] => [
  ...Object.keys(ROLES[structure]).map(kebab),
  ...OTHER_IDS,
];

/** For each size, a scenario with each of the endings. */
const onEachSize = (
  endings: (size: number, fill: Action) => Iterable<Scenario>,
  largest = LARGEST_SIZE,
): Plan['scenarios'] =>
  function* (fill) {
    for (const size of range(0, largest))
      for (const ending of endings(size, fill)) yield [...filled(fill, size), ...ending];
  };
const emptying = (action: Action | undefined, size: number): Call[] =>
  action ? range(1, size).flatMap(() => [{ action }, READ]) : [];

/** The test of one method. One with conventions is also asked for what is not there. */
export function planOfRole(
  role: Role,
  { structure, methods, required = [] }: Subject,
  abilities: Abilities = {},
): Plan {
  const { name = role, conventions } = methods[role] ?? {};
  const scenarios = onEachSize(function* (size, fill) {
    const again: Call = { action: fill, index: size, item: 10 };
    if (isReader(role)) yield [READ];
    else if (role === 'print') yield [{ action: role }, READ];
    // Whether an empty stack or queue may be popped has a test of its own.
    else if (structure === 'list' || size > 0 || role !== 'pop')
      for (const call of changesTo(size, [role], 70)) yield [call, READ];
    if (role === 'find' && size > 0) yield [again, READ];
    if (role === 'removeValue' && size > 0) yield [again, { action: role, item: 10 }, READ];
    for (const call of conventions ? outOfRange(role, size, abilities.unsigned?.includes(role)) : [])
      yield [call, READ];
  });
  const isExtra = (required.length > 0 && !required.includes(role)) || undefined;
  return {
    id: kebab(role),
    title: name,
    isExtra,
    tests: [role],
    readers: isReader(role) ? [role as Reader] : undefined,
    scenarios,
  };
}

export function plansFor(subject: Subject, abilities: Abilities = {}): Plan[] {
  const { structure, className, methods, required = [] } = subject;
  const isList = structure === 'list';
  const has = (role: Role): boolean => methods[role] !== undefined || required.includes(role);
  const counts = (role: Role): boolean => (required.length > 0 ? required.includes(role) : has(role));
  const [adds, deletes, rewrites] = [ADDS.filter(counts), DELETES.filter(counts), REWRITES.filter(counts)];
  const changes = [...adds, ...deletes];
  const ends = deletes.filter((role) => role !== 'removeValue').slice(0, 2);
  const nameOf = (role: Role): string => methods[role]?.name ?? role;
  const ofRoles = (roles: readonly Role[]): Plan[] =>
    roles.filter(has).map((role) => planOfRole(role, subject, abilities));

  // Reading only follows the links one way. Emptying from each end finds the rest.
  const emptyings = (size: number): Scenario[] => [ends[0], ...ends.slice(1)].map((action) => emptying(action, size));
  const ofChanges = (
    actions: readonly Action[],
    length: number,
    largest: number,
    endings = (_: number): Scenario[] => [[]],
  ) =>
    onEachSize(function* (size) {
      for (const calls of sequences(size, actions, length)) {
        if (!isList && popsEmpty(calls, size)) continue;
        for (const ending of endings(calls.reduce((now, call) => sizeAfter(call, now), size)))
          yield [...calls, READ, ...ending];
      }
    }, largest);
  const triples = isList ? ofChanges(changes, 3, LARGEST_FOR_TRIPLES) : ofChanges(changes, 3, LARGEST_SIZE, emptyings);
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

  const followsCourse = Object.values(methods).every(({ conventions }) => !conventions);
  const isUnsigned = abilities.unsigned?.includes('addAt');
  const plans: (Plan | false)[] = [
    ...ofRoles(['addFront', 'addRear', 'addSorted', 'push']),
    {
      id: 'new',
      title: `creating and destroying a ${className}`,
      tests: ['create'],
      scenarios: onEachSize(() => [[READ, { action: 'destroy' }]]),
    },
    ...ofRoles([...READERS, 'deleteFront', 'deleteRear', 'pop', 'addAt', 'deleteAt', 'removeValue', ...REWRITES]),
    followsCourse && {
      id: 'out-of-range',
      title: isList ? `${nameOf('addAt')} and ${nameOf('deleteAt')} out of range` : `${nameOf('pop')} when empty`,
      tests: isList ? ['addAt', 'deleteAt'] : ['pop'],
      scenarios: isList
        ? onEachSize((size) =>
            (['deleteAt', 'addAt'] as const)
              .flatMap((role) => outOfRange(role, size, isUnsigned))
              .map((call) => [call, READ]),
          )
        : () =>
            [0, 1].map((size) => [
              ...filled('push', size),
              ...emptying('pop', size + 1),
              { action: 'push', item: 70 },
              READ,
            ]),
    },
    ...ofRoles(['print']),
    {
      id: 'pairs',
      title: 'every sequence of two changes',
      scenarios: ofChanges([...changes, ...rewrites], 2, LARGEST_SIZE, emptyings),
    },
    {
      id: 'triples',
      title: 'every sequence of three changes',
      // Each scenario on global variables needs a program that is started anew.
      scenarios: (fill) => [...triples(fill)].filter((_, i) => !subject.isGlobal || i % 7 === 0),
    },
    {
      id: 'long',
      title: `a long ${structure}`,
      *scenarios(fill) {
        const longest = Math.min(LONG, Math.floor(0.4 * (abilities.maxDepth ?? Number.POSITIVE_INFINITY)));
        // Items that are in no order are added with the other methods.
        const growing = adds.filter((role) => role !== 'addSorted');
        const long = (size: number): Scenario =>
          longScenario(subject, size, growing.length > 0 ? growing : [fill], deletes);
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
        [{ action: 'assignSelf' }, READ, ...emptying(ends[0], size)],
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
