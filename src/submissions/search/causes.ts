import type { Difference } from '../../checking/difference.ts';
import { samePoint } from '../../checking/trace.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import type { State } from '../../replay/state.ts';
import { countOf } from '../../text/plain.ts';
import { type Cause, causeAt, say } from './cause.ts';
import type { Story } from './story.ts';
import { causeOfTarget } from './target-causes.ts';
import { causeOfTravel, isTaking } from './travel-causes.ts';

/** Why Nemo is not where he should be after this tick, if the log shows it. */
export function causeOfDifference(story: Story, tick: number, difference: Difference): Cause | undefined {
  const { frontier, moments, run } = story;
  const wanted = difference.brain.top[0];
  if (difference.expected === undefined) return causeOfEnding(story, tick - 1);
  const nemo = moments[tick];
  const endsHere = run.end === 'over' && moments.slice(tick).every((moment) => samePoint(moment, difference.from));
  if (endsHere || !nemo || story.isUnwritten) return causeOfEnding(story, moments.length - 1, wanted);

  const held = story.heldBy(frontier, tick - 1);
  if (!held || steersByFrontier(story, tick)) return undefined;
  const taken = story.actsIn(tick).filter((act) => act.holder === frontier && isTaking(act));
  const target = (taken.find(({ cell }) => samePoint(cell, nemo)) ?? taken[0])?.cell ?? held[0];
  if (!target && !wanted) return causeOfEnding(story, tick);
  return samePoint(target, wanted)
    ? causeOfTravel(story, tick, difference)
    : causeOfTarget(story, tick, target, wanted);
}

/** Some right programs go back by pushing visited cells on the frontier again. What theirs should hold is not known. */
function steersByFrontier(story: Story, tick: number): boolean {
  const popped = story.actsUntil(tick - 1, 'pop', story.frontier).flatMap(({ cell }) => cell ?? []);
  return new Set(popped.map(formatPoint)).size < popped.length;
}

/** Why the state after this tick is not what it should be. `wanted` is the next target, if the run should go on. */
export function causeOfEnding(story: Story, tick: number, wanted?: Point): Cause | undefined {
  const { frontier, maze, moments } = story;
  if (story.isUnwritten) {
    return causeAt(
      undefined,
      say`update() neither uses ${frontier} nor moves Nemo.`,
      say`Write that first: pop the next cell from ${frontier}, move there, and push its open neighbours.`,
    );
  }
  const nemo = moments[tick];
  if (!nemo) return undefined;
  const sets = story.actsUntil(tick, 'state');
  const set = sets.at(-1);
  const did = say`${set} sets ${story.nameState(nemo.state)}`;
  const overwritten = (state: State): Cause | undefined => {
    const right = sets.findLast((act) => act.state === state);
    const twice = say`${right} sets ${story.nameState(state)}, and then ${did} in its place.`;
    return right && right !== set ? causeAt(set, twice, 'Return as soon as the run is over.') : undefined;
  };

  if (maze.isExit(maze.cellAt(nemo))) {
    const unset = `Nemo is on the exit, and ${story.nameState('FREEDOM')} is not set.`;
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

  const [before, held] = [story.heldBy(frontier, tick - 1), story.heldBy(frontier, tick)];
  if (!held) return undefined;
  if (held.length > 0) {
    const early = say`${did} while ${frontier} still holds ${countOf(held.length, 'cell')}.`;
    return nemo.state === 'STUCK' ? causeAt(set, early, 'Nemo is stuck only when it is empty.') : undefined;
  }
  if (wanted) return causeOfTarget(story, tick, undefined, wanted);
  const rule = `Begin update() by testing for that: set ${story.nameState('STUCK')} and return.`;
  if (before?.length === 0 && !samePoint(nemo, moments[tick - 1])) {
    const move = story.actsIn(tick, 'move').at(-1);
    return causeAt(move, say`${move} moves Nemo to ${nemo} although ${frontier} is empty.`, rule);
  }
  if (nemo.state === 'STUCK') return undefined;
  const unset = say`${frontier} is empty, and ${story.nameState('STUCK')} is not set.`;
  return overwritten('STUCK') ?? causeAt(undefined, unset, rule);
}

/** Why the program crashed, if it did so by taking from an empty stack or queue. `wanted` is as for an ending. */
export function causeOfCrash(story: Story, isOver: boolean, wanted?: Point): Cause | undefined {
  const act = story.acts.at(-1);
  const holder = act?.holder;
  if (!story.run.endsInCall || !holder || !isTaking(act) || act.cell || !story.heldBy(holder, act.tick))
    return undefined;
  const calls = say`${act} calls ${holder}.${holder.cast.methods[act.kind === 'pop' ? 'pop' : 'peek']?.name}() while it is empty.`;
  if (holder === story.frontier) {
    const test = say`Test ${holder}.${holder.cast.methods.isEmpty?.name}() first.`;
    return causeAt(act, calls, isOver ? test : (causeOfTarget(story, act.tick, undefined, wanted)?.cause ?? ''));
  }
  const pop = story.actsUntil(act.tick, 'pop', holder).findLast(({ cell }) => cell);
  const why = pop ? say`${pop} took its last cell at ${story.nameTick(pop.tick)}.` : 'Nothing was ever pushed on it.';
  return causeAt(act, calls, why);
}
