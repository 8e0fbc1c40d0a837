import type { Process } from '../../languages/program.ts';
import type { Slot } from '../../languages/values.ts';
import { type Call, isReader } from './contract.ts';
import { nullOf } from './format-call.ts';
import { ModelRun } from './model-run.ts';
import { type Flaw, findFlaws, formatValue } from './node-flaws.ts';
import { ProgramDriver } from './program-driver.ts';
import { lacksNodes, type TestedClass } from './tested-class.ts';

/** A call that left a member wrong, which was right before. */
export interface Damage {
  /** Among the calls that were made. */
  readonly index: number;
  readonly call: Call;
  readonly flaw: Flaw;
}

/** The nodes of a longer structure are looked at only now and then. */
const ALWAYS_READ = 8;
const NEEDS_NODES =
  'A linked list keeps each item in its own node, which is created with new and points to the next node';

/** A run of calls on a student's class, which looks at the nodes after each change. */
export class ProgramRun extends ModelRun<ProgramDriver> {
  readonly damages: Damage[] = [];
  /** What is wrong with the nodes now. */
  flaws: readonly Flaw[] = [];
  /** Whether the nodes could be read after the latest look. */
  hasReadNodes = false;
  /** Whether to look after every call, which tells exactly which one did the damage. */
  looksAlways = false;
  /** Is called after each call that returned, and after the look at the nodes. */
  afterLook: ((call: Call) => void) | undefined;

  constructor(
    override readonly subject: TestedClass,
    readonly process: Process = subject.program.start(),
  ) {
    super(subject, new ProgramDriver(subject, process));
    this.afterCall = (call) => {
      const size = this.items[call.onOther ? 1 : 0]?.length ?? 0;
      const isDue = !isReader(call.action) && (size <= ALWAYS_READ || this.made.length % size === 0);
      if (isDue || this.looksAlways) this.look(call);
      this.afterLook?.(call);
    };
  }

  private look(call: Call): void {
    const flaws = [...this.flawsOf(0, !call.onOther), ...this.flawsOf(1, call.onOther === true)];
    for (const flaw of flaws) {
      const isKnown = this.flaws.some(({ slot }) => slot === flaw.slot);
      if (!isKnown) this.damages.push({ index: this.made.length - 1, call, flaw });
    }
    this.flaws = flaws;
  }

  private flawsOf(at: number, wasCalled: boolean): Flaw[] {
    const held = this.items[at];
    if (held === undefined) return [];
    const { subject } = this;
    const { objects, readers } = this.driver;
    const [reader, slot] = [readers[at], objects[at] as Slot];
    if (!reader) {
      return lacksNodes(subject) && held.length > 0
        ? [{ slot, state: 'no node for the item', should: NEEDS_NODES }]
        : [];
    }
    const chain = reader.chain();
    this.hasReadNodes = chain !== undefined;
    if (!reader.shape.isInList)
      return findFlaws(reader, chain, held, nullOf(subject), wasCalled ? readers[1 - at] : undefined);
    const found = reader.contents();
    // The links inside a stack or queue are checked by its list's tests.
    if (!found || [held, held.toReversed()].some((order) => order.join() === found.join())) return [];
    const textOf = (values: readonly unknown[]): string =>
      values.map((value) => formatValue(value, subject.items)).join(' ') || 'nothing';
    const hasSameItems = found.toSorted().join() === held.toSorted().join();
    const should = `They should hold ${textOf(held)}${hasSameItems ? ', in this order or in reverse' : ''}`;
    return [{ slot, state: `the nodes holding ${textOf(found)}`, should }];
  }
}
