import { Random } from '../../grid/random.ts';
import type { StructureRole } from '../contract/roles.ts';
import type { Step, StepAction } from '../contract/step.ts';
import type { StructureRoles } from '../roles/edition.ts';
import { indexToAdd, indexToUse, READERS, type Reader } from './steps.ts';

export type Scenario = readonly Step[];

/** A test of a structure: it holds if every scenario does. */
export interface Plan {
  readonly id: string;
  readonly title: string;
  /** The shortest first. `fill` is the action with which to make a structure that holds some items. */
  scenarios(fill: StepAction): Iterable<Scenario>;
  /** What its `readAll` may use. Without this, it uses the readers that passed their own tests. */
  readonly readers?: readonly Reader[];
}

const SIZES = [0, 1, 2, 3, 4];
/** Past what a byte, or an array of 1,024, can count. */
const LONG = 1030;
const READ: Step = { action: 'readAll' };
const READ_OTHER: Step = { action: 'readAll', onOther: true };

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const kebab = (role: string): string => role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A new structure of 10, 20, 30 and so on. No item is also an index, so that neither can pass for the other. */
function filled(fill: StepAction, size: number, onOther = false): Step[] {
  const items = range(1, size).map((n) => 10 * n + (onOther ? 5 : 0));
  if (fill === 'addFront') items.reverse();
  return [{ action: 'create', onOther }, ...items.map((item): Step => ({ action: fill, item, onOther }))];
}

/** Every change of these kinds to a structure of this size, at every index in range. */
function changesTo(size: number, actions: readonly StepAction[], item: number): Step[] {
  return actions.flatMap((action): Step[] => {
    if (action === 'addAt') return range(0, size).map((index) => ({ action, index, item }));
    if (action === 'deleteAt') return range(0, size - 1).map((index) => ({ action, index }));
    return [{ action, item }];
  });
}

function sizeAfter(step: Step, size: number): number {
  if (indexToAdd(step, 'list', size) !== undefined) return size + 1;
  return indexToUse(step, size) === undefined ? size : Math.max(0, size - 1);
}

function* sequences(size: number, actions: readonly StepAction[], length: number, item = 70): Generator<Step[]> {
  if (length === 0) return yield [];
  for (const step of changesTo(size, actions, item)) {
    for (const rest of sequences(sizeAfter(step, size), actions, length - 1, item + 10)) yield [step, ...rest];
  }
}

/** Grows to `size`, is changed at random with reads in between, and is emptied. */
function longScenario(size: number, adds: readonly StepAction[], deletes: readonly StepAction[]): Scenario {
  const random = new Random(size);
  const steps: Step[] = [{ action: 'create' }];
  let now = 0;
  const change = (actions: readonly StepAction[], readEvery: number): void => {
    const action = actions[random.below(actions.length)] as StepAction;
    // 0 is an item like any other.
    const step = { action, index: random.below(Math.max(1, now)), item: 10 * (steps.length - 1) };
    now = sizeAfter(step, now);
    if (steps.push(step) % readEvery === 0) steps.push(READ);
  };
  const readEvery = Math.ceil(size / 8);
  while (now < size) change(adds, readEvery);
  steps.push(READ);
  for (let i = 0; i < 100; i++) change(random.below(2) === 0 || now === 0 ? adds : deletes, readEvery);
  while (now > 0) change(deletes, readEvery);
  return [...steps, READ];
}

