import { parseScript, writeScript } from '../../dungeon/script.ts';
import { requireSeed } from '../../grid/random.ts';
import { damaged, textOf, wholeNumberOf } from '../saved/fields.ts';
import { versionedRecordOf } from '../saved/version.ts';
import type { ExplorerSession } from './session.ts';

const VERSION = 1;

export function saveGame({ game, timeline, seed }: ExplorerSession): unknown {
  return { version: VERSION, script: writeScript(game.script), tick: timeline.destination, seed };
}

/** @throws InputError, having changed nothing, if it is damaged or from a later release. */
export function restoreGame(session: ExplorerSession, saved: unknown): void {
  const fields = versionedRecordOf(saved, 'game', VERSION);
  const { script, problems } = parseScript(textOf(fields.script, 'script'));
  if (problems.length > 0) throw damaged('script');
  const seed = wholeNumberOf(fields.seed, 'seed');
  requireSeed(seed);
  session.open(script, wholeNumberOf(fields.tick, 'tick'));
  session.seed = seed;
}
