import { CELLS, type Cell, kindOf, type PieceKind, pointsAt, SIZE, sameCell } from './board.ts';
import type { GameState, Turn } from './rules.ts';

// Students compare their own program's output with this byte for byte, so no character here is ours to change.

export const ASK_FOR_COUNT = 'Welcome Explorer!!\nHow many game pieces are on the map?\n';
export const ASK_FOR_PIECES = 'Enter the details of game pieces:\n';
export const ASK_FOR_COMMAND = 'Enter command: ';

const BORDER = ` ${'-'.repeat(2 * SIZE + 1)}\n`;
export const LETTERS = { monster: 'M', boulder: 'B', potion: 'H' } as const;
const PLURALS = { monster: 'Monsters', potion: 'Healing Potions' } as const;
const ENDINGS = { playing: ASK_FOR_COMMAND, won: 'GAME WON!\n', lost: 'GAME LOST!\n' } as const;

/** Colors a piece on the cheat map. */
export type Paint = (text: string, kind: PieceKind) => string;

/** What follows the set-up, up to the first prompt. */
export function openingText(state: GameState): string {
  return `${mapText(state)}\nEXPLORE!\n${ASK_FOR_COMMAND}`;
}

/** What follows a command, up to the next prompt or the end of the game. */
export function turnText(turn: Turn, paint: Paint = (text) => text): string {
  const { outcome } = turn.state;
  return outcome === 'quit' ? 'Exiting Program!\n' : answer(turn, paint) + mapText(turn.state) + ENDINGS[outcome];
}

function answer({ state, event }: Turn, paint: Paint): string {
  switch (event.kind) {
    case 'health':
      return `Your player is at (${state.player.row}, ${state.player.col}) with a health of ${state.health}.\n`;
    case 'cheat':
      return mapText(state, (points) => paint(String(Math.abs(points)), kindOf(points)));
    case 'count':
      return `${PLURALS[event.of]} in this section could apply ${event.sum} health points.\n`;
    case 'hint':
      return `The recommended move is: ${event.safest?.name ?? 'None'}\n`;
    default:
      return '';
  }
}

function mapText({ board, player }: GameState, label = (points: number): string => LETTERS[kindOf(points)]): string {
  const symbolAt = (cell: Cell): string => {
    if (sameCell(cell, player)) return 'P';
    const points = pointsAt(board, cell);
    return points === null ? '-' : label(points);
  };
  let text = BORDER;
  for (const cell of CELLS)
    text += `${cell.col === 0 ? '| ' : ''}${symbolAt(cell)} ${cell.col === SIZE - 1 ? '|\n' : ''}`;
  return text + BORDER;
}
