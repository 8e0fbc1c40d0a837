import { type Cell, nameCell } from '../maze/maze.ts';
import { fishAt, isOneMove, nextState } from '../replay/readings.ts';
import { MOST_CHOICES } from '../searches/guide.ts';
import type { MoveChoice } from './answer-sheet.ts';
import type { Aquarium } from './aquarium.ts';

/** A tick at which more than one next move looks possible. */
export interface MoveQuestion {
  readonly answer: Cell;
  /** The answer and its likely rivals, in reading order so that the order gives nothing away. */
  readonly choices: readonly Cell[];
}

/** The question about the next tick, if there is a real choice. */
export function questionAt({ player, playback, settings, isMidTick }: Aquarium): MoveQuestion | undefined {
  if (isMidTick || player.isAtEnd || nextState(player) === 'STUCK') return undefined;
  const answer = fishAt(player, player.tick + 1);
  if (answer === player.nemo) return undefined;
  const cells = new Set([answer, ...playback.guide.rivals(player, settings)]);
  const choices = [...cells].slice(0, MOST_CHOICES).sort((a, b) => a - b);
  return choices.length > 1 ? { answer, choices } : undefined;
}

/** The move that the next tick makes. */
export function choiceAt({ player, isMidTick }: Aquarium): MoveChoice | undefined {
  if (isMidTick || player.isAtEnd) return undefined;
  return { pops: player.pops, from: player.nemo, to: fishAt(player, player.tick + 1) };
}

/** Why picking this cell is a slip of the hand and not a guess, if it is. */
export function whyNoGuess(
  { maze, player, settings }: Aquarium,
  question: MoveQuestion,
  cell: Cell,
): string | undefined {
  const name = nameCell(maze, cell);
  if (question.choices.includes(cell)) return undefined;
  if (!maze.isOpen(cell)) return `${name} is coral`;
  if (cell === player.nemo) return `Nemo is on ${name} already`;
  const isWaiting = player.discovered?.has(cell) && player.visitTickOf(cell) === 0;
  const isInReach = isOneMove(player, player.nemo, cell) || (settings.teleport && isWaiting);
  return isInReach ? undefined : `Nemo cannot get to ${name} in one move`;
}

/** What to say of the latest tick while its question is open, where the usual sentence would name the target or the way. */
export function guardedSentence({ maze, player }: Aquarium): string | undefined {
  if (player.frontier !== undefined && player.state === 'LOOKING') return undefined;
  const [from, here] = [nameCell(maze, fishAt(player, player.tick - 1)), nameCell(maze, player.nemo)];
  return from === here ? `Nemo sets off from ${here}.` : `Nemo has come from ${from} to ${here}.`;
}
