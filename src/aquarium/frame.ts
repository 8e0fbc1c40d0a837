import type { Excerpt } from '../maze/excerpt.ts';
import { type Cell, type Maze, WATER_COST } from '../maze/maze.ts';
import type { State } from '../replay/state.ts';
import type { Aquarium } from './aquarium.ts';
import { countByCell, type Interaction, interactionsOf } from './sharks.ts';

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

/**
 * The maze as rows of characters: `X`, `@` for Nemo, `&` for a second fish, `S` or a count for sharks, and `!` for an attack.
 * The course's frames have no symbol for kelp, so it is water unless one is given.
 */
export function pictureOf(aquarium: Aquarium, view: Excerpt = wholeOf(aquarium.maze), kelp = ' '): string[] {
  const { maze, replayer } = aquarium;
  const sharks = countByCell(aquarium.sharks());
  const symbolOf = (cell: Cell): string => {
    const count = sharks.get(cell) ?? 0;
    if (cell === replayer.nemo) return count > 0 ? '!' : '@';
    if (replayer.fish.includes(cell)) return '&';
    if (count > 0) return count === 1 ? 'S' : String(Math.min(count, 9));
    if (!maze.isOpen(cell)) return 'X';
    return maze.costOf(cell) > WATER_COST ? kelp : ' ';
  };
  return Array.from({ length: view.height }, (_, row) => {
    const first = maze.cellAt({ x: view.x, y: view.y + row });
    return Array.from({ length: view.width }, (_, column) => symbolOf(first + column)).join('');
  });
}

/** A line for Nemo and one for each shark. */
export function speechOf(aquarium: Aquarium): string[] {
  const { nemo, state } = aquarium.replayer;
  return [
    `Nemo: ${aquarium.isBitten ? 'Ouch! ' : ''}${NEMO_SAYS[state]}`,
    ...interactionsOf(aquarium.sharks(), nemo).map((interaction, i) => `Shark ${i}: ${SHARK_SAYS[interaction]}`),
  ];
}

function wholeOf({ width, height }: Maze): Excerpt {
  return { x: 0, y: 0, width, height };
}
