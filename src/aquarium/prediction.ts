import { DIRECTIONS } from '../grid/direction.ts';
import { type Cell, NO_CELL } from '../maze/maze.ts';
import { explainHeading } from './narration/sentence.ts';
import { nameCell } from './narration/words.ts';
import type { RewindableExplorer } from './rewindable-explorer.ts';
import { latestEvent } from './tick-event.ts';
import { WallFollower } from './travel/wall-follower.ts';

/** A tick at which more than one next move looks possible. */
export interface Question {
  readonly answer: Cell;
  /** The answer and its likely rivals, in reading order so that the order gives nothing away. */
  readonly choices: readonly Cell[];
}

const MOST_CHOICES = 6;
const MOST_LISTED = 4;

/** The question about the next tick, if there is a real choice. */
export function questionAt(explorer: RewindableExplorer): Question | undefined {
  const { nemo } = explorer;
  if (explorer.isHeld || !explorer.step()) return undefined;
  const [answer, isStuck] = [explorer.nemo, explorer.state === 'STUCK'];
  explorer.stepBack();
  if (answer === nemo || isStuck) return undefined;
  const choices = [...new Set([answer, ...rivalsOf(explorer)])].slice(0, MOST_CHOICES).sort((a, b) => a - b);
  return choices.length > 1 ? { answer, choices } : undefined;
}

function rivalsOf(explorer: RewindableExplorer): Cell[] {
  const { maze, nemo, settings, tree } = explorer;
  const { from, pushed } = latestEvent(explorer);
  const onward = DIRECTIONS.map((direction) => maze.neighbour(nemo, direction)).filter(
    (cell) => cell !== NO_CELL && cell !== from,
  );
  if (settings.algorithm === 'wall') return onward;
  // Depth-first search simply follows a corridor, whatever else is waiting.
  if (settings.algorithm === 'dfs' && pushed.length === 1) return [];
  if (settings.teleport) return waitingCells(explorer, MOST_CHOICES);
  const isOnTree = (cell: Cell): boolean => tree.parentOf(cell) === nemo || tree.parentOf(nemo) === cell;
  return onward.filter((cell) => explorer.visitTickOf(cell) === 0 || (settings.algorithm !== 'dfs' && isOnTree(cell)));
}

function waitingCells({ brain }: RewindableExplorer, most: number): Cell[] {
  const cells: Cell[] = [];
  for (const { cell, isStale } of brain.entries()) if (!isStale && cells.push(cell) === most) break;
  return cells;
}

/** Why Nemo goes to the answer and not to the guess, from what brain holds now. */
export function explainMiss(explorer: RewindableExplorer, guess: Cell, answer: Cell): string {
  const { maze, brain, settings } = explorer;
  const name = (cell: Cell): string => nameCell(maze, cell);
  if (brain instanceof WallFollower)
    return `${explainHeading(brain)} That takes him to ${name(answer)}, not ${name(guess)}.`;

  const target = brain.peek();
  const listed = waitingCells(explorer, MOST_LISTED).map(name).join(' ');
  const contents = `${listed}${brain.getSize() > MOST_LISTED ? ' …' : ''}`;
  const rule = {
    dfs: `From the top, brain holds ${contents}. A stack gives back what was pushed last: ${name(target)}.`,
    bfs: `From the front, brain holds ${contents}. A queue gives back what has waited longest: ${name(target)}.`,
    greedy: `Best first, brain holds ${contents}. The heap gives the cell nearest an exit: ${name(target)}.`,
    astar: `Best first, brain holds ${contents}. The heap gives the least moves plus distance: ${name(target)}.`,
    wall: '',
  }[settings.algorithm];
  const way = answer === target ? '' : ` The way there leads through ${name(answer)}.`;
  return `${rule}${way} Your ${name(guess)} ${standingOf(explorer, guess)}.`;
}

function standingOf(explorer: RewindableExplorer, guess: Cell): string {
  if (!explorer.maze.isOpen(guess)) return 'is coral';
  if (!explorer.discovered.has(guess)) return 'is not discovered yet, so it is not in brain';
  if (explorer.visitTickOf(guess) > 0) return 'has been visited, so it has left brain';
  let place = 0;
  const [best] = explorer.brain.entries();
  for (const { cell, priority, isStale } of explorer.brain.entries()) {
    if (!isStale) place++;
    if (cell !== guess) continue;
    if (place === 1) return 'is the target, but Nemo cannot get there in one move';
    if (priority === undefined) return `is number ${place} in line`;
    return priority === best?.priority
      ? `also has priority ${priority}, but a tie goes to the smaller distance, then to the earlier push`
      : `has priority ${priority}, against ${best?.priority}`;
  }
  return 'is not in brain';
}
