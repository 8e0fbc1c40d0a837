// What the guides of all searches say alike.
import { DIRECTION_NAMES, DIRECTIONS } from '../grid/direction.ts';
import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost, type Move, Moves } from '../maze/moves.ts';
import { NEMO } from '../replay/events.ts';
import type { Player } from '../replay/player.ts';
import { fishAt, hasCosts, isOneMove, routeOf } from '../replay/readings.ts';
import { countOf } from '../text/plain.ts';
import { codeLine, type LineAccount, type PseudocodeLine, passed, took } from './guide.ts';
import { directionsOf, type SearchOptions } from './search.ts';

export const EXIT_LINE = codeLine('exit', 'if it is an exit: FREEDOM', 'FREEDOM');

export function nameHere({ maze, nemo }: Player): string {
  return nameCell(maze, nemo);
}

/** Where Nemo was before the latest tick. */
export function cameFrom(player: Player): Cell {
  return fishAt(player, player.tick - 1);
}

export function hasJumped(player: Player, fish = NEMO): boolean {
  const [from, to] = [fishAt(player, player.tick - 1, fish), player.fish[fish] as Cell];
  return from !== to && !isOneMove(player, from, to);
}

/** The open neighbours of Nemo's cell, but for the one that he came from. */
export function onwardCells(player: Player): Cell[] {
  const from = cameFrom(player);
  const moves = new Moves(player.maze, DIRECTIONS, player.log.isDiagonal).from(player.nemo);
  return moves.map(({ step }) => player.nemo + step).filter((cell) => cell !== from);
}

/** As in `for west, east, north, south:`. */
export function forEachNeighbour({ order, diagonal }: SearchOptions): string {
  const names = directionsOf(order).map((direction) => DIRECTION_NAMES[direction]);
  return `for ${diagonal ? `${[...order].join(', ')}, NW, NE, SW, SE` : names.join(', ')}:`;
}

/** Why a move from this cell is not open. */
export function explainBlocked({ maze }: Player, cell: Cell, { name, across, down }: Move): string {
  const { x, y } = maze.pointOf(cell);
  return maze.isWall({ x: x + across, y: y + down })
    ? `To the ${name} is a wall.`
    : `Going ${name} would cut a corner.`;
}

export function explainFreedom(player: Player): string {
  return `It is an exit! ${explainRoute(player)}`;
}

export function explainRoute(player: Player): string {
  const { moves = 0, cost = 0 } = routeOf(player) ?? {};
  return `The route takes ${countOf(moves, 'move')}${hasCosts(player) ? ` and costs ${formatCost(cost)}` : ''}.`;
}

export function explainExitTest(player: Player): LineAccount {
  const here = nameHere(player);
  return player.state === 'FREEDOM' ? took('exit', `${here} is an exit!`) : passed('exit', `${here} is not an exit.`);
}

export function moveWords(teleport: boolean): string {
  return teleport ? 'jump there' : 'swim there';
}

/** In smooth mode a tick either retreats or visits. */
export function otherwise(lines: readonly PseudocodeLine[]): PseudocodeLine[] {
  return [{ text: 'else:' }, ...lines.map((line) => ({ ...line, text: `  ${line.text}` }))];
}
