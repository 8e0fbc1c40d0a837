import { formatPoint, type Point } from '../../../grid/point.ts';
import type { Place } from '../../../languages/source.ts';
import { NO_CELL } from '../../../maze/maze.ts';
import type { EventKind } from '../../../replay/events.ts';
import type { Replayer } from '../../../replay/replayer.ts';
import { STATES, type State } from '../../../replay/state.ts';
import type { Container } from './containers.ts';

/** The student's word for each state. */
export type StateNames = Readonly<Record<State, string>>;

/** An event of a student's log, spelled out. */
export interface Event {
  readonly kind: EventKind;
  readonly tick: number;
  readonly place: Place | undefined;
  readonly container?: Container;
  /** What was pushed, popped or peeked at, or where Nemo went. Undefined if the container was empty. */
  readonly cell?: Point;
  readonly state?: State;
}

/** The events of the player's latest tick, whether or not they have been played. */
export function* eventsOf(
  { log, tick, tickStart, tickEnd }: Replayer,
  containers: readonly Container[],
): Iterable<Event> {
  for (const { kind, subject, place, value } of log.events(tickStart, tickEnd)) {
    if (kind === 'state') yield { kind, tick, place, state: STATES[value] };
    else if (kind !== 'wait') {
      const cell = value === NO_CELL || kind === 'note' ? undefined : log.pointOf(value);
      yield { kind, tick, place, container: kind === 'move' ? undefined : containers[subject], cell };
    }
  }
}

/** As in `m_look.pop() takes (1,2)`. */
export function formatEvent({ kind, container, cell, state }: Event, stateNames: StateNames): string {
  const point = cell ? formatPoint(cell) : 'nothing, because it is empty';
  if (!container) return kind === 'move' ? `moves Nemo to ${point}` : `sets ${stateNames[state ?? 'LOOKING']}`;
  if (kind === 'note') return `calls another method of ${container.name}`;
  if (container.structure === 'list')
    return kind === 'push' ? `adds ${point} to ${container.name}` : `deletes from ${container.name}: ${point}`;
  const callee = `${container.name}.${container.methods[kind as 'push' | 'pop' | 'peek']?.name}`;
  return kind === 'push' ? `${callee}(${point})` : `${callee}() ${kind === 'pop' ? 'takes' : 'returns'} ${point}`;
}
