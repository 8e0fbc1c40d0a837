import { Random, requireSeed } from '../../grid/random.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import { EXIT, Maze } from '../maze.ts';
import { backtracker } from './backtracker.ts';
import { digCaves } from './caves.ts';
import { digCorridors } from './corridors.ts';
import { division } from './division.ts';
import { growKelp } from './kelp.ts';
import { MAZE_KINDS, type MazeKind } from './kinds.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import { wilson } from './wilson.ts';

export interface GeneratorOptions {
  readonly kind: MazeKind;
  /** In cells, with the border. */
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** From 0, the default, for no added loop, to 100. */
  readonly loops?: number;
  /** The percentage of the water that is kelp. The default is 0, and the walls are the same whatever it is. */
  readonly kelp?: number;
}

const CARVERS = { backtracker, prim, kruskal, wilson, division };

/**
 * An enclosed, solvable maze, from its top-left to its bottom-right corner. The same options give the same maze.
 * @throws InputError if a setting is out of range.
 */
export function generateMaze({ kind, width, height, seed, loops = 0, kelp = 0 }: GeneratorOptions): Maze {
  if (!Object.hasOwn(MAZE_KINDS, kind)) throw new InputError(`There is no kind of maze called ${quote(kind)}.`);
  if (!Number.isInteger(width) || !Number.isInteger(height))
    throw new InputError('The width and height must be whole numbers.');
  if (Math.min(width, height) < 3 || Math.max(width, height) < 4) {
    throw new InputError(
      `${width} × ${height} is too small for a border, a start and an exit. The smallest size is 4 × 3.`,
    );
  }
  requireSizeWithinLimits(width, height);
  requireSeed(seed);
  if (!(loops >= 0 && loops <= 100)) throw new InputError('Loops must be a percentage from 0 to 100.');
  if (!(kelp >= 0 && kelp <= 100)) throw new InputError('Kelp must be a percentage from 0 to 100.');

  const random = new Random(seed);
  const tiles =
    kind === 'caves'
      ? digCaves(width, height, loops, random)
      : digCorridors(CARVERS[kind], width, height, loops, random);
  tiles[tiles.length - width - 2] = EXIT;
  const draft = { width, height, tiles, start: width + 1 };
  return new Maze(kelp > 0 ? { ...draft, costs: growKelp(draft, kelp, seed) } : draft);
}
