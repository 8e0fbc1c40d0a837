import { type Contract, type TestCall, withoutEarlierReads } from './contract.ts';
import type { CallFailure, CallRun } from './run.ts';
import { look, onOther, randomWalks, shortChanges, thenLook, withObjects } from './sequences.ts';
import { shrink } from './shrink.ts';

/** Enough for every sequence of three changes to a list. */
const SHORT_SEQUENCES = 1300;
/** Enough for every sequence of four. They are tried only to shorten a failure. */
const SHORT_SEQUENCES_ON_FAILURE = 16_000;

/** The shortest failure that can be found, or undefined if the implementation keeps the contract. */
export function findFailure(contract: Contract, run: CallRun): CallFailure | undefined {
  const shared = findSharedState(contract, run);
  if (shared !== undefined) return shared;
  for (const calls of trials(contract)) {
    const failure = run(calls);
    if (failure !== undefined) return shortest(contract, run, failure);
  }
  return undefined;
}

/**
 * State that outlives an instance would spoil every later run, so this comes first and is never replayed. Each call
 * after `alone` has already passed once, so only the presence of the other instance can make it fail.
 */
function findSharedState(contract: Contract, run: CallRun): CallFailure | undefined {
  const add = (item: string): TestCall => ({ method: contract.append, index: 0, item });
  const [empty, holdsA, holdsB] = [look(contract, []), look(contract, ['a']), look(contract, ['b'])];
  const alone = [...empty, add('a'), ...holdsA, ...holdsA];
  const failure = run([...alone, ...onOther([...empty, add('b'), ...holdsB]), ...holdsA]);
  if (failure === undefined || failure.calls.length <= alone.length) return undefined;
  return { ...failure, calls: withoutEarlierReads(failure.calls) };
}

function* trials(contract: Contract): Iterable<readonly TestCall[]> {
  for (const changes of shortChanges(contract, SHORT_SEQUENCES)) yield thenLook(contract, changes);
  yield* randomWalks(contract);
  yield* withObjects(contract);
}

/** Shrinking can only cut calls out. Other calls may show a fault sooner, so every short sequence is tried too. */
function shortest(contract: Contract, run: CallRun, failure: CallFailure): CallFailure {
  let best = shrink(contract, run, failure);
  for (const changes of shortChanges(contract, SHORT_SEQUENCES_ON_FAILURE)) {
    if (changes.length >= best.calls.length) break;
    const rival = run(changes.length + 1 < best.calls.length ? thenLook(contract, changes) : changes);
    const shrunk = rival && shrink(contract, run, rival);
    if (shrunk !== undefined && shrunk.calls.length < best.calls.length) best = shrunk;
  }
  return best;
}