export function plansFor({ structure, cast, declaresCopy, declaresAssignment }: StructureRoles): Plan[] {
  const isList = structure === 'list';
  const adds: StructureRole[] = isList ? ['addFront', 'addRear', 'addAt'] : ['push'];
  const deletes: StructureRole[] = isList ? ['deleteFront', 'deleteRear', 'deleteAt'] : ['pop'];
  const changes = [...adds, ...deletes];
  const [add, remove] = [adds[0], deletes[0]] as [StepAction, StepAction];
  const has = (role: StructureRole): boolean => cast?.methods[role] !== undefined;
  const nameOf = (role: StructureRole): string => cast?.methods[role]?.name ?? role;

  /** For each size, a scenario with each of the endings. */
  const onEachSize = (endings: (size: number, fill: StepAction) => Iterable<Scenario>) =>
    function* (fill: StepAction): Generator<Scenario> {
      for (const size of SIZES) for (const ending of endings(size, fill)) yield [...filled(fill, size), ...ending];
    };
  const emptying = (action: StepAction, size: number): Step[] => range(1, size).flatMap(() => [{ action }, READ]);
  const ofChanges = (actions: readonly StepAction[], length: number, endings = (_: number): Scenario[] => [[]]) =>
    onEachSize(function* (size) {
      for (const steps of sequences(size, actions, length)) {
        // Whether an empty stack or queue may be popped has a test of its own.
        if (!isList && popsEmpty(steps, size)) continue;
        for (const ending of endings(steps.reduce((now, step) => sizeAfter(step, now), size)))
          yield [...steps, READ, ...ending];
      }
    });
  // Reading only follows the links one way. Emptying from each end finds the rest.
  const emptyings = (size: number): Scenario[] => deletes.slice(0, 2).map((action) => emptying(action, size));

  const changePlan = (role: StructureRole): Plan => ({
    id: kebab(role),
    title: nameOf(role),
    scenarios: ofChanges([role], 1),
  });
  const readerPlan = (role: Reader): Plan => ({
    id: kebab(role),
    title: nameOf(role),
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
      const steps = changesTo(size, size > 0 || isList ? changes : adds, 70).map((step) => [{ ...step, onOther }]);
      const drains = emptyings(size).map((drain) => drain.map((step) => ({ ...step, onOther })));
      return [...steps, ...drains, [{ action: 'destroy', onOther } satisfies Step]].map((middle) => [
        ...both,
        ...middle,
        ...both,
      ]);
    });

  const readers = READERS.filter((role) =>
    isList ? role !== 'peek' : role === 'peek' || role === 'isEmpty' || has(role),
  );
  const plans: (Plan | false)[] = [
    {
      id: 'new',
      title: `a new ${cast?.declaration.name ?? structure}`,
      scenarios: () => [[{ action: 'create' }, READ]],
    },
    ...adds.slice(0, 2).map(changePlan),
    ...readers.map(readerPlan),
    ...[...deletes.slice(0, 2), ...adds.slice(2), ...deletes.slice(2)].map(changePlan),
    {
      id: 'out-of-range',
      title: isList ? `${nameOf('addAt')} and ${nameOf('deleteAt')} out of range` : `${nameOf('pop')} when empty`,
      scenarios: isList
        ? onEachSize((size) =>
            outOfRange(size, /unsigned|size_t|uint/.test(cast?.methods.addAt?.parameters.join() ?? '')),
          )
        : () =>
            [0, 1].map((size) => [
              ...filled(add, size),
              ...emptying(remove, size + 1),
              { action: add, item: 70 },
              READ,
            ]),
    },
    has('print') && { id: 'print', title: nameOf('print'), scenarios: onEachSize(() => [[{ action: 'print' }, READ]]) },
    { id: 'pairs', title: 'every two changes in a row', scenarios: ofChanges(changes, 2, emptyings) },
    {
      id: 'triples',
      title: 'every three changes in a row',
      scenarios: ofChanges(changes, 3, isList ? undefined : emptyings),
    },
    {
      id: 'long',
      title: `a long ${structure}`,
      scenarios: () => [8, 40, LONG].map((size) => longScenario(size, adds, deletes)),
    },
    declaresCopy && {
      id: 'copy',
      title: 'the copy constructor',
      scenarios: onEachSize((size) => afterCopying(size).map((rest) => [{ action: 'copy', onOther: true }, ...rest])),
    },
    declaresAssignment && {
      id: 'assign',
      title: 'operator=',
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

function popsEmpty(steps: readonly Step[], size: number): boolean {
  let now = size;
  return steps.some(({ action }) => {
    now += action === 'pop' ? -1 : 1;
    return now < 0;
  });
}

function outOfRange(size: number, isUnsigned: boolean): Scenario[] {
  const below = isUnsigned ? [] : [-1, -3];
  return [
    ...[size, size + 1, size + 5, ...below].map((index): Step => ({ action: 'deleteAt', index })),
    ...[size + 1, size + 5, ...below].map((index): Step => ({ action: 'addAt', index, item: 70 })),
  ].map((step) => [step, READ]);
}
