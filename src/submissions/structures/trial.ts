import { quote } from '../../text/plain.ts';
import type { Executable } from '../building/build.ts';
import type { StructureName, StructureRole } from '../contract/roles.ts';
import type { Step } from '../contract/step.ts';
import type { Cast } from '../roles/cast.ts';
import { Crash } from '../running/crash.ts';
import { UNSET_WORD } from '../running/heap-memory.ts';
import { Sandbox } from '../running/sandbox.ts';
import { indexToAdd, indexToUse, isDelete, type Reader, readsOf } from './steps.ts';

/** The class that is being tested. */
export interface TestedClass {
  readonly structure: StructureName;
  readonly cast: Cast;
  readonly executable: Executable;
}

/** One of the student's objects, beside what it should hold. */
export interface Specimen {
  readonly address: number;
  items: number[];
}

/** A crash, or how a result was wrong, as in `gives 20, but should give 10`. */
export type Mishap = Crash | string;

/** Enough for a method that is quadratic where it could be constant, and prints as it goes. */
const stepsFor = (size: number): number => 20_000 + 3000 * size + 5 * size ** 2;

/** Does steps to the student's structure and to an array, until the two disagree. */
export class Trial {
  /** What was done, with each `readAll` spelled out. The last is the one that failed, if any did. */
  readonly made: Step[] = [];
  /** The structure, and the other one. */
  readonly specimens: (Specimen | undefined)[] = [undefined, undefined];
  /** Is called after each step that went well. */
  afterStep: ((step: Step) => void) | undefined;
  /** What the latest method gave, and what the latest `print` printed. */
  result = 0;
  printed = '';

  constructor(
    private readonly subject: TestedClass,
    readonly sandbox = new Sandbox(subject.executable),
  ) {}

  /** Destroys what is left at the end. */
  run(steps: readonly Step[], readers: readonly Reader[] = []): Mishap | undefined {
    for (const step of [...steps, { action: 'destroy', onOther: true }, { action: 'destroy' }] satisfies Step[]) {
      const items = this.specimens[step.onOther ? 1 : 0]?.items ?? [];
      for (const one of step.action === 'readAll' ? readsOf(items, readers, step.onOther) : [step]) {
        const mishap = this.perform(one);
        if (mishap !== undefined) return mishap;
      }
    }
    return undefined;
  }

  /** Passes over a step that the course's contract does not allow at this point. */
  perform(step: Step): Mishap | undefined {
    if (!this.isAllowed(step)) return undefined;
    this.made.push(step);
    try {
      const mishap = this.changeLife(step) ? undefined : this.callMethod(step);
      if (mishap === undefined) this.afterStep?.(step);
      return mishap;
    } catch (error) {
      if (error instanceof Crash) return error;
      throw error;
    }
  }

  /** The course does not say what popping an empty stack or queue does, so it may stop the program on purpose. */
  isRefusal(mishap: Mishap): boolean {
    const popsEmpty = this.made.at(-1)?.action === 'pop' && this.specimens[0]?.items.length === 0;
    return popsEmpty && typeof mishap !== 'string' && ['assert', 'throw', 'exit'].includes(mishap.kind);
  }

  private pairOf({ onOther }: Step): (Specimen | undefined)[] {
    return onOther ? [this.specimens[1], this.specimens[0]] : this.specimens;
  }

  private isAllowed(step: Step): boolean {
    const [self, source] = this.pairOf(step);
    if ((step.action === 'copy' || step.action === 'assign') && !source) return false;
    if (step.action === 'create' || step.action === 'copy') return !self;
    if (!self) return false;
    const index = indexToUse(step, self.items.length);
    if (index === undefined || self.items[index] !== undefined) return true;
    return isDelete(step) && this.subject.cast.methods[step.action as StructureRole]?.gives !== 'item';
  }

  private call(action: string, self: number, first = 0, second = 0): number {
    const size = Math.max(this.specimens[0]?.items.length ?? 0, this.specimens[1]?.items.length ?? 0);
    return this.sandbox.call(this.subject.structure, action, stepsFor(size), self, first, second);
  }

