import behindTheWall from '../../mazes/dungeon/behind-the-wall.txt?raw';
import firstSteps from '../../mazes/dungeon/first-steps.txt?raw';
import lastDrop from '../../mazes/dungeon/last-drop.txt?raw';
import lure from '../../mazes/dungeon/lure.txt?raw';
import tollGates from '../../mazes/dungeon/toll-gates.txt?raw';
import type { Piece } from './board.ts';
import { parseScript } from './script.ts';

export interface Level {
  /** The name of its file in mazes/dungeon, without `.txt`. */
  readonly id: string;
  readonly title: string;
  readonly tip: string;
  readonly pieces: readonly Piece[];
}

/** Easiest first. Each can be won without dropping a boulder. */
export const LEVELS: readonly Level[] = [
  level('first-steps', 'First steps', 'Swim into each monster. A potion on the way keeps you alive.', firstSteps),
  level('toll-gates', 'Toll gates', 'Every gate costs health, so drink the potions first.', tollGates),
  level(
    'last-drop',
    'Last drop',
    'You must visit the rooms in the right order. Cheat view shows what each monster costs.',
    lastDrop,
  ),
  level(
    'lure',
    'The lure',
    'The guards are too strong to fight yet. Use Attack to lure them away from their potions.',
    lure,
  ),
  level(
    'behind-the-wall',
    'Behind the wall',
    'You cannot reach the monsters, but Attack can move them into potions. Your last move breaks ties.',
    behindTheWall,
  ),
];

function level(id: string, title: string, tip: string, text: string): Level {
  return { id, title, tip, pieces: parseScript(text).script.pieces };
}
