import type { Frame, Leak } from '../../languages/program.ts';
import type { Place } from '../../languages/source.ts';
import type { FunctionInfo } from '../../languages/types.ts';
import { partsOf, type Slot, targetOf } from '../../languages/values.ts';
import type { Call } from './contract.ts';
import type { Problem } from './model-run.ts';
import type { Flaw } from './node-flaws.ts';
import { type Damage, ProgramRun } from './program-run.ts';
import type { TestedClass } from './tested-class.ts';

/** What the student's code did in one call. */
export class CallTrace {
  /** The functions that ran, the outermost first, each with the frame that called it. */
  readonly entered: {
    readonly callee: FunctionInfo;
    readonly caller?: { readonly function: FunctionInfo; readonly place: Place };
  }[] = [];
  /** The latest last. */
  readonly reads: Slot[] = [];
  /** The line of the structure's own code that last wrote or freed each slot. */
  readonly writes = new Map<Slot, Place>();
  /** The line that last took away a pointer to each object, by writing over it or by freeing what held it. */
  readonly unlinks = new Map<Slot, Place>();
  /** The method that last wrote anything. */
  writer: FunctionInfo | undefined;
  /** Undefined if the call did not return. */
  flaws: readonly Flaw[] | undefined;
  leaks: readonly Leak[] = [];
  wasOutOfRange = false;

  get method(): FunctionInfo | undefined {
    return this.entered[0]?.callee;
  }

  /** Whether it neither read nor wrote any member. */
  get isIdle(): boolean {
    return this.reads.length === 0 && this.writes.size === 0;
  }
}

/** Makes the calls while watching everything, which is too slow for every scenario. */
export class TracedRun {
  readonly run: ProgramRun;
  /** One for each call that was made. */
  readonly traces: CallTrace[] = [];
  readonly problem: Problem | undefined;

  constructor(subject: TestedClass, calls: readonly Call[], looksForLeaks = false) {
    const run = new ProgramRun(subject);
    const { process, made } = run;
    const trace = (): CallTrace => {
      while (this.traces.length < made.length) this.traces.push(new CallTrace());
      return this.traces.at(-1) as CallTrace;
    };
    // A node's constructor and setters, and a stack's list, only do as they are told.
    const isOwn = ({ function: info }: Frame): boolean =>
      info.owner === subject.type ||
      subject.type.methods.includes(info) ||
      (subject.structure === 'list' && subject.type.bases.some((base) => base === info.owner));
    const noteWrite = (slot: Slot, isCertain: boolean): void => {
      const frame = process.frames.findLast(isOwn);
      if (!frame || (slot.region === 'stack' && !slot.parent && !run.driver.objects.includes(slot))) return;
      if (isCertain || slot.type.kind === 'pointer') trace().writes.set(slot, frame.place);
      if (!isCertain) return;
      trace().writer = frame.function;
      for (const link of looksForLeaks ? [slot, ...partsOf(slot.read())] : []) {
        const target = targetOf(link.read());
        if (target) trace().unlinks.set(target, frame.place);
      }
    };
    process.observer = {
      enter: ({ function: callee }) => {
        const caller = process.frames.at(-2);
        if (trace().entered.length < 100)
          trace().entered.push({ callee, caller: caller && { function: caller.function, place: caller.place } });
      },
      read: (slot) => void (trace().reads.length < 10_000 && trace().reads.push(slot)),
      write: noteWrite,
      changeLifetime: (slot) => slot.lifetime === 'freed' && noteWrite(slot, true),
    };
    run.looksAlways = true;
    run.afterLook = () =>
      Object.assign(trace(), {
        flaws: run.flaws,
        wasOutOfRange: run.wasOutOfRange,
        leaks: looksForLeaks ? process.leaks() : [],
      });
    this.run = run;
    this.problem = run.run(calls);
    trace().wasOutOfRange = run.wasOutOfRange;
  }

  /** The damage whose flaw this call read, or the one that that call read in turn. */
  damageBehind(index: number): Damage | undefined {
    const flaws = this.traces[index - 1]?.flaws ?? [];
    const whole = flaws.find((flaw) => flaw.slot.parent === undefined)?.slot;
    const slot = this.traces[index]?.reads.findLast((read) => flaws.some((flaw) => flaw.slot === read)) ?? whole;
    const damage = this.run.damages.findLast((one) => one.index < index && one.flaw.slot === slot);
    return damage && (this.damageBehind(damage.index) ?? damage);
  }

  /** The line that made a member wrong: the one that set it, or that freed what it points to. */
  lineOf({ index, flaw }: Damage): Place | undefined {
    const { writes } = this.traces[index] as CallTrace;
    return writes.get(flaw.slot) ?? (flaw.deleted && writes.get(flaw.deleted));
  }
}
