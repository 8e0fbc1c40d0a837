import { dialectOf, type Process, type Program } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import type { FunctionInfo } from '../../languages/types.ts';
import type { Slot } from '../../languages/values.ts';
import type { MethodBindings } from '../bindings.ts';
import { type Call, isReader, type Role, type Subject } from './contract.ts';
import { ModelRun } from './model-run.ts';
import { type Flaw, formatValue, NodeReader } from './nodes.ts';

/** A student's class, in the program that it is part of. */
export interface TestedClass extends Subject, MethodBindings<Role> {
  readonly methods: MethodBindings<Role>['methods'];
  readonly program: Program;
}

/** A call that left a member wrong, which was right before. */
export interface Damage {
  /** Among the calls that were made. */
  readonly index: number;
  readonly call: Call;
  readonly flaw: Flaw;
}

/** Enough for a method that is quadratic where it could be constant, and prints as it goes. */
const stepsFor = (size: number): number => 20_000 + 3000 * size + 5 * size ** 2;
/** The nodes of a longer structure are looked at only now and then. */
const ALWAYS_READ = 8;

export const methodOfKind = ({ type }: MethodBindings<Role>, kind: FunctionInfo['kind']): FunctionInfo | undefined =>
  type.methods.find((method) => method.kind === kind && method.isPublic);

/** A run of calls on a student's class, which looks at the nodes after each change. */
export class ProgramRun extends ModelRun {
  readonly damages: Damage[] = [];
  /** What is wrong with the nodes now. */
  flaws: readonly Flaw[] = [];
  /** Whether the nodes could be read after the latest look. */
  hasReadNodes = false;
  /** Whether to look after every call, which tells exactly which one did the damage. */
  looksAlways = false;
  /** Is called after each call that returned, and after the look at the nodes. */
  afterLook: ((call: Call) => void) | undefined;
  readonly objects: (Slot | undefined)[];
  private readonly readers: (NodeReader | undefined)[] = [];

  constructor(
    override readonly subject: TestedClass,
    readonly process: Process = subject.program.start(),
  ) {
    const objects: (Slot | undefined)[] = [];
    super(subject, { perform: (call, size) => perform(subject, process, objects, call, size) });
    this.objects = objects;
    this.afterCall = (call) => {
      const size = this.items[call.onOther ? 1 : 0]?.length ?? 0;
      const isDue = !isReader(call.action) && (size <= ALWAYS_READ || this.made.length % size === 0);
      if (isDue || this.looksAlways) this.look(call);
      this.afterLook?.(call);
    };
  }

  private look(call: Call): void {
    const { readers, objects, items, subject } = this;
    const self = Number(call.onOther ?? false);
    const nothing = dialectOf(subject.program).null;
    if (call.action === 'create') readers[self] = new NodeReader(objects[self] as Slot, nothing);
    if (call.action === 'copy') readers[self] = new NodeReader(objects[self] as Slot, nothing, readers[1 - self]);
    if (call.action === 'destroy') readers[self] = undefined;
    const flaws = readers.flatMap((reader, i): Flaw[] => {
      const held = items[i] ?? [];
      if (!reader || (reader.hasNoNodes && (subject.structure !== 'list' || held.length === 0))) return [];
      const slot = reader.object;
      if (reader.hasNoNodes)
        return [
          {
            slot,
            state: 'the item in no node',
            should: 'A linked list keeps each item in a node of its own, made with new, that points to the next',
          },
        ];
      this.hasReadNodes = reader.chain() !== undefined;
      if (subject.structure === 'list') return reader.flaws(held, i === self ? readers[1 - i]?.chain() : []);
      // The links inside a stack or queue are its list's affair.
      const should = `They should hold ${held.join(' ') || 'nothing'}, from one end or the other`;
      if (reader.holds(held) !== false) return [];
      const found = reader.chain()?.map(({ item }) => formatValue(item.read()));
      return [{ slot, state: `the nodes holding ${found?.join(' ') || 'nothing'}`, should }];
    });
    const fresh = flaws.filter(({ slot }) => !this.flaws.some((known) => known.slot === slot));
    this.damages.push(...fresh.map((flaw) => ({ index: this.made.length - 1, call, flaw })));
    this.flaws = flaws;
  }
}

function perform(
  subject: TestedClass,
  process: Process,
  objects: (Slot | undefined)[],
  call: Call,
  size: number,
): unknown {
  const { action, index = 0, item = 0 } = call;
  const position = call.onOther ? 1 : 0;
  const self = objects[position] as Slot;
  const source = objects[1 - position] as Slot;
  const name = call.onOther ? 'other' : subject.structure;
  process.stepLimit = stepsFor(size);
  switch (action) {
    case 'create':
    case 'copy':
      objects[position] =
        action === 'create'
          ? process.create(name, subject.type)
          : process.create(name, subject.type, methodOfKind(subject, 'copy-constructor'), [source]);
      return undefined;
    case 'assign':
    case 'assignSelf':
      return process.call(methodOfKind(subject, 'assignment') as FunctionInfo, self, [
        action === 'assign' ? source : self,
      ]);
    case 'destroy':
      return process.destroy(self);
  }
  const method = subject.methods[action as Role];
  if (!method) throw new MissingMethod(action as Role);
  const { takes } = method;
  const args = method.info.parameters.map((_, i) => (takes[i] === 'item' ? item : takes[i] === 'number' ? index : 0));
  const printedBefore = action === 'print' ? process.output.length : 0;
  const result = process.call(method.info, self, args);
  return action === 'print' ? process.output.slice(printedBefore) : result;
}

export class MissingMethod extends RunError {
  constructor(readonly role: Role) {
    super('compile', 'A method is missing.', []);
  }
}
