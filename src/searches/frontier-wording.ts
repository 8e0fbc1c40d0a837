// The wording of searches that pop a target from brain, go there, and push its neighbors.

import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import type { Discoveries } from '../replay/discoveries.ts';
import { firstCells, poppedFrom } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { countOf } from '../text/plain.ts';
import {
  codeLine,
  type ExplainedLine,
  MAX_CHOICES,
  notTaken,
  type PseudocodeLine,
  type SearchGuide,
  took,
} from './guide.ts';
import { type Expansion, NEIGHBORS, type PushWords } from './neighbor-wording.ts';
import type { SearchOptions } from './search.ts';
import {
  cameFrom,
  EXIT_LINE,
  explainExitTest,
  explainFreedom,
  hasJumped,
  moveWords,
  nameHere,
  onwardCells,
  otherwise,
} from './wording.ts';
import { explainWrongGuess, type WrongGuessWords } from './wrong-guess.ts';

interface FrontierWords extends WrongGuessWords, PushWords {
  /** The verb, if not `pops`. */
  readonly pops?: string;
  /** How it finds the cells to push. The default is to try each neighbor. */
  readonly expansion?: Expansion;
  /** What singles out the target. */
  readonly target: string;
  /**
   * The pseudocode's call that pops brain, its test of a neighbor, its call that pushes one, and its test for travel.
   */
  readonly code: { readonly pop: string; readonly test: string; readonly push: string; readonly far?: string };
  /** For a search that keeps a backtrack stack in place of parents: its lines for going back. */
  unwind?(teleport: boolean): PseudocodeLine[];
  explainRetreat?(replayer: Replayer, target: string): string;
}

const RETREAT = codeLine('retreat', '  swim along the parents: BACKTRACK', 'retreatTo', 'BACKTRACK');

export function frontierWording(
  words: FrontierWords,
): Pick<SearchGuide, 'pseudocode' | 'explainTick' | 'explainLines' | 'explainWrongGuess' | 'likelyGuesses'> {
  return {
    pseudocode: (options) => pseudocode(words, options),
    explainTick: (replayer) => explainTick(words, replayer),
    explainLines: (replayer, options) => explainLines(words, replayer, options),
    explainWrongGuess: (replayer, guess, answer) => explainWrongGuess(words, replayer, guess, answer),
    likelyGuesses: treeGuesses,
  };
}

function pseudocode({ code, unwind, expansion = NEIGHBORS }: FrontierWords, options: SearchOptions): PseudocodeLine[] {
  const { teleport } = options;
  const far = codeLine('far', code.far ?? 'if brain.peek()’s parent is not here:');
  const travel = unwind?.(teleport) ?? (teleport ? [] : [far, RETREAT]);
  const push = unwind ? [`discover it; ${code.push}`] : ['discover it; note its parent', code.push];
  const arrive = moveWords(teleport) + (unwind ? '; backtrack.push(cell)' : '');
  const visit = [
    codeLine('pop', `cell = brain.peek(); ${code.pop}`, 'brain.pop'),
    codeLine('arrive', arrive, 'swimTo', 'backtrack.push', 'LOOKING'),
    EXIT_LINE,
    ...expansion.loop(options),
    codeLine('test', `  ${code.test}`),
    ...push.map((text) => codeLine('push', `    ${text}`, 'discovered.add', 'brain.push')),
  ];
  return [codeLine('empty', 'if brain.isEmpty(): STUCK', 'STUCK'), ...travel, ...(teleport ? visit : otherwise(visit))];
}

function explainTick(words: FrontierWords, replayer: Replayer): string {
  const { tick, state } = replayer;
  if (tick === 0)
    return `Nemo is on the start ${nameHere(replayer)}. It is discovered, and it is the only cell in brain.`;
  if (state === 'STUCK') return 'Brain is empty: Nemo has visited every cell he can reach, and none is an exit.';
  if (state === 'BACKTRACK') return (words.explainRetreat ?? explainRetreat)(replayer, nameTarget(replayer));
  return `${explainMove(words, replayer)} ${state === 'FREEDOM' ? explainFreedom(replayer) : (words.expansion ?? NEIGHBORS).summary(words, replayer)}`;
}

function explainMove({ pops = 'pops', target }: FrontierWords, replayer: Replayer): string {
  const here = nameHere(replayer);
  if (replayer.tick === 1) return `Nemo ${pops} the start ${here} and stays where he is.`;
  if (poppedFrom(replayer, replayer.backtrack).length > 0) {
    return `The target ${here} is not near, so Nemo ${unwinds(replayer)} and teleports there.`;
  }
  return `Nemo ${pops} ${here}, ${target}, and ${hasJumped(replayer) ? 'teleports' : 'swims'} there.`;
}

function explainLines(words: FrontierWords, replayer: Replayer, options: SearchOptions): ExplainedLine[] {
  const { state, backtrack } = replayer;
  if (state === 'STUCK') return [took('empty', explainTick(words, replayer))];
  const here = nameHere(replayer);
  const lines = [notTaken('empty', 'Brain is not empty.')];
  // A target that was found from another cell is far by the parents, even if it is next to Nemo.
  const [far, near] =
    words.unwind || words.code.far
      ? ['is more than one move away', 'is near']
      : ['was found from another cell', 'was found from Nemo’s cell'];
  if (state === 'BACKTRACK' || hasJumped(replayer)) {
    const target = state === 'BACKTRACK' ? nameTarget(replayer) : here;
    lines.push(
      took('far', `The target ${target} ${far}.`),
      took('unwind', `Nemo ${unwinds(replayer)}.`),
      took('retreat', `Nemo swims to ${here}.`),
    );
  } else lines.push(notTaken('far', `The target ${here} ${replayer.tick === 1 ? 'is Nemo’s own cell' : near}.`));
  if (state === 'BACKTRACK') return lines;

  lines.push(
    took('pop', `Nemo ${words.pops ?? 'pops'} ${here}, ${words.target}.`),
    took('arrive', `Nemo is on ${here}${backtrack ? ', and pushes it on backtrack' : ''}.`),
    explainExitTest(replayer),
  );
  if (state === 'FREEDOM') return lines;
  return [...lines, ...(words.expansion ?? NEIGHBORS).lines(words, replayer, options)];
}

function nameTarget({ maze, frontier }: Replayer): string {
  return nameCell(maze, firstCells(frontier, 1)[0] ?? NO_CELL);
}

function unwinds(replayer: Replayer): string {
  return `pops ${countOf(poppedFrom(replayer, replayer.backtrack).length, 'cell')} off backtrack`;
}

function explainRetreat(replayer: Replayer, target: string): string {
  const { tree } = replayer.discovered as Discoveries;
  const isClimbing = tree.depthOf(replayer.nemo) < tree.depthOf(cameFrom(replayer));
  const way = isClimbing ? 'back up his own branch' : 'down the target’s branch';
  return `The target ${target} was found from another cell, so Nemo swims ${way} to ${nameHere(replayer)}.`;
}

export function treeGuesses(replayer: Replayer, { teleport }: SearchOptions): Cell[] {
  if (teleport) return firstCells(replayer.frontier, MAX_CHOICES);
  const { tree } = replayer.discovered as Discoveries;
  const isOnTree = (cell: Cell): boolean =>
    tree.parentOf(cell) === replayer.nemo || tree.parentOf(replayer.nemo) === cell;
  return onwardCells(replayer).filter((cell) => replayer.visitTickOf(cell) === 0 || isOnTree(cell));
}
