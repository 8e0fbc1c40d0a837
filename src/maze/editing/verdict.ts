import { countOf, formatNumber } from '../../text/plain.ts';
import type { Flood } from '../flood.ts';
import { exitsIn, NO_CELL } from '../maze.ts';

export interface Reachability {
  readonly mood: 'good' | 'bad' | 'plain';
  readonly text: string;
}

/** What a flood has found out. */
export function verdictOf(flood: Flood): Reachability {
  if (!flood.isDone) return { mood: 'plain', text: 'Looking for a way out…' };
  const exits = exitsIn(flood.draft.tiles).length;
  if (flood.draft.start === NO_CELL) return { mood: 'plain', text: 'There is no start yet' };
  if (exits === 0) return { mood: 'plain', text: 'There is no exit yet' };
  if (flood.exitsReached === 0) {
    return { mood: 'bad', text: exits === 1 ? 'The exit cannot be reached' : 'No exit can be reached' };
  }
  const moves = countOf(flood.traceRoute(), 'move');
  const some = `${formatNumber(flood.exitsReached)} of ${formatNumber(exits)} exits`;
  const way = flood.draft.costs
    ? `: the cheapest route costs ${formatNumber(flood.routeCost)} in ${moves}`
    : `${exits === 1 ? '' : ', the nearest'} in ${moves}`;
  return { mood: 'good', text: `${exits === 1 ? 'The exit' : some} can be reached${way}` };
}
