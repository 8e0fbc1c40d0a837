// A wrong push or move is often right in itself, and only acts on what another of the player's functions gave it.
import type { Point } from '../../../grid/point.ts';
import type { RelatedPlace, RunError } from '../../../languages/run-error.ts';
import { movesBetween, samePoint } from '../judge/trace.ts';
import { type Cause, say } from './cause.ts';
import { type HelperCall, HelperCalls } from './helper-calls.ts';
import type { RunHistory } from './run-history.ts';

const nameOf = ({ callee: { name } }: HelperCall): string =>
  /^\w+$/.test(name) ? `${name}()` : 'one of your functions';
const has = (points: readonly Point[], cell: Point | undefined): boolean => points.some((one) => samePoint(one, cell));
const inHelper = (call: HelperCall | undefined, which: string): RelatedPlace | undefined =>
  call && { place: call.callee.place, label: `the code of ${nameOf(call)}, which ${which}` };
const atCaller = (call: HelperCall | undefined): RelatedPlace | undefined =>
  call && { place: call.caller.place, label: `where ${nameOf(call)} was called` };

/** The one other function that a cause's line depends on: the one that decided on it, gave it its cell, or called it. */
export function placeBehind(history: RunHistory, failedTick: number, cause?: Cause): RelatedPlace | undefined {
  const { event, missed, related } = cause ?? {};
  const tick = event?.tick ?? failedTick;
  const [calls, events] = [HelperCalls.in(history.run.log, tick), history.eventsIn(tick)];
  const at = event ? events.indexOf(event) : Number.POSITIVE_INFINITY;
  const around = calls.find(({ from, to }) => from <= at && at < to);
  if (missed) return behindMissed(history, missed, around);

  const before = calls.filter(({ to }) => to <= at);
  const cell = event?.kind === 'push' || event?.kind === 'move' ? event.cell : undefined;
  const maker = before.findLast(({ given, returned }) => has(returned, cell) && !has(given, cell));
  const other = before.findLast(({ answer }) => answer === undefined);
  return (
    wrongDecider(history, tick) ??
    related ??
    inHelper(maker, say`returned ${cell}`) ??
    atCaller(around) ??
    inHelper(other, 'also ran in that tick')
  );
}

/** The function that gave a crashing tick a value that was never set, or that sent it the wrong way. */
export function placeBehindCrash(
  history: RunHistory,
  tick: number,
  { kind, details }: RunError,
): RelatedPlace | undefined {
  if (kind !== 'uninitialized') return details.related ? undefined : wrongDecider(history, tick);
  const giver = HelperCalls.in(history.run.log, tick).findLast(({ returnsUnset }) => returnsUnset);
  return inHelper(giver, 'returned a value that was never set');
}

/** The function that was asked last, if Nemo then went on to a target that was far, or turned back from one that was near. */
function wrongDecider(history: RunHistory, tick: number): RelatedPlace | undefined {
  const { frontier, positions, settings } = history;
  const [from, target] = [positions[tick - 1], history.heldBy(frontier, tick - 1)?.[0]];
  const events = history.eventsIn(tick);
  const firstChange = events.findIndex(({ kind }) => kind !== 'peek');
  if (!from || !target || firstChange < 0 || settings.algorithm === 'bfs') return undefined;
  const goesOn = events.some(({ kind, cell }) => kind !== 'peek' && samePoint(cell, target));
  if (goesOn === (settings.teleport || movesBetween(from, target) <= 1)) return undefined;
  const decider = HelperCalls.in(history.run.log, tick).findLast(
    (call) => call.from === call.to && call.to <= firstChange,
  );
  return inHelper(decider, `${decider?.answer === undefined ? 'ran' : `returned ${decider.answer}`} before that`);
}

/** The call that came nearest to pushing the cell, at whichever of its two ends the cause's own line is not. */
function behindMissed(
  history: RunHistory,
  { tick, cell }: NonNullable<Cause['missed']>,
  around: HelperCall | undefined,
): RelatedPlace | undefined {
  const calls = HelperCalls.in(history.run.log, tick);
  const named = around?.callee ?? history.update;
  const taker = calls.findLast(({ given }) => has(given, cell));
  if (taker) {
    const isOnlyAsked = taker.answer !== undefined && taker.caller.function !== named;
    return taker.callee === named || isOnlyAsked ? atCaller(taker) : inHelper(taker, say`was given ${cell}`);
  }
  const call =
    calls.findLast((one) => one.answer === undefined && (one.from === one.to || one.given.length > 0)) ?? calls.at(-1);
  return call?.callee === named ? atCaller(call) : inHelper(call, say`ran when Nemo was next to ${cell}`);
}
