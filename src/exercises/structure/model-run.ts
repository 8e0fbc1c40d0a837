import { attempt, RunError } from '../../languages/run-error.ts';
import { quote } from '../../text/plain.ts';
import { apply, type Call, type Expected, type Reader, readsOf, type Subject } from './contract.ts';

/** Makes calls on real structures: a student's program, or objects of this one. */
export interface Driver {
  /** Gives the result, or for `print` what was printed. @throws RunError */
  perform(call: Call, largestSize: number): unknown;
}

export interface WrongResult {
  readonly result: unknown;
  /** A text is what `print` should have done. */
  readonly expected: Expected | string;
}

export type Problem = RunError | WrongResult;

/** Makes each call on a structure and on the array that stands for it, until the two disagree. */
export class ModelRun {
  /** What was done, with each `readAll` spelled out. The last is the one that failed, if any did. */
  readonly made: Call[] = [];
  /** What the structure and the other one should hold, while they exist. */
  readonly items: (number[] | undefined)[] = [undefined, undefined];
  /** Of the latest call. */
  result: unknown;
  /** Is called after each call that returned. */
  afterCall: ((call: Call) => void) | undefined;

  constructor(
    readonly subject: Subject,
    private readonly driver: Driver,
  ) {}

  run(calls: readonly Call[], readers: readonly Reader[] = []): Problem | undefined {
    for (const call of calls) {
      const items = this.items[Number(call.onOther ?? false)] ?? [];
      for (const one of call.action === 'readAll' ? readsOf(items, readers, call) : [call]) {
        const problem = this.perform(one);
        if (problem) return problem;
      }
    }
    return undefined;
  }

  /** Passes over a call that the contract does not allow at this point. */
  perform(call: Call): Problem | undefined {
    const { subject, items } = this;
    const self = call.onOther ? 1 : 0;
    const size = Math.max(items[0]?.length ?? 0, items[1]?.length ?? 0);
    const expected = this.expect(call, self);
    if (expected === undefined) return undefined;
    this.made.push(call);
    const result = attempt(() => this.driver.perform(call, size));
    this.result = result;
    if (result instanceof RunError) return expected === 'an error' && result.kind === 'exception' ? undefined : result;

    // An edition may refuse an index that is out of range, if it says so.
    const isRefused = call.action === 'addAt' && subject.methods.addAt?.returns === 'bool' && result === false;
    const { index = 0 } = call;
    const last = (items[self]?.length ?? 0) - 1;
    if (isRefused && (index < 0 || index > last)) items[self]?.splice(index < 0 ? 0 : last, 1);
    this.afterCall?.(call);
    if (call.action === 'print') return checkPrint(String(result), items[self] ?? [], subject);
    const isMiss = expected === 'a negative number' && typeof result === 'number' && result < 0;
    return expected === 'anything' || isMiss || result === expected ? undefined : { result, expected };
  }

  /** The course does not say what popping an empty stack or queue does, so it may stop the program on purpose. */
  isRefusal(problem: Problem): boolean {
    const isOnPurpose =
      problem instanceof RunError &&
      !problem.details.isAccident &&
      ['assert', 'exception', 'exit'].includes(problem.kind);
    return isOnPurpose && !this.subject.isStrict && this.made.at(-1)?.action === 'pop' && this.wasEmpty;
  }

  private wasEmpty = false;

  private expect(call: Call, self: number): Expected | undefined {
    const { items } = this;
    const { action } = call;
    const own = items[self];
    const other = items[1 - self];
    const begins = action === 'create' || action === 'copy';
    if (begins === (own !== undefined) || ((action === 'copy' || action === 'assign') && !other)) return undefined;
    this.wasEmpty = own?.length === 0;
    if (begins || action === 'assign') items[self] = action === 'create' ? [] : [...(other ?? [])];
    else if (action === 'destroy') items[self] = undefined;
    else if (action !== 'assignSelf') return apply(call, own ?? [], this.subject);
    return 'anything';
  }
}

/** Only `printItems` has a line that the course lays down. The rest must show the items, a list's in order. */
function checkPrint(result: string, items: readonly number[], { structure, methods }: Subject): Problem | undefined {
  if (structure === 'list' && methods.print?.name === 'printItems') {
    const [line, lines] = [['Front', ...items, 'Rear'].join(' '), result.split('\n')];
    const at = lines.findIndex((one) => one.trim() === line);
    if (at < 0) return { result, expected: `print ${quote(line, 60)}` };
    return at < lines.length - 1 ? undefined : { result, expected: 'end that line with a newline' };
  }
  let from = 0;
  const isShown = (item: number): boolean => {
    from = result.indexOf(String(item), structure === 'list' ? from : 0);
    return from >= 0;
  };
  return items.every(isShown)
    ? undefined
    : { result, expected: `show ${items.join(' ')}${structure === 'list' ? ' in that order' : ''}` };
}

/** Whether two runs went wrong in the same way. */
export function isSameProblem(a: Problem, b: Problem | undefined): boolean {
  if (a instanceof RunError && b instanceof RunError) return a.kind === b.kind && a.place?.line === b.place?.line;
  return b !== undefined && !(a instanceof RunError) && !(b instanceof RunError);
}
