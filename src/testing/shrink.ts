import { type Contract, isChange, itemsAfter, type TestCall, withoutEarlierReads } from './contract.ts';
import type { CallFailure, CallRun } from './run.ts';
import { thenLook } from './sequences.ts';

/** Shrinking stops after this many calls, so that a fault which needs a thousand items is still reported promptly. */
const BUDGET = 3_000_000;
/** Up to this many calls, a cut is also tried with every possible last read. */
const SHORT = 80;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Cuts calls out of a failure for as long as it still fails, then gives its items plain names. */
export function shrink(contract: Contract, run: CallRun, failure: CallFailure): CallFailure {
  let best = failure;
  let spent = 0;
  const tryShorter = (calls: readonly TestCall[]): boolean => {
    if (calls.length >= best.calls.length || spent > BUDGET) return false;
    spent += calls.length;
    const shorter = run(calls);
    best = shorter ?? best;
    return shorter !== undefined;
  };
  // After a cut, the fault may show in another read than before.
  const tryCut = (calls: readonly TestCall[]): boolean => {
    if (tryShorter(calls)) return true;
    if (calls.length > SHORT || calls.some(({ isOnOther }) => isOnOther)) return false;
    const seen = run(thenLook(contract, calls.filter(isChange)));
    return seen !== undefined && tryShorter(withoutEarlierReads(seen.calls));
  };

  // If the calls on one instance fail without the other's, the fault is not that they share something.
  best = run(onOneInstance(best.calls)) ?? best;
  for (let before = Number.POSITIVE_INFINITY; best.calls.length < before; ) {
    before = best.calls.length;
    tryShorter(withoutEarlierReads(best.calls));
    for (let kept = 1; kept < best.calls.length; kept *= 2) tryShorter(rebuilt(contract, best.calls, kept));
    for (let length = best.calls.length >> 1; length > 0; length = length > 4 ? length >> 1 : length - 1) {
      for (let start = 0; start + length < best.calls.length && spent <= BUDGET; ) {
        if (!cuts(best.calls, start, length).some(tryCut)) start += length > 4 ? length : 1;
      }
    }
  }
  return run(renamed(best.calls)) ?? best;
}

function onOneInstance(calls: readonly TestCall[]): TestCall[] {
  const failedOnOther = Boolean(calls.at(-1)?.isOnOther);
  return calls
    .filter((call) => Boolean(call.isOnOther) === failedOnOther)
    .map((call) => ({ ...call, isOnOther: false }));
}

/** The last `kept` calls, after the plainest way to the items that the earlier ones leave. */
function rebuilt({ append }: Contract, calls: readonly TestCall[], kept: number): TestCall[] {
  const earlier = calls.slice(0, -kept);
  const appends = [false, true].flatMap((isOnOther) => {
    const items = itemsAfter(earlier.filter((call) => Boolean(call.isOnOther) === isOnOther));
    return items.map((item) => ({ method: append, index: 0, item, isOnOther }));
  });
  return [...appends, ...calls.slice(-kept)];
}

/** The calls without a stretch of them. Fewer items move the later indexes, so each is also tried lowered. */
function cuts(calls: readonly TestCall[], start: number, length: number): TestCall[][] {
  const [head, tail] = [calls.slice(0, start), calls.slice(start + length)];
  const lowered = (from: number): TestCall[] =>
    tail.map((call, position) =>
      position >= from && call.index >= length ? { ...call, index: call.index - length } : call,
    );
  const tails = tail.some(({ index }) => index >= length) ? [tail, lowered(0), lowered(tail.length - 1)] : [tail];
  return tails.map((each) => [...head, ...each]);
}

/** With the items named in order of appearance: by letters, or by numbers if there are many. Equal items stay equal. */
function renamed(calls: readonly TestCall[]): TestCall[] {
  const items = new Set(calls.filter(({ method }) => method.takes.includes('item')).map(({ item }) => item));
  const names = new Map([...items].map((item, n) => [item, items.size > LETTERS.length ? n + 1 : LETTERS[n]]));
  return calls.map((call) => ({ ...call, item: names.get(call.item) }));
}
