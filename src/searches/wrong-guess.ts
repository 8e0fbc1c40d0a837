// Why a guess at Nemo's next move was wrong, from what brain holds.
import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import { firstCells, frontiersWith } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { StructureView } from '../replay/replicas.ts';

export interface WrongGuessWords {
  /** As in `From the top`. */
  readonly listed: string;
  /** As in `A stack returns the cell that was pushed last`. */
  readonly rule: string;
}

const MAX_LISTED = 4;

export function explainWrongGuess(
  { listed, rule }: WrongGuessWords,
  replayer: Replayer,
  guess: Cell,
  answer: Cell,
): string {
  const brain = replayer.frontier as StructureView;
  const name = (cell: Cell): string => nameCell(replayer.maze, cell);
  const waiting = firstCells(brain, MAX_LISTED);
  const [target = NO_CELL] = waiting;
  const contents = `${waiting.map(name).join(' ')}${(brain.waiting ?? brain.getSize()) > MAX_LISTED ? ' …' : ''}`;
  const way = answer === target ? '' : ` The way there leads through ${name(answer)}.`;
  const status = guess === target ? 'is the target, but Nemo cannot get there in one move' : statusOf(replayer, guess);
  return `${listed}, ${brain.info.name} holds ${contents}. ${rule}: ${name(target)}.${way} Your answer, ${name(guess)}, ${status}.`;
}

function statusOf(replayer: Replayer, guess: Cell): string {
  const brain = replayer.frontier as StructureView;
  if (!replayer.maze.isOpen(guess)) return 'is a wall';
  const { name } = brain.info;
  if (!replayer.discovered?.has(guess)) return `has not been discovered by Nemo, so it is not in ${name}`;
  if (!frontiersWith(replayer, guess).includes(brain)) return `has been visited, so it is no longer in ${name}`;
  if (brain.entries === undefined) return `is number ${[...brain.cells()].indexOf(guess) + 1} in line`;

  const [best] = brain.entries();
  for (const { cell, priority } of brain.entries()) {
    if (cell !== guess) continue;
    const tie = `${brain.info.tieBreakOf ? 'the smaller distance, then to ' : ''}the earlier push`;
    return priority === best?.priority
      ? `also has priority ${formatCost(priority)}, but a tie goes to ${tie}`
      : `has priority ${formatCost(priority)}, which is more than ${formatCost(best?.priority ?? 0)}`;
  }
  return `is not in ${name}`;
}
