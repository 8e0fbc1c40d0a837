import { attempt, RunError } from '../../languages/run-error.ts';
import { quote } from '../../text/plain.ts';
import {
  apply,
  type Call,
  type Expected,
  FIRST_ITEM,
  isAdd,
  isOutOfRange,
  otherOutcomes,
  type Reader,
  type Role,
  readsOf,
  type Subject,
} from './contract.ts';
import { NUMBERS } from './items.ts';

/** Makes calls on real structures: a student's program, or objects of this one. */
export interface Driver {
  /** Gives the result, or for `print` what was printed. @throws RunError */
  perform(call: Call, largestSize: number): unknown;
  /** What the nodes hold, if they can be read. */
  contents?(onOther?: boolean): readonly unknown[] | undefined;
}

export interface WrongResult {
  readonly result: unknown;
  /** A text is what `print` should have done. */
  readonly expected: Expected | string;
}

export type Problem = RunError | WrongResult;

export const isOnPurpose = (problem: Problem): boolean =>
  problem instanceof RunError &&
  !problem.details.isAccident &&
  ['assert', 'exception', 'exit', 'abort'].includes(problem.kind);

/** Makes each call on a structure and on the array that stands for it, until the two disagree. */
export class ModelRun<Runner extends Driver = Driver> {
  /** What was done, with each `readAll` spelled out. The last is the one that failed, if any did. */
  readonly made: Call[] = [];
  /** What the structure and the other one should hold, while they exist. */
  readonly items: (number[] | undefined)[] = [undefined, undefined];
  /** Of the latest call. */
  result: unknown;
  /** Is called after each call that returned. */
  afterCall: ((call: Call) => void) | undefined;
  /** Whether the latest call asked for what was not there. */
  wasOutOfRange = false;
  private wasEmpty = false;
  /** How many items each structure has been given. */
  private readonly added = [0, 0];

  constructor(
    readonly subject: Subject,
    readonly driver: Runner,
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
  perform(given: Call): Problem | undefined {
    const { subject, items } = this;
    const item = given.item === undefined ? undefined : (subject.items ?? NUMBERS).fit(given.item);
    const call = item === given.item ? given : { ...given, item };
    const self = call.onOther ? 1 : 0;
    const size = Math.max(items[0]?.length ?? 0, items[1]?.length ?? 0);
    const { returns, conventions } = subject.methods[call.action as Role] ?? {};
    const outcomes = conventions ? otherOutcomes(call, items[self] ?? [], conventions) : [];
    const expected = this.expect(call, self);
    if (expected === undefined) return undefined;
    this.made.push(call);
    const result = attempt(() => this.driver.perform(call, size));
    this.result = result;
    if (result instanceof RunError) return expected === 'an error' && result.kind === 'exception' ? undefined : result;

    // An edition may refuse an index that is out of range, if it says so.
    const isRefused = !conventions && call.action === 'addAt' && returns === 'bool' && result === false;
    if (isRefused && this.wasOutOfRange) items[self]?.splice((call.index ?? 0) < 0 ? 0 : -1, 1);
    if (outcomes.length > 0 || call.action === 'other') this.followNodes(call, outcomes);
    this.afterCall?.(call);

    const held = items[self] ?? [];
    if (call.action === 'print') return checkPrint(String(result), held, subject);
    if (expected === 'anything' || result === expected) return undefined;
    if (returns === 'printed') return checkPrint(String(result), [Number(expected)], subject);
    const found = typeof result === 'number' ? held[result - (conventions?.firstIndex ?? 0)] : undefined;
    if (expected === 'a negative number' && typeof result === 'number' && result < 0) return undefined;
    // Of equal items, it may find any.
    if (conventions && call.action === 'find' && found === (this.wasOutOfRange ? undefined : call.item))
      return undefined;
    return { result, expected };
  }

  /** Whether the latest call stopped the program on purpose, where a specification may ask for that. */
  isRefusal(problem: Problem): boolean {
    const { action } = this.made.at(-1) as Call;
    if (!isOnPurpose(problem) || this.subject.isStrict) return false;
    // The course leaves open only what popping an empty stack or queue does.
    if (!this.subject.methods[action as Role]?.conventions) return action === 'pop' && this.wasEmpty;
    const needsNoItem = isAdd(action) || action === 'size' || action === 'isEmpty';
    return this.wasOutOfRange || action === 'other' || (this.wasEmpty && !needsNoItem);
  }

  /** Where a call may end in several ways, the nodes tell which. Without nodes, no more can be expected of the structure. */
  private followNodes({ action, onOther }: Call, outcomes: readonly number[][]): void {
    const [self, found] = [onOther ? 1 : 0, this.driver.contents?.(onOther)];
    if (action === 'other' || !found)
      this.items[self] = found?.every((item) => typeof item === 'number') ? [...found] : undefined;
    else this.items[self] = outcomes.find((outcome) => outcome.join() === found.join()) ?? this.items[self];
  }

  private expect(call: Call, self: number): Expected | undefined {
    const { items, added, subject } = this;
    const { action } = call;
    const own = items[self];
    const other = items[1 - self];
    const begins = action === 'create' || action === 'copy';
    if (begins === (own !== undefined) || ((action === 'copy' || action === 'assign') && !other)) return undefined;
    if (subject.isGlobal && begins && this.made.length > 0) return undefined;
    if (isAdd(action) && added[self] === subject.capacity) return undefined;
    if (isAdd(action)) added[self] = (added[self] ?? 0) + 1;
    this.wasEmpty = own?.length === 0;
    this.wasOutOfRange = isOutOfRange(call, own ?? [], subject.methods[action as Role]?.conventions);
    if (action === 'create') items[self] = subject.startsWithItem ? [(subject.items ?? NUMBERS).fit(FIRST_ITEM)] : [];
    else if (action === 'copy' || action === 'assign')
      [items[self], added[self]] = [[...(other ?? [])], added[1 - self] ?? 0];
    else if (action === 'destroy') items[self] = undefined;
    else if (action !== 'assignSelf') return apply(call, own ?? [], subject);
    return 'anything';
  }
}

/** Only `printItems` has a line that the course lays down. The rest must show the items, a list's in order. */
function checkPrint(result: string, held: readonly number[], subject: Subject): Problem | undefined {
  const { structure, methods } = subject;
  const items = held.map((subject.items ?? NUMBERS).text);
  if (structure === 'list' && methods.print?.name === 'printItems' && !methods.print.conventions) {
    const [line, lines] = [['Front', ...items, 'Rear'].join(' '), result.split('\n')];
    const at = lines.findIndex((one) => one.trim() === line);
    if (at < 0) return { result, expected: `print ${quote(line, 60)}` };
    return at < lines.length - 1 ? undefined : { result, expected: 'end that line with a newline' };
  }
  let from = 0;
  const isShown = (item: string): boolean => {
    from = result.indexOf(item, structure === 'list' ? from : 0);
    return from >= 0;
  };
  return items.every(isShown)
    ? undefined
    : {
        result,
        expected: `show ${items.join(' ')}${structure === 'list' && items.length > 1 ? ' in that order' : ''}`,
      };
}

/** Whether two runs went wrong in the same way. */
export function isSameProblem(a: Problem, b: Problem | undefined): boolean {
  if (a instanceof RunError && b instanceof RunError) return a.kind === b.kind && a.place?.line === b.place?.line;
  return b !== undefined && !(a instanceof RunError) && !(b instanceof RunError);
}
