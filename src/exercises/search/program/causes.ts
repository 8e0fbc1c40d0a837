import { formatPoint, type Point } from '../../../grid/point.ts';
import type { State } from '../../../replay/state.ts';
import { countOf } from '../../../text/plain.ts';
import type { Difference } from '../judge/difference.ts';
import { samePoint } from '../judge/trace.ts';
import { type Cause, causeAt, say, whereVisited, wordsFor } from './cause.ts';
import type { RunHistory } from './run-history.ts';
import { causeOfTarget } from './target-causes.ts';
import { causeOfTravel, isTaking } from './travel-causes.ts';

/** Why Nemo is not where he should be after this tick, if the log shows it. */
export function causeOfDifference(history: RunHistory, tick: number, difference: Difference): Cause | undefined {
  const { frontier, positions, run } = history;
  const wanted = difference.brain.top[0];
  if (difference.expected === undefined) return causeOfEnding(history, tick - 1);
  const nemo = positions[tick];
  const endsHere =
    run.end === 'over' && positions.slice(tick).every((position) => samePoint(position, difference.from));
  if (endsHere || !nemo || history.isUnwritten) return causeOfEnding(history, positions.length - 1, wanted);

  const held = history.heldBy(frontier, tick - 1);
  if (!held || steersByFrontier(history, tick)) return undefined;
  const taken = history.eventsIn(tick).filter((event) => event.container === frontier && isTaking(event));
  const target = (taken.find(({ cell }) => samePoint(cell, nemo)) ?? taken[0])?.cell ?? held[0];
  if (!target && !wanted) return causeOfEnding(history, tick);
  return samePoint(target, wanted)
    ? causeOfTravel(history, tick, difference)
    : causeOfTarget(history, tick, target, wanted);
}

/** Some right programs go back by pushing visited cells on the frontier again. What theirs should hold is not known. */
function steersByFrontier(history: RunHistory, tick: number): boolean {
  const popped = history.eventsUntil(tick - 1, 'pop', history.frontier).flatMap(({ cell }) => cell ?? []);
  return new Set(popped.map(formatPoint)).size < popped.length;
}

/** Why the state after this tick is not what it should be. `wanted` is the next target, if the run should go on. */
export function causeOfEnding(history: RunHistory, tick: number, wanted?: Point): Cause | undefined {
  const { frontier, maze, positions } = history;
  if (history.isUnwritten && history.eventsIn(1, 'state').length === 0) {
    return causeAt(
      undefined,
      say`update() neither uses ${frontier} nor moves Nemo.`,
      say`Write that first: pop the next cell from ${frontier}, move there, and push its open neighbors.`,
    );
  }
  const nemo = positions[tick];
  if (!nemo) return undefined;
  const sets = history.eventsUntil(tick, 'state');
  const set = sets.at(-1);
  const did = say`${set} sets ${history.nameState(nemo.state)}`;
  const overwritten = (state: State): Cause | undefined => {
    const right = sets.findLast((event) => event.state === state);
    const twice = say`${right} sets ${history.nameState(state)}, and then ${did}, which overwrites it.`;
    return right && right !== set ? causeAt(set, twice, 'Return as soon as the run is over.') : undefined;
  };

  if (maze.isExit(maze.cellAt(nemo))) {
    const unset = `Nemo is on the exit, but ${history.nameState('FREEDOM')} is not set.`;
    if (nemo.state === 'FREEDOM') return undefined;
    return (
      overwritten('FREEDOM') ??
      (nemo.state === 'STUCK' ? causeAt(set, unset, `Instead, ${did}.`) : causeAt(undefined, unset))
    );
  }
  if (nemo.state === 'FREEDOM') {
    return causeAt(
      set,
      say`${did} while Nemo is on ${nemo}, which is not the exit.`,
      'Set it only once he is on the exit.',
    );
  }

  const [before, held] = [history.heldBy(frontier, tick - 1), history.heldBy(frontier, tick)];
  if (!held) return undefined;
  if (held.length > 0) {
    const early = say`${did} while ${frontier} still holds ${countOf(held.length, 'cell')}.`;
    return nemo.state === 'STUCK' ? causeAt(set, early, 'Nemo is stuck only when it is empty.') : undefined;
  }
  if (wanted) return causeOfTarget(history, tick, undefined, wanted);
  const rule = `Check for that at the start of update(): if it is empty, set ${history.nameState('STUCK')} and return.`;
  if (before?.length === 0 && !samePoint(nemo, positions[tick - 1])) {
    const move = history.eventsIn(tick, 'move').at(-1);
    return causeAt(move, say`${move} moves Nemo to ${nemo} although ${frontier} is empty.`, rule);
  }
  if (nemo.state === 'STUCK') return undefined;
  const unset = say`${frontier} is empty, but ${history.nameState('STUCK')} is not set.`;
  return overwritten('STUCK') ?? causeAt(undefined, unset, rule);
}

/** Why the program crashed, if it did so by taking from an empty stack or queue. `wanted` is as for an ending. */
export function causeOfCrash(history: RunHistory, isOver: boolean, wanted?: Point): Cause | undefined {
  const event = history.events.at(-1);
  const container = event?.container;
  if (!history.run.endsInCall || !container || !isTaking(event) || event.cell || !history.heldBy(container, event.tick))
    return undefined;
  const calls = say`${event} calls ${container}.${container.methods[event.kind === 'pop' ? 'pop' : 'peek']?.name}() while it is empty.`;
  if (container === history.frontier) {
    const test = say`Check ${container}.${container.methods.isEmpty?.name}() first.`;
    return causeAt(event, calls, isOver ? test : (causeOfTarget(history, event.tick, undefined, wanted)?.cause ?? ''));
  }
  const pop = history.eventsUntil(event.tick, 'pop', container).findLast(({ cell }) => cell);
  const { pushed, on } = wordsFor(container);
  const why = pop
    ? say`${pop} took its last cell at ${history.nameTick(pop.tick)}.`
    : `Nothing was ever ${pushed} ${on} it.`;
  const visit = history.eventsUntil(event.tick, 'pop', history.frontier).at(-1);
  const isMissing = !history.eventsUntil(event.tick, 'push', container).some(({ tick }) => tick > 0);
  return { ...causeAt(event, calls, why), related: isMissing ? whereVisited(visit) : undefined };
}
