import { type Cell, nameCell } from '../maze/maze.ts';
import { fishAt, isOneMove, nextState } from '../replay/readings.ts';
import { MAX_CHOICES } from '../searches/guide.ts';
import type { MoveChoice } from './answer-sheet.ts';
import type { Aquarium } from './aquarium.ts';

/** A tick at which more than one next move looks possible. */
export interface Question {
  readonly answer: Cell;
  /** The answer and the likely wrong guesses. They are in reading order, so the order is no hint. */
  readonly choices: readonly Cell[];
}

/** The question about the next tick, if there is a real choice. */
export function questionAt({ replayer, playback, settings, isMidTick }: Aquarium): Question | undefined {
  if (isMidTick || replayer.isAtEnd || nextState(replayer) === 'STUCK') return undefined;
  const answer = fishAt(replayer, replayer.tick + 1);
  if (answer === replayer.nemo) return undefined;
  const cells = new Set([answer, ...playback.guide.likelyGuesses(replayer, settings)]);
  const choices = [...cells].slice(0, MAX_CHOICES).sort((a, b) => a - b);
  return choices.length > 1 ? { answer, choices } : undefined;
}

/** The move that the next tick makes. */
export function choiceAt({ replayer, isMidTick }: Aquarium): MoveChoice | undefined {
  if (isMidTick || replayer.isAtEnd) return undefined;
  return { pops: replayer.pops, from: replayer.nemo, to: fishAt(replayer, replayer.tick + 1) };
}

/** If Nemo could not possibly move to this cell, says why. Such a click does not count as a guess. */
export function whyInvalidGuess(
  { maze, replayer, settings }: Aquarium,
  question: Question,
  cell: Cell,
): string | undefined {
  const name = nameCell(maze, cell);
  if (question.choices.includes(cell)) return undefined;
  if (!maze.isOpen(cell)) return `${name} is a wall`;
  if (cell === replayer.nemo) return `Nemo is already on ${name}`;
  const isWaiting = replayer.discovered?.has(cell) && replayer.visitTickOf(cell) === 0;
  const isInReach = isOneMove(replayer, replayer.nemo, cell) || (settings.teleport && isWaiting);
  return isInReach ? undefined : `Nemo cannot get to ${name} in one move`;
}

/** A sentence for the latest tick, for when the usual one would give away the answer to the open question. */
export function sentenceWithoutAnswer({ maze, replayer }: Aquarium): string | undefined {
  if (replayer.frontier !== undefined && replayer.state === 'LOOKING') return undefined;
  const [from, here] = [nameCell(maze, fishAt(replayer, replayer.tick - 1)), nameCell(maze, replayer.nemo)];
  return from === here ? `Nemo starts from ${here}.` : `Nemo moved from ${from} to ${here}.`;
}
