// Wording that the guides of all searches share.
import { DIRECTION_NAMES, DIRECTIONS } from '../grid/direction.ts';
import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost, type Move, Moves } from '../maze/moves.ts';
import { NEMO } from '../replay/events.ts';
import { fishAt, hasCosts, isOneMove, routeOf } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { countOf } from '../text/plain.ts';
import { codeLine, type ExplainedLine, notTaken, type PseudocodeLine, took } from './guide.ts';
import { directionsOf, type SearchOptions } from './search.ts';

export const EXIT_LINE = codeLine('exit', 'if it is an exit: FREEDOM', 'FREEDOM');

export function nameHere({ maze, nemo }: Replayer): string {
  return nameCell(maze, nemo);
}

/** Where Nemo was before the latest tick. */
export function cameFrom(replayer: Replayer): Cell {
  return fishAt(replayer, replayer.tick - 1);
}

export function hasJumped(replayer: Replayer, fish = NEMO): boolean {
  const [from, to] = [fishAt(replayer, replayer.tick - 1, fish), replayer.fish[fish] as Cell];
  return from !== to && !isOneMove(replayer, from, to);
}

/** The open neighbors of Nemo's cell, but for the one that he came from. */
export function onwardCells(replayer: Replayer): Cell[] {
  const from = cameFrom(replayer);
  const moves = new Moves(replayer.maze, DIRECTIONS, replayer.log.isDiagonal).from(replayer.nemo);
  return moves.map(({ step }) => replayer.nemo + step).filter((cell) => cell !== from);
}

/** As in `west, east, north, south` for `WENS`. */
export function spellOrder(order: string): string {
  const names = directionsOf(order).map((direction) => DIRECTION_NAMES[direction]);
  return names.join(', ');
}

/** As in `for west, east, north, south:`. */
export function forEachNeighbor({ order, diagonal }: SearchOptions): string {
  return `for ${diagonal ? `${[...order].join(', ')}, NW, NE, SW, SE` : spellOrder(order)}:`;
}

/** Why a move from this cell is not open. */
export function explainBlocked({ maze }: Replayer, cell: Cell, { name, across, down }: Move): string {
  const { x, y } = maze.pointOf(cell);
  return maze.isWall({ x: x + across, y: y + down })
    ? `To the ${name} is a wall.`
    : `Going ${name} would cut a corner.`;
}

export function explainFreedom(replayer: Replayer): string {
  return `It is an exit! ${explainRoute(replayer)}`;
}

export function explainRoute(replayer: Replayer): string {
  const { moves = 0, cost = 0 } = routeOf(replayer) ?? {};
  return `The route takes ${countOf(moves, 'move')}${hasCosts(replayer) ? ` and costs ${formatCost(cost)}` : ''}.`;
}

export function explainExitTest(replayer: Replayer): ExplainedLine {
  const here = nameHere(replayer);
  return replayer.state === 'FREEDOM'
    ? took('exit', `${here} is an exit!`)
    : notTaken('exit', `${here} is not an exit.`);
}

export function moveWords(teleport: boolean): string {
  return teleport ? 'jump there' : 'swim there';
}

/** In smooth mode a tick either retreats or visits. */
export function otherwise(lines: readonly PseudocodeLine[]): PseudocodeLine[] {
  return [{ text: 'else:' }, ...lines.map((line) => ({ ...line, text: `  ${line.text}` }))];
}
