// From calls that went wrong to the fewest that show it, and what to tell the student.
import { RunError } from '../../languages/run-error.ts';
import type { FunctionInfo } from '../../languages/types.ts';
import type { Diagnosis } from '../report.ts';
import { type Call, isAdd } from './contract.ts';
import { Explainer } from './explain.ts';
import { isSameProblem, type Problem } from './model-run.ts';
import { type Damage, ProgramRun } from './program-run.ts';
import { shrink } from './shrink.ts';
import type { TestedClass } from './tested-class.ts';
import { TracedRun } from './traced-run.ts';
import { wrongEnd } from './wrong-end.ts';

/** Calls that show something wrong, and how to tell that other calls show the same. */
export interface Finding {
  readonly subject: TestedClass;
  readonly calls: readonly Call[];
  readonly problem?: Problem;
  readonly counts?: (damage: Damage) => boolean;
}

export interface Explained {
  readonly subject: TestedClass;
  readonly calls: readonly Call[];
  readonly diagnoses: readonly Diagnosis[];
}

/**
 * @param list the list on which a stack or queue is built
 * @param passing the methods that pass their own tests
 */
export function explainFinding(
  { subject, calls: all, problem, counts = () => false }: Finding,
  list?: TestedClass,
  passing: readonly FunctionInfo[] = [],
): Explained {
  const failing = (fewer: readonly Call[]): readonly Call[] | undefined => {
    const run = Object.assign(new ProgramRun(subject), { looksAlways: !problem });
    const other = run.run(fewer);
    run.process.close?.();
    const damage = run.damages.find(counts);
    if (problem) return isSameProblem(problem, other) && !run.isRefusal(other as Problem) ? run.made : undefined;
    return damage && run.made.slice(0, damage.index + 1);
  };
  // With fewer items, the arguments that were made up for a method without a role might be out of its range.
  const fewest = subject.methods.other ? all : shrink(all, failing);
  const shortest = (hasLargeItems(fewest) && failing(withSmallItems(fewest))) || fewest;
  const traced = new TracedRun(subject, shortest);
  const explainer = new Explainer(traced, passing);
  const damage = traced.run.damages.find(counts);
  const isOrder = subject.structure !== 'list' && !(problem instanceof RunError) && shortest.at(-1)?.action !== 'print';
  const ends = isOrder && list ? wrongEnd(subject, list) : undefined;
  if (damage) return { subject, calls: traced.run.made, diagnoses: [{ ...explainer.damage(damage), ...ends }] };
  if (traced.problem === undefined) {
    const cause = `This happens only after another ${subject.structure} has been used. They may share a static or global variable.`;
    const [shown] = problem ? explainer.problem(problem) : [];
    return {
      subject,
      calls: all,
      diagnoses: [{ fault: 'wrong-result', message: 'The nodes are wrong.', exhibits: [], ...shown, cause }],
    };
  }
  const [first, ...rest] = explainer.problem(traced.problem) as [Diagnosis];
  return { subject, calls: traced.run.made, diagnoses: [{ ...first, ...ends }, ...rest] };
}

/** Undefined if the calls do not leak. */
export function explainLeak({ subject, calls: all }: Finding): Explained | undefined {
  const calls = shrink(all, (fewer) => {
    const run = new ProgramRun(subject);
    return run.run(fewer) === undefined && run.process.leaks().length > 0 ? run.made : undefined;
  });
  const traced = new TracedRun(subject, calls, true);
  const leak = new Explainer(traced).leak();
  return leak && { subject, calls: traced.run.made, diagnoses: [leak] };
}

const itemsIn = (calls: readonly Call[]): number[] =>
  [...new Set(calls.flatMap(({ action, item }) => (isAdd(action) ? (item ?? []) : [])))].sort((a, b) => a - b);

const hasLargeItems = (calls: readonly Call[]): boolean => itemsIn(calls).some((item) => item >= 100);

/** What is left of a long scenario reads better with 10, 20 and 30. */
function withSmallItems(calls: readonly Call[]): Call[] {
  const small = new Map(itemsIn(calls).map((item, i) => [item, 10 * (i + 1)]));
  return calls.map((call) => ({ ...call, item: small.get(call.item ?? -1) ?? call.item }));
}
