import { Random } from '../grid/random.ts';
import { CELLS, type Cell, MAX_POINTS, type Piece, START, sameCell } from './board.ts';
import { START_HEALTH } from './rules.ts';

// A cell touches at most nine, itself included, and it takes nine cells to touch the whole map. So the player and up to
// eight monsters and boulders can always be placed apart.
const MONSTERS = 5;
const BOULDERS = 3;
const POTIONS = 4;

/**
 * A set-up that can be won by walking alone. Monsters and boulders never touch, so they wall nothing off, and a player
 * who drinks every potion first outlasts all the monsters.
 */
export function randomPieces(seed: number): Piece[] {
  const random = new Random(seed);
  const taken: Cell[] = [START];
  const place = (points: number, clashes: (a: Cell, b: Cell) => boolean): Piece => {
    const free = CELLS.filter((cell) => !taken.some((other) => clashes(cell, other)));
    const cell = free[random.below(free.length)] as Cell;
    taken.push(cell);
    return { points, ...cell };
  };

  const healing = Array.from({ length: POTIONS }, () => 1 + random.below(MAX_POINTS));
  let spareHealth = healing.reduce((total, points) => total + points, START_HEALTH - 1);
  const pieces: Piece[] = [];
  for (let left = MONSTERS; left > 0; left--) {
    // Each monster still to come needs at least one point.
    const damage = Math.min(2 + random.below(MAX_POINTS - 1), spareHealth - (left - 1));
    spareHealth -= damage;
    pieces.push(place(-damage, touches));
  }
  for (let left = BOULDERS; left > 0; left--) pieces.push(place(0, touches));
  for (const points of healing) pieces.push(place(points, sameCell));
  return pieces;
}

function touches(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
}
