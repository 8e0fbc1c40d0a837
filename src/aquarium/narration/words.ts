import { formatPoint } from '../../grid/point.ts';
import type { Cell, Maze } from '../../maze/maze.ts';
import type { Algorithm } from '../settings.ts';

export function nameCell(maze: Maze, cell: Cell): string {
  return formatPoint(maze.pointOf(cell));
}

/** As in `a, b and c`. */
export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

interface Vocabulary {
  readonly pops: string;
  readonly pushes: string;
  /** What singles out the target. */
  readonly target: string;
}

export const VOCABULARY: Readonly<Record<Algorithm, Vocabulary>> = {
  dfs: { pops: 'pops', pushes: 'pushes', target: 'the top of brain' },
  bfs: { pops: 'dequeues', pushes: 'enqueues', target: 'the front of brain' },
  greedy: { pops: 'pops', pushes: 'pushes', target: 'the waiting cell that looks closest to an exit' },
  astar: { pops: 'pops', pushes: 'pushes', target: 'the waiting cell with the least moves plus distance' },
  wall: { pops: 'takes', pushes: 'notes', target: 'the next cell along the wall' },
};
