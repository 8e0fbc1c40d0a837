// Tries a method on a structure of four items, to see what it does.
import { RunError } from '../../../languages/run-error.ts';
import {
  type Action,
  type Call,
  type Conventions,
  isAdd,
  isDelete,
  isReader,
  READERS,
  type Role,
  takesIndex,
} from '../contract.ts';
import { isOnPurpose, type Problem } from '../model-run.ts';
import { ProgramRun } from '../program-run.ts';
import { holding, READ, range, type Scenario } from '../scenarios.ts';
import { type Method, type TestedClass, withMethod } from '../tested-class.ts';
import { TracedRun } from '../traced-run.ts';
import type { Proposal } from './proposals.ts';

/** In no order, so that the first is not the smallest, nor the last the largest. */
const ITEMS = [30, 10, 40, 20];
const NEW_ITEM = 25;

export interface Trial {
  readonly run: ProgramRun;
  readonly problem: Problem | undefined;
  /** Whether the results and the items are right. Other members may still be wrong. */
  readonly isRight: boolean;
}

export function attemptCalls(subject: TestedClass, calls: Scenario): Trial {
  const readInput = (): never => {
    throw new RunError('input', 'It reads input.', []);
  };
  const run = new ProgramRun(subject, subject.program.start({ readInput }));
  const problem = run.run(calls);
  const found = problem ? undefined : run.driver.contents();
  return { run, problem, isRight: !problem && (found?.join() ?? run.items[0]?.join()) === run.items[0]?.join() };
}

/** How a structure is filled, and which of its methods are known to work. */
export class Prober {
  constructor(
    readonly subject: TestedClass,
    readonly fill: Action,
  ) {}

  /** If it cannot even be filled, trying its other methods shows nothing. */
  get works(): boolean {
    return attemptCalls(this.subject, holding(this.fill, ITEMS)).isRight;
  }

  /** Whether a method that should count the items gives the same large number with and without any. */
  givesCapacity(method: Method): boolean {
    const [empty, filled] = [[], ITEMS].map(
      (items) => this.try('size', method, [{ action: 'size' }], items).run.result,
    );
    return empty === filled && Number(filled) > ITEMS.length;
  }

  /** Makes calls of one method on a structure of these items. */
  try(role: Role, method: Method, calls: Scenario, items = ITEMS): Trial {
    const { subject } = this;
    // A second method for the role that fills is tried on what it has added itself.
    const trial = attemptCalls(withMethod(subject, role, method), [...holding(this.fill, items), ...calls]);
    if (!trial.isRight || isReader(role) || role === 'print' || trial.run.driver.contents()) return trial;
    const readers = READERS.filter((reader) => subject.methods[reader]);
    const problem = trial.run.run([READ, ...(subject.methods.print ? [{ action: 'print' as const }] : [])], readers);
    return { ...trial, problem, isRight: !problem };
  }

  /** The share of ordinary calls in which a method does what the role asks. */
  scoreOf(role: Role, method: Method): number {
    const calls = callsFor(role, this.subject.structure === 'list' ? ITEMS.length : 0);
    const trials = calls.map(([items, ...rest]) => this.try(role, method, rest, items));
    const passes = trials.map(({ isRight, run }) => isRight && run.made.some(({ action }) => action === role));
    // Any answer is right half the time.
    if (role === 'isEmpty' || role === 'contains') return Number(passes.every(Boolean));
    return passes.filter(Boolean).length / passes.length;
  }

  /** Higher the more calls at the first and last positions it gets right. */
  scoreAtEnds(role: Role, method: Method): number {
    const last = (size: number): number => (role === 'addAt' ? size : size - 1);
    const trials = [1, ITEMS.length].flatMap((size) =>
      [0, last(size)].map((index) =>
        this.try(role, method, [{ action: role, index, item: NEW_ITEM }], ITEMS.slice(0, size)),
      ),
    );
    // If none works, a call that is turned away at once was outside the positions that it knows.
    const { traces } = new TracedRun(withMethod(this.subject, role, method), trials[0]?.run.made ?? []);
    return 2 * trials.filter(({ isRight }) => isRight).length - Number(traces.at(-1)?.isIdle) / 2;
  }

