// Questions about the player's place in its log. None of them moves it.
import { type Cell, NO_CELL } from '../maze/maze.ts';
import { type EventKind, type LoggedEvent, NEMO } from './events.ts';
import type { Player } from './player.ts';
import type { StructureView } from './replicas.ts';
import { STATES, type State } from './state.ts';

/** The latest tick's events, as far as they have been played. */
export function latestEvents(player: Player): Iterable<LoggedEvent> {
  return player.log.events(player.tickStart, player.position);
}

/** The cells that the latest tick has so far put in this structure, in order. Tick 0 only sets up, so it has none. */
export function pushedOn(player: Player, structure: StructureView | undefined): Cell[] {
  return cellsOf(player, structure?.info.kind === 'set' ? 'discover' : 'push', structure);
}

/** The cells that it has so far taken out, in order. */
export function poppedFrom(player: Player, structure: StructureView | undefined): Cell[] {
  return cellsOf(player, 'pop', structure);
}

function cellsOf(player: Player, kind: EventKind, structure: StructureView | undefined): Cell[] {
  const { log, position } = player;
  const cells: Cell[] = [];
  if (structure === undefined || player.tick === 0) return cells;
  const id = player.structures.indexOf(structure);
  for (let at = player.tickStart; at < position; at++) {
    const operation = log.operationAt(at);
    if (operation.kind === kind && operation.subject === id && log.valueAt(at) !== NO_CELL) cells.push(log.valueAt(at));
  }
  return cells;
}

/** Where a fish is at the end of a tick, or of the log's nearer end. O(events between that tick and the latest). */
export function fishAt(player: Player, tick: number, fish = NEMO): Cell {
  const { log } = player;
  let end = player.tickEnd;
  for (let at = player.tick; at > Math.max(0, tick); at--) end = log.startOfTick(end);
  for (let at = player.tick; at < tick && end < log.length; at++) end = log.endOfTick(end);
  return log.fishBefore(end, fish);
}

/** The state that the next tick ends in, if there is one. The player must be at the end of its tick. */
export function nextState(player: Player): State | undefined {
  if (player.isAtEnd) return undefined;
  const { log, tickEnd } = player;
  let { state } = player;
  for (let at = tickEnd, end = log.endOfTick(tickEnd); at < end; at++) {
    if (log.operationAt(at).kind === 'state') state = STATES[log.valueAt(at)] as State;
  }
  return state;
}

/** The cells from Nemo back to the start. */
export type WayBack = Pick<StructureView, 'getSize' | 'cells'>;

/** It is the backtrack stack if the run has one, and else follows the parents. */
export function wayBack({ backtrack, discovered, nemo }: Player): WayBack {
  const size = discovered?.has(nemo) ? discovered.tree.depthOf(nemo) + 1 : 0;
  return backtrack ?? { getSize: () => size, cells: () => discovered?.wayFrom(nemo) ?? [] };
}

/** The moves from the start to the exit, or null while there is no route. */
export function routeLengthOf(player: Player): number | null {
  return player.state === 'FREEDOM' ? wayBack(player).getSize() - 1 : null;
}

/** The first cells of a structure, at most so many. */
export function firstCells(structure: Pick<StructureView, 'cells'> | undefined, most: number): Cell[] {
  const cells: Cell[] = [];
  for (const cell of structure?.cells() ?? []) if (cells.push(cell) === most) break;
  return cells;
}
