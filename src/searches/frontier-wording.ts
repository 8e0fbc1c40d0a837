// The wording of searches that pop a target from brain, go there, and push its neighbours.

import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import type { Discoveries } from '../replay/discoveries.ts';
import type { Player } from '../replay/player.ts';
import { firstCells, poppedFrom } from '../replay/readings.ts';
import { countOf } from '../text/plain.ts';
import {
  codeLine,
  type LineAccount,
  MOST_CHOICES,
  type PseudocodeLine,
  passed,
  type SearchGuide,
  took,
} from './guide.ts';
import { type Expansion, NEIGHBOURS, type PushWords } from './neighbour-wording.ts';
import type { SearchOptions } from './search.ts';
import { explainMiss, type MissWords } from './standing.ts';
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

interface FrontierWords extends MissWords, PushWords {
  readonly pops: string;
  /** How it finds the cells to push. The default is to try each neighbour. */
  readonly expansion?: Expansion;
  /** What singles out the target. */
  readonly target: string;
  /** The pseudocode's call that pops brain, its test of a neighbour, its call that pushes one, and its test for travel. */
  readonly code: { readonly pop: string; readonly test: string; readonly push: string; readonly far?: string };
  /** For a search that keeps a backtrack stack in place of parents: its lines for going back. */
  unwind?(teleport: boolean): PseudocodeLine[];
  explainRetreat?(player: Player, target: string): string;
}

const RETREAT = codeLine('retreat', '  swim along the parents: BACKTRACK', 'retreatTo', 'BACKTRACK');

export function frontierWording(
  words: FrontierWords,
): Pick<SearchGuide, 'pseudocode' | 'explainTick' | 'explainLines' | 'explainMiss' | 'rivals'> {
  return {
    pseudocode: (options) => pseudocode(words, options),
    explainTick: (player) => explainTick(words, player),
    explainLines: (player, options) => explainLines(words, player, options),
    explainMiss: (player, guess, answer) => explainMiss(words, player, guess, answer),
    rivals: treeRivals,
  };
}

function pseudocode({ code, unwind, expansion = NEIGHBOURS }: FrontierWords, options: SearchOptions): PseudocodeLine[] {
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

function explainTick(words: FrontierWords, player: Player): string {
  const { tick, state } = player;
  if (tick === 0)
    return `Nemo is on the start ${nameHere(player)}. It is discovered, and it is the only cell in brain.`;
  if (state === 'STUCK') return 'Brain is empty: Nemo has visited every cell he can reach, and none is an exit.';
  if (state === 'BACKTRACK') return (words.explainRetreat ?? explainRetreat)(player, nameTarget(player));
  return `${explainMove(words, player)} ${state === 'FREEDOM' ? explainFreedom(player) : (words.expansion ?? NEIGHBOURS).summary(words, player)}`;
}

function explainMove({ pops, target }: FrontierWords, player: Player): string {
  const here = nameHere(player);
  if (player.tick === 1) return `Nemo ${pops} the start ${here} and stays where he is.`;
  if (poppedFrom(player, player.backtrack).length > 0) {
    return `The target ${here} is not near, so Nemo ${unwinds(player)} and teleports there.`;
  }
  return `Nemo ${pops} ${here}, ${target}, and ${hasJumped(player) ? 'teleports' : 'swims'} there.`;
}

function explainLines(words: FrontierWords, player: Player, options: SearchOptions): LineAccount[] {
  const { state, backtrack } = player;
  if (state === 'STUCK') return [took('empty', explainTick(words, player))];
  const here = nameHere(player);
  const lines = [passed('empty', 'Brain is not empty.')];
  if (state === 'BACKTRACK' || hasJumped(player)) {
    const target = state === 'BACKTRACK' ? nameTarget(player) : here;
    lines.push(
      took('far', `The target ${target} is more than one move along the way.`),
      took('unwind', `Nemo ${unwinds(player)}.`),
      took('retreat', `Nemo swims to ${here}.`),
    );
  } else lines.push(passed('far', `The target ${here} is near.`));
  if (state === 'BACKTRACK') return lines;

  lines.push(
    took('pop', `Nemo ${words.pops} ${here}, ${words.target}.`),
    took('arrive', `Nemo is on ${here}${backtrack ? ', and pushes it on backtrack' : ''}.`),
    explainExitTest(player),
  );
  if (state === 'FREEDOM') return lines;
  return [...lines, ...(words.expansion ?? NEIGHBOURS).lines(words, player, options)];
}

function nameTarget({ maze, frontier }: Player): string {
  return nameCell(maze, firstCells(frontier, 1)[0] ?? NO_CELL);
}

function unwinds(player: Player): string {
  return `pops ${countOf(poppedFrom(player, player.backtrack).length, 'cell')} off backtrack`;
}

function explainRetreat(player: Player, target: string): string {
  const { tree } = player.discovered as Discoveries;
  const isClimbing = tree.depthOf(player.nemo) < tree.depthOf(cameFrom(player));
  const way = isClimbing ? 'back up his own branch' : 'down the target’s branch';
  return `The target ${target} was found from another cell, so Nemo swims ${way} to ${nameHere(player)}.`;
}

export function treeRivals(player: Player, { teleport }: SearchOptions): Cell[] {
  if (teleport) return firstCells(player.frontier, MOST_CHOICES);
  const { tree } = player.discovered as Discoveries;
  const isOnTree = (cell: Cell): boolean => tree.parentOf(cell) === player.nemo || tree.parentOf(player.nemo) === cell;
  return onwardCells(player).filter((cell) => player.visitTickOf(cell) === 0 || isOnTree(cell));
}
