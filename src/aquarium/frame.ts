import type { Cell, Maze } from '../maze/maze.ts';
import type { Aquarium } from './aquarium.ts';
import { crowds, type Interaction, interactionsOf } from './sharks.ts';
import type { State } from './state.ts';

/** The line between a frame's picture and its speech. */
export const FRAME_RULE = '===';

const NEMO_SAYS: Readonly<Record<State, string>> = {
  LOOKING: 'Looking for the way out.',
  BACKTRACK: 'Swimming back.',
  STUCK: 'Nowhere left to try.',
  FREEDOM: 'Open water at last!',
};

const SHARK_SAYS: Readonly<Record<Interaction, string>> = {
  ATTACK: 'Chomp!',
  GREET: 'Nice fins, friend.',
  ALONE: 'Cruising.',
};

/** The maze as rows of characters: `X`, `@` for Nemo, `S` or a count for sharks, and `!` for an attack. */
export function pictureOf(aquarium: Aquarium, view: View = wholeOf(aquarium.maze)): string[] {
  const { maze, explorer } = aquarium;
  const sharks = crowds(aquarium.sharks());
  const symbolOf = (cell: Cell): string => {
    const count = sharks.get(cell) ?? 0;
    if (cell === explorer.nemo) return count > 0 ? '!' : '@';
    if (count > 0) return count === 1 ? 'S' : String(Math.min(count, 9));
    return maze.isOpen(cell) ? ' ' : 'X';
  };
  return Array.from({ length: view.height }, (_, row) => {
    const first = maze.cellAt({ x: view.x, y: view.y + row });
    return Array.from({ length: view.width }, (_, column) => symbolOf(first + column)).join('');
  });
}

/** A line for Nemo and one for each shark. */
export function speechOf(aquarium: Aquarium): string[] {
  const { nemo, state } = aquarium.explorer;
  return [
    `Nemo: ${aquarium.isBitten ? 'Ouch! ' : ''}${NEMO_SAYS[state]}`,
    ...interactionsOf(aquarium.sharks(), nemo).map((interaction, i) => `Shark ${i}: ${SHARK_SAYS[interaction]}`),
  ];
}

/** A rectangle of cells. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function wholeOf({ width, height }: Maze): View {
  return { x: 0, y: 0, width, height };
}

/** As much of the maze as fits this size, with the cell as near the middle as the edges allow. */
export function viewAround(maze: Maze, cell: Cell, columns: number, rows: number): View {
  const [width, height] = [Math.min(columns, maze.width), Math.min(rows, maze.height)];
  const { x, y } = maze.pointOf(cell);
  const corner = (centre: number, size: number, limit: number): number =>
    Math.max(0, Math.min(centre - Math.floor(size / 2), limit - size));
  return { x: corner(x, width, maze.width), y: corner(y, height, maze.height), width, height };
}
