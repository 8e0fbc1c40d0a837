import { formatPoint, type Point } from '../../grid/point.ts';
import { NO_CELL } from '../../maze/maze.ts';
import type { EventKind } from '../../replay/events.ts';
import type { Player } from '../../replay/player.ts';
import { STATES, type State } from '../../replay/state.ts';
import type { Place } from '../contract/report.ts';
import type { Holder } from './holders.ts';

/** In the order in which every edition declares them. */
export const COURSE_STATES: readonly State[] = ['LOOKING', 'STUCK', 'BACKTRACK', 'FREEDOM'];

/** An event of a student's log, spelled out. */
export interface Act {
  readonly kind: EventKind;
  readonly tick: number;
  readonly place: Place | undefined;
  readonly holder?: Holder;
  /** What was pushed, popped or peeked at, or where Nemo went. Undefined if the holder was empty. */
  readonly cell?: Point;
  readonly state?: State;
}

/** The acts of the player's latest tick, whether or not they have been played. */
export function* actsOf({ log, tick, tickStart, tickEnd }: Player, holders: readonly Holder[]): Iterable<Act> {
  for (const { kind, subject, place, value } of log.events(tickStart, tickEnd)) {
    if (kind === 'state') yield { kind, tick, place, state: STATES[value] };
    else if (kind !== 'wait') {
      const cell = value === NO_CELL || kind === 'note' ? undefined : log.pointOf(value);
      yield { kind, tick, place, holder: kind === 'move' ? undefined : holders[subject], cell };
    }
  }
}

/** `stateNames` are the submission's. */
export function nameState(state: State | undefined, stateNames: readonly string[]): string {
  return stateNames[COURSE_STATES.indexOf(state ?? 'LOOKING')] ?? String(state);
}

/** As in `m_look.pop() takes (1,2)`. */
export function formatAct({ kind, holder, cell, state }: Act, stateNames: readonly string[]): string {
  const point = cell ? formatPoint(cell) : 'nothing, as it is empty';
  if (!holder) return kind === 'move' ? `moves Nemo to ${point}` : `sets ${nameState(state, stateNames)}`;
  if (kind === 'note') return `calls another method of ${holder.name}`;
  if (holder.structure === 'list')
    return kind === 'push' ? `adds ${point} to ${holder.name}` : `deletes from ${holder.name}: ${point}`;
  const callee = `${holder.name}.${holder.cast.methods[kind as 'push' | 'pop' | 'peek']?.name}`;
  return kind === 'push' ? `${callee}(${point})` : `${callee}() ${kind === 'pop' ? 'takes' : 'gives'} ${point}`;
}
