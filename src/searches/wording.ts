// What the guides of all searches say alike.
import { DIRECTIONS } from '../grid/direction.ts';
import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import type { Player } from '../replay/player.ts';
import { fishAt, routeLengthOf } from '../replay/readings.ts';
import { countOf } from '../text/plain.ts';
import { codeLine, type LineAccount, type PseudocodeLine, passed, took } from './guide.ts';

export const EXIT_LINE = codeLine('exit', 'if it is an exit: FREEDOM', 'FREEDOM');

export function nameHere({ maze, nemo }: Player): string {
  return nameCell(maze, nemo);
}

/** Where Nemo was before the latest tick. */
export function cameFrom(player: Player): Cell {
  return fishAt(player, player.tick - 1);
}

export function hasJumped(player: Player): boolean {
  return player.maze.distance(cameFrom(player), player.nemo) > 1;
}

/** The open neighbours of Nemo's cell, but for the one that he came from. */
export function onwardCells(player: Player): Cell[] {
  const from = cameFrom(player);
  const neighbours = DIRECTIONS.map((direction) => player.maze.neighbour(player.nemo, direction));
  return neighbours.filter((cell) => cell !== NO_CELL && cell !== from);
}

export function explainFreedom(player: Player): string {
  return `It is an exit! The route takes ${countOf(routeLengthOf(player) ?? 0, 'move')}.`;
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
