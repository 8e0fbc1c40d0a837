// The wording of the end of a visit, in which a fish finds the cells to push.
import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import type { Discoveries } from '../replay/discoveries.ts';
import { NEMO } from '../replay/events.ts';
import { pushedOn } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { joinWithAnd } from '../text/plain.ts';
import { codeLine, type ExplainedLine, notTaken, type PseudocodeLine, took } from './guide.ts';
import { movesOf, type SearchOptions } from './search.ts';
import { explainBlocked, forEachNeighbor } from './wording.ts';

export interface PushWords {
  /** The verb, if not `pushes`. */
  readonly pushes?: string;
  /** Whether to speak of costs. Otherwise a better way is a shorter one. */
  readonly byCost?: boolean;
  /** Who it is, if not Nemo. */
  readonly swimmer?: { readonly fish: number; readonly name: string; readonly pronoun: string };
}

export interface Expansion {
  /** The lines of pseudocode before the test of a cell. */
  loop(options: SearchOptions): PseudocodeLine[];
  /** One sentence. */
  summary(words: PushWords, replayer: Replayer): string;
  lines(words: PushWords, replayer: Replayer, options: SearchOptions): ExplainedLine[];
}

export const NEMO_SWIMMER = { fish: NEMO, name: 'Nemo', pronoun: 'He' };

export const NEIGHBORS: Expansion = {
  loop: (options) => [codeLine('each', forEachNeighbor(options))],
  summary: (words, replayer) =>
    listPushes(words, replayer) ??
    (words.byCost ? 'No neighbor is new, or cheaper to reach from here.' : 'No neighbor is both open and new.'),
  lines(words, replayer, options) {
    const { fish, name } = words.swimmer ?? NEMO_SWIMMER;
    const here = replayer.fish[fish] as Cell;
    const moves = movesOf(replayer.maze, options);
    const tests = moves.all.flatMap((move) =>
      moves.from(here).includes(move)
        ? explainTest(words, replayer, `To the ${move.name}`, here + move.step)
        : [notTaken('test', explainBlocked(replayer, here, move))],
    );
    return [took('each', `${name} tries each neighbor in turn.`), ...tests];
  },
};

/** Undefined if nothing was pushed. */
export function listPushes(
  { pushes = 'pushes', byCost, swimmer = NEMO_SWIMMER }: PushWords,
  replayer: Replayer,
): string | undefined {
  const found = replayer.sets[swimmer.fish] as Discoveries;
  const cells = pushedOn(replayer, found);
  if (cells.length === 0) return undefined;
  const list = (some: Cell[]): string => joinWithAnd(some.map((cell) => nameCell(replayer.maze, cell)));
  const repeats = cells.filter((cell) => found.wasRepeated(cell, replayer.tick));
  const better = repeats.length > 0 ? ` This is a ${byCost ? 'cheaper' : 'shorter'} way to ${list(repeats)}.` : '';
  return `${swimmer.pronoun} ${pushes} ${list(cells)}.${better}`;
}

/** The test of an open cell, and its push if there was one. `where` is as in `To the west`. */
export function explainTest(words: PushWords, replayer: Replayer, where: string, cell: Cell): ExplainedLine[] {
  const { pushes = 'pushes', byCost, swimmer = NEMO_SWIMMER } = words;
  const found = replayer.sets[swimmer.fish] as Discoveries;
  const name = nameCell(replayer.maze, cell);
  const cost = byCost ? `, at cost ${formatCost(found.costOf(cell) ?? 0)}` : '';
  if (!pushedOn(replayer, found).includes(cell)) {
    return [
      notTaken(
        'test',
        `${where}, ${name} is already discovered${cost}${byCost ? ', and this way is no cheaper' : ''}.`,
      ),
    ];
  }
  const isAgain = found.wasRepeated(cell, replayer.tick);
  const reason = isAgain ? `is ${byCost ? 'cheaper' : 'nearer'} this way than before` : 'is open and new';
  return [
    took('test', `${where}, ${name} ${reason}${cost}.`),
    took('push', `${swimmer.name} ${pushes} ${name}.`, cell),
  ];
}
