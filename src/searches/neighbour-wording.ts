// The wording of the end of a visit, in which a fish finds the cells to push.
import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import type { Discoveries } from '../replay/discoveries.ts';
import { NEMO } from '../replay/events.ts';
import type { Player } from '../replay/player.ts';
import { pushedOn } from '../replay/readings.ts';
import { joinWithAnd } from '../text/plain.ts';
import { codeLine, type LineAccount, type PseudocodeLine, passed, took } from './guide.ts';
import { movesOf, type SearchOptions } from './search.ts';
import { explainBlocked, forEachNeighbour } from './wording.ts';

export interface PushWords {
  readonly pushes: string;
  /** Whether to speak of costs. Otherwise a better way is a shorter one. */
  readonly byCost?: boolean;
  /** Who it is, if not Nemo. */
  readonly swimmer?: { readonly fish: number; readonly name: string; readonly pronoun: string };
}

export interface Expansion {
  /** The lines of pseudocode before the test of a cell. */
  loop(options: SearchOptions): PseudocodeLine[];
  /** One sentence. */
  summary(words: PushWords, player: Player): string;
  lines(words: PushWords, player: Player, options: SearchOptions): LineAccount[];
}

export const NEMO_SWIMMER = { fish: NEMO, name: 'Nemo', pronoun: 'He' };

export const NEIGHBOURS: Expansion = {
  loop: (options) => [codeLine('each', forEachNeighbour(options))],
  summary: (words, player) =>
    listPushes(words, player) ??
    (words.byCost ? 'No neighbour is new, or cheaper this way.' : 'No neighbour is both open and new.'),
  lines(words, player, options) {
    const { fish, name } = words.swimmer ?? NEMO_SWIMMER;
    const here = player.fish[fish] as Cell;
    const moves = movesOf(player.maze, options);
    const tests = moves.all.flatMap((move) =>
      moves.from(here).includes(move)
        ? explainTest(words, player, `To the ${move.name}`, here + move.step)
        : [passed('test', explainBlocked(player, here, move))],
    );
    return [took('each', `${name} tries each neighbour in turn.`), ...tests];
  },
};

/** Undefined if nothing was pushed. */
export function listPushes({ pushes, byCost, swimmer = NEMO_SWIMMER }: PushWords, player: Player): string | undefined {
  const found = player.sets[swimmer.fish] as Discoveries;
  const again = ` again, by a ${byCost ? 'cheaper' : 'shorter'} way`;
  const names = pushedOn(player, found).map(
    (cell) => `${nameCell(player.maze, cell)}${found.wasRepeated(cell, player.tick) ? again : ''}`,
  );
  return names.length === 0 ? undefined : `${swimmer.pronoun} ${pushes} ${joinWithAnd(names)}.`;
}

/** The test of an open cell, and its push if there was one. `where` is as in `To the west`. */
export function explainTest(words: PushWords, player: Player, where: string, cell: Cell): LineAccount[] {
  const { pushes, byCost, swimmer = NEMO_SWIMMER } = words;
  const found = player.sets[swimmer.fish] as Discoveries;
  const name = nameCell(player.maze, cell);
  const cost = byCost ? `, at cost ${formatCost(found.costOf(cell) ?? 0)}` : '';
  if (!pushedOn(player, found).includes(cell)) {
    return [
      passed('test', `${where}, ${name} is already discovered${cost}${byCost ? ': this way is no cheaper' : ''}.`),
    ];
  }
  const isAgain = found.wasRepeated(cell, player.tick);
  const reason = isAgain ? `is ${byCost ? 'cheaper' : 'nearer'} this way than it was` : 'is open and new';
  return [
    took('test', `${where}, ${name} ${reason}${cost}.`),
    took('push', `${swimmer.name} ${pushes} ${name}.`, cell),
  ];
}
