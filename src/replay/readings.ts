// Functions that read a replayer at its current position. None of them moves it.
import { type Cell, NO_CELL } from '../maze/maze.ts';
import { cellsAlong, costOfRoute } from '../maze/moves.ts';
import { type EventKind, type LoggedEvent, NEMO } from './events.ts';
import type { Replayer } from './replayer.ts';
import type { StructureView } from './replicas.ts';
import { STATES, type State } from './state.ts';

/** The latest tick's events, as far as they have been played. */
export function latestEvents(replayer: Replayer): Iterable<LoggedEvent> {
  return replayer.log.events(replayer.tickStart, replayer.position);
}

/** The cells that the latest tick has so far put in this structure, in order. Tick 0 only sets up, so it has none. */
export function pushedOn(replayer: Replayer, structure: StructureView | undefined): Cell[] {
  return cellsOf(replayer, structure?.info.kind === 'set' ? 'discover' : 'push', structure);
}

/** The cells that it has so far taken out, in order. */
export function poppedFrom(replayer: Replayer, structure: StructureView | undefined): Cell[] {
  return cellsOf(replayer, 'pop', structure);
}

function cellsOf(replayer: Replayer, kind: EventKind, structure: StructureView | undefined): Cell[] {
  const { log, position } = replayer;
  const cells: Cell[] = [];
  if (structure === undefined || replayer.tick === 0) return cells;
  const id = replayer.structures.indexOf(structure);
  for (let at = replayer.tickStart; at < position; at++) {
    const operation = log.operationAt(at);
    if (operation.kind === kind && operation.subject === id && log.valueAt(at) !== NO_CELL) cells.push(log.valueAt(at));
  }
  return cells;
}

/** In the latest tick. Nemo, if none did. */
export function fishThatMoved(replayer: Replayer): number {
  for (const { kind, subject } of latestEvents(replayer)) if (kind === 'move') return subject;
  return NEMO;
}

/** Where a fish is at the end of a tick, or of the log's nearer end. O(events between that tick and the latest). */
export function fishAt(replayer: Replayer, tick: number, fish = NEMO): Cell {
  return replayer.log.fishBefore(endOf(replayer, tick), fish);
}

/** The last other cell that a fish was on by the end of a tick, or its start. O(events since it left that cell). */
export function fishCameFrom(replayer: Replayer, tick: number, fish = NEMO): Cell {
  const end = endOf(replayer, tick);
  return replayer.log.fishBefore(end, fish, replayer.log.fishBefore(end, fish));
}

function endOf(replayer: Replayer, tick: number): number {
  const { log } = replayer;
  let end = replayer.tickEnd;
  for (let at = replayer.tick; at > Math.max(0, tick); at--) end = log.startOfTick(end);
  for (let at = replayer.tick; at < tick && end < log.length; at++) end = log.endOfTick(end);
  return end;
}

/** The state that the next tick ends in, if there is one. The replayer must be at the end of its tick. */
export function nextState(replayer: Replayer): State | undefined {
  if (replayer.isAtEnd) return undefined;
  const { log, tickEnd } = replayer;
  let { state } = replayer;
  for (let at = tickEnd, end = log.endOfTick(tickEnd); at < end; at++) {
    if (log.operationAt(at).kind === 'state') state = STATES[log.valueAt(at)] as State;
  }
  return state;
}

/** The cells from a fish back to where it began. Where parents are far apart, they are only the way's corners. */
export type WayBack = Pick<StructureView, 'getSize' | 'cells'>;

/** It is the route or the backtrack stack if the run has one, and else follows the parents. */
export function wayBack(replayer: Replayer, fish = NEMO): WayBack {
  if (replayer.route?.getSize()) return replayer.route;
  if (replayer.backtrack) return replayer.backtrack;
  const [tree, end] = [replayer.sets[fish], waypointOf(replayer, fish)];
  const size = tree?.has(end) ? tree.tree.depthOf(end) + 1 : 0;
  return { getSize: () => size, cells: () => tree?.wayFrom(end) ?? [] };
}

/** The fish's own cell, unless it is on the line between two cells of its tree: then the one that is the parent. */
export function waypointOf({ log, position }: Replayer, fish = NEMO): Cell {
  for (let at = position - 1; at >= 0; at--) {
    const { kind, subject } = log.operationAt(at);
    if ((kind === 'waypoint' || kind === 'move') && subject === fish) return log.valueAt(at);
  }
  return log.starts[fish] as Cell;
}

/** Every cell from Nemo back to the start. */
export function cellsBack(replayer: Replayer): Cell[] {
  const corners = [...wayBack(replayer).cells()];
  if (!replayer.log.isDiagonal) return corners;
  return [...cellsAlong(replayer.maze, corners[0] === replayer.nemo ? corners : [replayer.nemo, ...corners])];
}

export interface RouteStats {
  readonly moves: number;
  readonly cost: number;
}

/** A run has one route, and views ask about it in every frame. */
const ROUTES = new WeakMap<Replayer, RouteStats>();

/** Null while there is no route. */
export function routeOf(replayer: Replayer): RouteStats | null {
  if (replayer.state !== 'FREEDOM') return null;
  if (!hasCosts(replayer)) {
    const moves = wayBack(replayer).getSize() - 1;
    return { moves, cost: moves };
  }
  if (!ROUTES.has(replayer)) {
    const route = cellsBack(replayer).reverse();
    ROUTES.set(replayer, { moves: route.length - 1, cost: costOfRoute(replayer.maze, route) });
  }
  return ROUTES.get(replayer) as RouteStats;
}

/** Whether a move can cost anything but 1, so that a route's cost says more than its length. */
export function hasCosts({ maze, log }: Replayer): boolean {
  return maze.hasKelp || log.isDiagonal;
}

/** Whether a fish can swim from the one cell to the other in one move. */
export function isOneMove({ maze, log }: Replayer, from: Cell, to: Cell): boolean {
  const distance = maze.distance(from, to);
  if (distance !== 2 || !log.isDiagonal) return distance === 1;
  const across = (to % maze.width) - (from % maze.width);
  return Math.abs(across) === 1 && maze.isOpen(from + across) && maze.isOpen(to - across);
}

/** How many cells the search keeps for later: those in its frontiers or, if it has none, on its way. */
export function frontierSizeOf({ structures, frontier, backtrack }: Replayer): number {
  if (frontier === undefined) return backtrack?.getSize() ?? 0;
  let size = 0;
  for (const structure of structures)
    if (structure.info.role === 'frontier') size += structure.waiting ?? structure.getSize();
  return size;
}

/** The frontiers in which this cell is waiting. */
export function frontiersWith(replayer: Replayer, cell: Cell): StructureView[] {
  return replayer.structures.filter((structure) => {
    if (structure.info.role !== 'frontier') return false;
    if (structure.has) return structure.has(cell);
    // A student's search may drop a cell or add it again. In ours, a discovered cell waits until its visit.
    if (structure.info.own) return [...structure.cells()].includes(cell);
    return replayer.isDiscovered(cell) && replayer.visitTickOf(cell) === 0;
  });
}

/** The first cells of a structure, at most so many. */
export function firstCells(structure: Pick<StructureView, 'cells'> | undefined, most: number): Cell[] {
  const cells: Cell[] = [];
  for (const cell of structure?.cells() ?? []) if (cells.push(cell) === most) break;
  return cells;
}
