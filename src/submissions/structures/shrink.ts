import type { Step } from '../contract/step.ts';
import { type Mishap, type TestedClass, Trial } from './trial.ts';

/** Shrinking stops after this much work, with the shortest that it has. */
const MAX_STEPS = 10_000_000;
const MAX_TRIALS = 150;

/**
 * Leaves out as many steps as it can while the same thing goes wrong: first large runs of them, then single ones.
 * @param stillFails runs a trial, and says whether it showed the same thing.
 */
export function shortestSteps(
  subject: TestedClass,
  steps: readonly Step[],
  stillFails: (trial: Trial, steps: readonly Step[]) => boolean,
): readonly Step[] {
  let [shortest, work, trials] = [steps, 0, 0];
  const tryOut = (fewer: readonly Step[]): boolean => {
    if (fewer.length === shortest.length || work > MAX_STEPS || trials++ > MAX_TRIALS) return false;
    const trial = new Trial(subject);
    const fails = stillFails(trial, fewer);
    work += trial.sandbox.stack.steps;
    if (fails) shortest = fewer.filter((step) => trial.made.includes(step));
    return fails;
  };
  // Reads that went well are nearly always beside the point.
  tryOut(steps.filter(({ action }, i) => i === steps.length - 1 || !/^(get|is|size|find|peek)/.test(action)));
  for (let run = Math.ceil(shortest.length / 2); run > 0; run = run > 1 ? Math.ceil(run / 2) : 0) {
    for (let from = 1; from < shortest.length; ) {
      const fewer = shortest.toSpliced(from, run);
      // With fewer items before it, an item has a smaller index.
      const shifted = fewer.map((step, i) =>
        i >= from && step.index ? { ...step, index: Math.max(0, step.index - run) } : step,
      );
      const canShift = shifted.some((step, i) => step !== fewer[i]);
      if (!tryOut(fewer) && !(canShift && tryOut(shifted))) from += run;
    }
  }
  return shortest;
}

/** Whether two trials went wrong in the same way. */
export function isSameMishap(a: Mishap, b: Mishap | undefined): boolean {
  if (typeof a === 'string' || typeof b !== 'object') return typeof a === typeof b;
  return a.kind === b.kind && a.calls.at(-1)?.line === b.calls.at(-1)?.line;
}
