import type { AquariumSession } from '../../aquarium/session.ts';
import { type RunSettings, settingsFor } from '../../aquarium/settings.ts';
import { EXIT, Maze, WALL } from '../../maze/maze.ts';
import type { Algorithm } from '../../searches/catalogue.ts';
import { damaged, flagOf, recordOf, textOf, wholeNumberOf } from '../saved/fields.ts';
import { mazeNameOf, type PackedMaze, packMaze, unpackMaze } from '../saved/packed-maze.ts';

export interface SavedRun {
  readonly maze: PackedMaze;
  readonly name: string;
  readonly settings: RunSettings;
  readonly tick: number;
}

/**
 * Several tabs show one session, so storage holds its run once, and this in its place in each tab's state.
 * A copy that one tab stored long ago can then never replace the maze that another has opened since.
 */
const STORED_APART = 'stored apart';

const savedRuns = new WeakSet<object>();

/** For a tab's `save`, which should keep the result whole under a key of its own. */
export function saveRun({ maze, name, settings, timeline }: AquariumSession): SavedRun {
  const run = { maze: packMaze(maze), name, settings, tick: timeline.destination };
  savedRuns.add(run);
  return run;
}

/**
 * For a tab's `restore`. The run waits, paused, at its tick.
 * @throws InputError, having changed nothing.
 */
export function restoreRun(session: AquariumSession, saved: unknown): void {
  if (saved === STORED_APART) return;
  const fields = recordOf(saved, 'run');
  const maze = mazeOf(fields.maze);
  const settings = settingsOf(maze, fields.settings);
  const tick = wholeNumberOf(fields.tick, 'tick');
  session.open(maze, mazeNameOf(fields.name), settings);
  session.timeline.seek(tick);
}

/** A replacer for `JSON.stringify` that leaves the run out of a tab's state. */
export function withoutRun(_key: string, value: unknown): unknown {
  return savedRuns.has(value as object) ? STORED_APART : value;
}

function mazeOf(packed: unknown): Maze {
  const draft = unpackMaze(packed);
  if ((draft.tiles[draft.start] ?? WALL) === WALL) throw damaged('maze’s start');
  if (!draft.tiles.includes(EXIT)) throw damaged('maze’s exit');
  return new Maze(draft);
}

function settingsOf(maze: Maze, saved: unknown): RunSettings {
  const { algorithm, teleport, order, sharks, seed } = recordOf(saved, 'list of settings');
  return settingsFor(maze, {
    algorithm: textOf(algorithm, 'search') as Algorithm,
    teleport: flagOf(teleport, 'way of backtracking'),
    order: textOf(order, 'order'),
    sharks: wholeNumberOf(sharks, 'number of sharks'),
    seed: wholeNumberOf(seed, 'seed'),
  });
}
