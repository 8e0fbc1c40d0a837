import type { Script } from '../../dungeon/command.ts';
import { parseScript, writeScript } from '../../dungeon/script.ts';
import { requireSeed } from '../../grid/random.ts';
import { givenOrigin } from '../../timeline/origin.ts';
import { damaged, recordOf, textOf, wholeNumberOf } from '../saved/fields.ts';
import { versionedRecordOf } from '../saved/version.ts';
import type { ExplorerSession } from './session.ts';

const VERSION = 1;

interface SavedGame {
  readonly version: number;
  readonly script: string;
  readonly tick: number;
  readonly seed: number;
}

export function saveGame({ game, timeline, seed }: ExplorerSession): SavedGame {
  return { version: VERSION, script: writeScript(game.script), tick: timeline.destination, seed };
}

/** @throws InputError, having changed nothing, if it is damaged or from a later release. */
export function restoreGame(
  session: ExplorerSession,
  saved: unknown,
  name = 'Explorer game',
  origin = givenOrigin(),
): void {
  const script = readScript(saved);
  const fields = recordOf(saved, 'game');
  const seed = wholeNumberOf(fields.seed, 'seed');
  requireSeed(seed);
  session.open(script, name, origin, wholeNumberOf(fields.tick, 'tick'));
  session.seed = seed;
}

/** @throws InputError if it is damaged or from a later release. */
export function readScript(saved: unknown): Script {
  const { script, problems } = parseScript(textOf(versionedRecordOf(saved, 'game', VERSION).script, 'script'));
  if (problems.length > 0) throw damaged('script');
  return script;
}
