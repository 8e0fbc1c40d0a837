// The wording of searches that note each cell's parent, and travel along the parents.
import type { Cell } from '../maze/maze.ts';
import type { Discoveries } from '../replay/discoveries.ts';
import type { Player } from '../replay/player.ts';
import { firstCells } from '../replay/readings.ts';
import { type FrontierWords, frontierWording } from './frontier-wording.ts';
import { codeLine, MOST_CHOICES, type SearchGuide } from './guide.ts';
import type { SearchOptions } from './search.ts';
import { cameFrom, moveWords, nameHere, onwardCells } from './wording.ts';

interface TreeWords extends Omit<FrontierWords, 'code' | 'explainRetreat'> {
  readonly explainRetreat?: FrontierWords['explainRetreat'];
  /** The pseudocode's call that pops brain, its test of a neighbour, its call that pushes one, and its test for travel. */
  readonly code: { readonly pop: string; readonly test: string; readonly push: string; readonly far?: string };
}

const RETREAT = codeLine('retreat', '  swim along the parents: BACKTRACK', 'retreatTo', 'BACKTRACK');

export function treeWording(words: TreeWords): ReturnType<typeof frontierWording> & Pick<SearchGuide, 'rivals'> {
  const code: FrontierWords['code'] = (teleport) => ({
    ...words.code,
    travel: teleport ? [] : [codeLine('far', words.code.far ?? 'if brain.peek()’s parent is not here:'), RETREAT],
    arrive: moveWords(teleport),
    push: ['discover it; note its parent', words.code.push],
  });
  return { ...frontierWording({ explainRetreat, ...words, code }), rivals: treeRivals };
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
