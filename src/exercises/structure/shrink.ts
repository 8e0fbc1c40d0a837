import { type Call, isReader } from './contract.ts';

const MAX_TRIES = 200;
/** Shrinking a failure that needs a long structure stops after this many calls, with the shortest that it has. */
const MAX_CALLS = 30_000;

/** Reads that went well seldom matter. */
export const withoutEarlierReads = (calls: readonly Call[]): Call[] =>
  calls.filter(({ action }, i) => i === calls.length - 1 || !isReader(action));

/**
 * Leaves out as many calls as it can while the same thing goes wrong: first large runs of them, then single ones.
 * @param failing makes the calls, and gives those that were made if that shows the same thing.
 * @param effort multiplies the limits, for a structure whose calls cost little.
 */
export function shrink(
  calls: readonly Call[],
  failing: (calls: readonly Call[]) => readonly Call[] | undefined,
  effort = 1,
): readonly Call[] {
  let [shortest, work, tries] = [calls, 0, 0];
  const tryOut = (fewer: readonly Call[]): boolean => {
    if (fewer.length === shortest.length || work > MAX_CALLS * effort || tries++ > MAX_TRIES * effort) return false;
    work += fewer.length;
    const made = failing(fewer);
    shortest = made ?? shortest;
    return made !== undefined;
  };
  tryOut(withoutEarlierReads(calls));
  for (let run = Math.ceil(shortest.length / 2); run > 0; run = run > 1 ? Math.ceil(run / 2) : 0) {
    for (let from = 1; from < shortest.length; ) {
      const fewer = shortest.toSpliced(from, run);
      // With fewer items before it, an item has a smaller index.
      const shifted = fewer.map((call, i) =>
        i >= from && call.index ? { ...call, index: Math.max(0, call.index - run) } : call,
      );
      const canShift = shifted.some((call, i) => call !== fewer[i]);
      // Many calls are cut in only some places, so that the limits leave room for the smaller cuts.
      if (!tryOut(fewer) && !(canShift && tryOut(shifted))) from += Math.max(run, Math.floor(shortest.length / 32));
    }
  }
  return shortest;
}