  /** The proposal's method with the conventions under which it does best, and how well that is. */
  bestOf({ role, method }: Proposal, firstIndexes: readonly number[]): { method: Method; score: number } {
    const tries = (takesIndex(role) || role === 'find' ? firstIndexes : [0]).flatMap((firstIndex): Method[] => {
      const counted = { ...method, conventions: { firstIndex } };
      return role === 'contains' ? [counted, { ...counted, returns: 'item' }] : [counted];
    });
    const scored = tries.map((one) => ({ method: one, score: this.scoreOf(role, one) }));
    return scored.reduce((best, one) => (one.score > best.score ? one : best));
  }

  /** Adds what the method returns when it deletes, and what it does when asked for what is not there. */
  withConventions(role: Role, method: Method): Method {
    if (!this.works) return method;
    const conventions = { ...(method.conventions as Conventions), ...this.guardOf(role, method) };
    if (!isDelete(role) || method.returns !== 'other') return { ...method, conventions };
    const { result } = this.try(role, method, [{ action: role, index: 1, item: 10 }]).run;
    const isNode = method.info.result.kind === 'pointer' || method.info.result.name === '';
    // A node that is not the one taken out is the new head, or the like.
    const [removed] = ITEMS.filter((item) => item === result);
    const taken =
      removed !== undefined &&
      this.try(role, { ...method, returns: 'item' }, [{ action: role, index: 1, item: 10 }]).isRight;
    const returns = taken || (removed !== undefined && !isNode) ? 'item' : result === true ? 'bool' : 'other';
    return { ...method, returns, conventions };
  }

  /** A method has a guard if it turns away any bad call. */
  private guardOf(role: Role, method: Method): Partial<Conventions> {
    if (isAdd(role) && role !== 'addAt') return {};
    const isRefused = ({ run, problem, isRight }: Trial): boolean => (problem ? run.isRefusal(problem) : isRight);
    if (takesIndex(role)) {
      const [far, near] = [9, 5].map((index) =>
        this.try(role, method, [{ action: role, index, item: NEW_ITEM, mayBeRefused: true }]),
      ) as [Trial, Trial];
      const below = this.try(role, method, [{ action: role, index: -3, item: NEW_ITEM, mayBeRefused: true }]);
      const clamping = { ...method, conventions: { ...(method.conventions as Conventions), clamps: true } };
      const clamps = !isRefused(far) && this.try(role, clamping, far.run.made.slice(-1)).isRight;
      // A loop that does not run may let a negative position pass by chance.
      const isUnchanged = (): boolean =>
        new TracedRun(below.run.subject, below.run.made).traces.at(-1)?.writes.size === 0;
      const refusesBelow = isRefused(below) && (below.problem !== undefined || (role !== 'getAt' && isUnchanged()));
      const atEnd = this.try(role, method, [
        { action: role, index: this.subject.startsWithItem ? 5 : 4, item: NEW_ITEM },
      ]);
      const isLeftOut = atEnd.problem
        ? isOnPurpose(atEnd.problem)
        : atEnd.run.driver.contents()?.includes(NEW_ITEM) === false;
      const refusesEnd = role === 'addAt' && isRefused(far) && isLeftOut && this.fill === 'addRear';
      return { clamps, refusesEnd, isUnguarded: !clamps && !isRefused(far) && !isRefused(near) && !refusesBelow };
    }
    if (!isDelete(role) && !/^(get|peek)/.test(role)) return {};
    const emptying = this.subject.startsWithItem && isDelete(role) ? [{ action: role, item: 5 }] : [];
    const trial = this.try(role, method, [...emptying, { action: role, item: NEW_ITEM, mayBeRefused: true }], []);
    // One that complains and then goes on has a guard that does not work.
    const complains = /empty|underflow/i.test(trial.run.process.output) && trial.problem instanceof RunError;
    return { isUnguarded: !complains && !isRefused(trial) };
  }
}

function callsFor(role: Role, size: number): [items: number[], ...calls: Call[]][] {
  const action = role;
  if (takesIndex(role)) return range(1, size - 2).map((index) => [ITEMS, { action, index, item: NEW_ITEM }]);
  if (role === 'addSorted') return [[[10, 20, 30], { action, item: NEW_ITEM }]];
  if (role === 'find' || role === 'removeValue') return [10, 40].map((item) => [ITEMS, { action, item }]);
  if (role === 'contains') return [30, 40, NEW_ITEM].map((item) => [ITEMS, { action, item }]);
  if (role === 'isEmpty') return [ITEMS, []].map((items) => [items, { action }]);
  return [[ITEMS, { action, item: NEW_ITEM }]];
}
