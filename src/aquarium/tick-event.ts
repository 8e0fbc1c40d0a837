import { type Cell, NO_CELL } from '../maze/maze.ts';
import type { RewindableExplorer } from './rewindable-explorer.ts';
import type { State } from './state.ts';

/** What one tick did. */
export interface TickEvent {
  readonly tick: number;
  readonly kind: 'start' | 'visit' | 'retreat' | 'stuck';
  readonly state: State;
  readonly from: Cell;
  readonly to: Cell;
  /** The cell that left brain, or NO_CELL. */
  readonly popped: Cell;
  /** The cells that joined brain, in order. */
  readonly pushed: readonly Cell[];
  /** How many cells left the backtrack stack. */
  readonly backtrackPops: number;
  /** Whether Nemo moved more than one cell. */
  readonly jumped: boolean;
}

/** The event of the explorer's latest tick. */
export function latestEvent(explorer: RewindableExplorer): TickEvent {
  const { history, tick, maze, tree } = explorer;
  const state = history.stateAt(tick);
  const from = history.cellAt(Math.max(0, tick - 1));
  const to = history.cellAt(tick);
  const kind = kindOf(tick, state);
  const pushed = explorer.directions
    .filter((direction) => history.pushedAt(tick, direction))
    .map((direction) => maze.neighbour(to, direction));
  const depthGained = kind === 'visit' && tick > 1 ? 1 : 0;
  return {
    tick,
    kind,
    state,
    from,
    to,
    popped: kind === 'visit' ? to : NO_CELL,
    pushed,
    backtrackPops: explorer.backtrack ? tree.depthOf(from) + depthGained - tree.depthOf(to) : 0,
    jumped: maze.distance(from, to) > 1,
  };
}

function kindOf(tick: number, state: State): TickEvent['kind'] {
  if (tick === 0) return 'start';
  if (state === 'STUCK') return 'stuck';
  return state === 'BACKTRACK' ? 'retreat' : 'visit';
}