  /** Whether the step is one that makes, assigns or destroys a structure. If so, it is done. */
  private changeLife(step: Step): boolean {
    const { action } = step;
    const slot = step.onOther ? 1 : 0;
    const [self, source] = this.pairOf(step) as [Specimen, Specimen];
    if (action === 'create' || action === 'copy') {
      const address = this.sandbox.allocate(this.call('bytes', 0));
      this.specimens[slot] = { address, items: action === 'copy' ? [...source.items] : [] };
      this.call(action, address, source?.address);
    } else if (action === 'assign' || action === 'assignSelf') {
      const from = action === 'assign' ? source : self;
      this.call('assign', self.address, from.address);
      self.items = [...from.items];
    } else if (action === 'destroy') {
      this.call(action, self.address);
      this.sandbox.release(self.address);
      this.specimens[slot] = undefined;
    } else return false;
    return true;
  }

  private callMethod(step: Step): string | undefined {
    const { action, item = 0 } = step;
    const { structure, cast } = this.subject;
    const { address, items } = this.pairOf(step)[0] as Specimen;
    const { gives, name = '' } = cast.methods[action as StructureRole] ?? {};
    if (action === 'print') this.sandbox.takeOutput();
    const result = this.call(action, address, step.index, item);
    this.result = result;
    if (action === 'print') {
      this.printed = this.sandbox.takeOutput();
      return checkPrint(this.printed, items, structure, name);
    }

    const addAt = indexToAdd(step, structure, items.length);
    if (addAt !== undefined) {
      // An edition may refuse an index that is out of range, if it says so.
      const isRefused = gives === 'bool' && result === 0 && action === 'addAt' && addAt !== step.index;
      if (!isRefused) items.splice(addAt, 0, item);
      return undefined;
    }
    const index = indexToUse(step, items.length) ?? -1;
    let expected: number | boolean | undefined = items[index];
    if (isDelete(step)) {
      if (expected !== undefined) items.splice(index, 1);
      if (gives === 'void') return undefined;
      if (gives === 'bool') expected = expected !== undefined;
    } else if (action === 'isEmpty') expected = items.length === 0;
    else if (action === 'size') expected = items.length;
    else if (action === 'find') expected = items.indexOf(item);

    const isMiss = action === 'find' && expected === -1;
    const hasResult = this.sandbox.withoutReturn.every(({ depth }) => depth > 1);
    if (hasResult && (isMiss ? result < 0 && !isUnset(result) : result === Number(expected))) return undefined;
    const gave = `gives ${typeof expected === 'boolean' ? result !== 0 : formatValue(result)}`;
    return `${hasResult ? gave : 'ends without a return'}, but should give ${isMiss ? 'a negative number' : expected}`;
  }
}

/** It may have been counted up or down since. */
export const isUnset = (value: number): boolean => Math.abs((value >>> 0) - UNSET_WORD) < 2 ** 16;

export function formatValue(value: number): string {
  return isUnset(value) ? 'a number that was never set' : String(value);
}

/** Only `printItems` has a line that the course lays down. The rest must show the items, a list's in order. */
function checkPrint(
  printed: string,
  items: readonly number[],
  structure: StructureName,
  name: string,
): string | undefined {
  const prints = printed.trim() === '' ? 'prints nothing' : `prints ${quote(printed.trim(), 60)}`;
  if (structure === 'list' && name === 'printItems') {
    const line = ['Front', ...items, 'Rear'].join(' ');
    const at = printed.split('\n').findIndex((one) => one.trim() === line);
    if (at < 0) return `${prints}, but should print "${line}"`;
    return at < printed.split('\n').length - 1 ? undefined : `${prints} without a newline after it`;
  }
  let from = 0;
  const isShown = (item: number): boolean => {
    from = printed.indexOf(String(item), structure === 'list' ? from : 0);
    return from >= 0;
  };
  if (items.every(isShown)) return undefined;
  return `${prints}, but should show ${items.join(' ')}${structure === 'list' ? ' in that order' : ''}`;
}
