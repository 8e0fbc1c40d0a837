import type { Random } from '../../grid/random.ts';
import { type Cell, OPEN, WALL } from '../maze.ts';
import { DisjointSets } from './disjoint-sets.ts';

const ROCK_SHARE = 0.45;
const SMOOTHING_ROUNDS = 3;
/** In the first rounds, rock also grows in the middle of empty spaces, which would otherwise merge into one hall. */
const PILLAR_ROUNDS = 2;
/** At 100% loops, the chance that a thin place in the rock gets a tunnel that nobody needs. */
const SPARE_TUNNEL_CHANCE = 0.25;
const LONGEST_SPARE_TUNNEL = 6;

/** Random rock, smoothed into caverns, which short tunnels then connect. The two far corners are always open. */
export function digCaves(width: number, height: number, loops: number, random: Random): Uint8Array {
  let tiles: Uint8Array = new Uint8Array(width * height).fill(WALL);
  forEachInner(width, height, (cell) => {
    if (random.fraction() >= ROCK_SHARE) tiles[cell] = OPEN;
  });
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) tiles = smooth(tiles, width, height, round < PILLAR_ROUNDS);
  tiles[width + 1] = OPEN;
  tiles[tiles.length - width - 2] = OPEN;
  connect(tiles, width, height);
  if (loops > 0) addSpareTunnels(tiles, width, height, (SPARE_TUNNEL_CHANCE * loops) / 100, random);
  return tiles;
}

function forEachInner(width: number, height: number, visit: (cell: Cell) => void): void {
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) visit(y * width + x);
  }
}

/** Each cell becomes what most of the nine cells around it are. */
function smooth(tiles: Uint8Array, width: number, height: number, growPillars: boolean): Uint8Array {
  const next = tiles.slice();
  const rockInRow = (cell: Cell): number =>
    (tiles[cell - 1] as number) + (tiles[cell] as number) + (tiles[cell + 1] as number);
  forEachInner(width, height, (cell) => {
    const rock = rockInRow(cell - width) + rockInRow(cell) + rockInRow(cell + width);
    next[cell] = rock >= 5 || (growPillars && rock <= 1) ? WALL : OPEN;
  });
  return next;
}

/** Searches the rock breadth first from all caverns at once. Where two searches meet, a tunnel joins their caverns. */
function connect(tiles: Uint8Array, width: number, height: number): void {
  const [border, unreached] = [-1, -2];
  /** The next cell on the way back to a cavern. In a cavern, the cell itself. */
  const back = new Int32Array(tiles.length).fill(border);
  const queue = new Int32Array(tiles.length);
  const connected = new DisjointSets(tiles.length);
  let end = 0;
  forEachInner(width, height, (cell) => {
    back[cell] = tiles[cell] === OPEN ? cell : unreached;
    if (tiles[cell] === WALL) return;
    queue[end++] = cell;
    if (tiles[cell - 1] === OPEN) connected.unite(cell, cell - 1);
    if (tiles[cell - width] === OPEN) connected.unite(cell, cell - width);
  });
  const digBack = (from: Cell): void => {
    for (let cell = from; tiles[cell] === WALL; cell = back[cell] as Cell) tiles[cell] = OPEN;
  };
  const steps = [-width, -1, 1, width];
  for (let head = 0; head < end; head++) {
    const cell = queue[head] as Cell;
    for (const step of steps) {
      const next = cell + step;
      if (back[next] === border || !connected.unite(cell, next)) continue;
      if (back[next] === unreached) {
        back[next] = cell;
        queue[end++] = next;
      } else {
        digBack(cell);
        digBack(next);
      }
    }
  }
}

/** Straight tunnels, east or south, through rock that has a cavern close behind it. */
function addSpareTunnels(tiles: Uint8Array, width: number, height: number, chance: number, random: Random): void {
  const caverns = tiles.slice();
  forEachInner(width, height, (cell) => {
    if (caverns[cell] === WALL || random.fraction() >= chance) return;
    const step = random.below(2) === 0 ? 1 : width;
    const reach = Math.min(LONGEST_SPARE_TUNNEL, step === 1 ? width - 2 - (cell % width) : height);
    let length = 1;
    while (length < reach && caverns[cell + length * step] === WALL) length++;
    if (caverns[cell + length * step] !== OPEN) return;
    while (--length > 0) tiles[cell + length * step] = OPEN;
  });
}
