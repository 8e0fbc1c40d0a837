// Questions about the player's place in its log. None of them moves it.
import { type Cell, NO_CELL } from '../maze/maze.ts';
import { cellsAlong, costOfRoute } from '../maze/moves.ts';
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

/** In the latest tick. Nemo, if none did. */
export function fishThatMoved(player: Player): number {
  for (const { kind, subject } of latestEvents(player)) if (kind === 'move') return subject;
  return NEMO;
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

/** The cells from a fish back to where it began. Where parents are far apart, they are only the way's corners. */
export type WayBack = Pick<StructureView, 'getSize' | 'cells'>;

/** It is the backtrack stack if the run has one, and else follows the parents. */
export function wayBack(player: Player, fish = NEMO): WayBack {
  if (player.backtrack) return player.backtrack;
  const [tree, end] = [player.sets[fish], knotOf(player, fish)];
  const size = tree?.has(end) ? tree.tree.depthOf(end) + 1 : 0;
  return { getSize: () => size, cells: () => tree?.wayFrom(end) ?? [] };
}

/** The fish's own cell, unless it is on the line between two cells of its tree: then the one that is the parent. */
export function knotOf({ log, position, fish: cells }: Player, fish = NEMO): Cell {
  for (let at = position - 1; at >= 0; at--) {
    const { kind, subject } = log.operationAt(at);
    if ((kind === 'knot' || kind === 'move') && subject === fish) return log.valueAt(at);
  }
  return cells[fish] as Cell;
}

/** Every cell from Nemo back to the start. */
export function cellsBack(player: Player): Cell[] {
  const corners = [...wayBack(player).cells()];
  if (!player.log.isDiagonal) return corners;
  return [...cellsAlong(player.maze, corners[0] === player.nemo ? corners : [player.nemo, ...corners])];
}

export interface RouteFigures {
  readonly moves: number;
  readonly cost: number;
}

/** A run has one route, and views ask about it in every frame. */
const ROUTES = new WeakMap<Player, RouteFigures>();

/** Null while there is no route. */
export function routeOf(player: Player): RouteFigures | null {
  if (player.state !== 'FREEDOM') return null;
  if (!hasCosts(player)) {
    const moves = wayBack(player).getSize() - 1;
    return { moves, cost: moves };
  }
  if (!ROUTES.has(player)) {
    const route = cellsBack(player).reverse();
    ROUTES.set(player, { moves: route.length - 1, cost: costOfRoute(player.maze, route) });
  }
  return ROUTES.get(player) as RouteFigures;
}

/** The moves from the start to the exit, or null while there is no route. */
export function routeLengthOf(player: Player): number | null {
  return routeOf(player)?.moves ?? null;
}

/** Whether a move can cost anything but 1, so that a route's cost says more than its length. */
export function hasCosts({ maze, log }: Player): boolean {
  return maze.hasKelp || log.isDiagonal;
}

/** Whether a fish can swim from the one cell to the other in one move. */
export function isOneMove({ maze, log }: Player, from: Cell, to: Cell): boolean {
  const distance = maze.distance(from, to);
  if (distance !== 2 || !log.isDiagonal) return distance === 1;
  const across = (to % maze.width) - (from % maze.width);
  return Math.abs(across) === 1 && maze.isOpen(from + across) && maze.isOpen(to - across);
}

/** How many cells the search keeps for later: those in its frontiers or, if it has none, on its way. */
export function frontierSizeOf({ structures, frontier, backtrack }: Player): number {
  if (frontier === undefined) return backtrack?.getSize() ?? 0;
  let size = 0;
  for (const structure of structures)
    if (structure.info.role === 'frontier') size += structure.waiting ?? structure.getSize();
  return size;
}

/** The first cells of a structure, at most so many. */
export function firstCells(structure: Pick<StructureView, 'cells'> | undefined, most: number): Cell[] {
  const cells: Cell[] = [];
  for (const cell of structure?.cells() ?? []) if (cells.push(cell) === most) break;
  return cells;
}
