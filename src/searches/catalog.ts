import { A_STAR } from './a-star.guide.ts';
import { BIDIRECTIONAL } from './bidirectional.guide.ts';
import { BREADTH_FIRST } from './breadth-first.guide.ts';
import { DEPTH_FIRST } from './depth-first.guide.ts';
import { DIJKSTRA } from './dijkstra.guide.ts';
import { GREEDY } from './greedy.guide.ts';
import { JUMP_POINT } from './jump-point.guide.ts';
import { RECURSIVE } from './recursive.guide.ts';
import type { SearchOptions } from './search.ts';
import { WALL_FOLLOWER } from './wall-follower.guide.ts';

/** Every search, by the name that flags and stored links give it. A new one needs a line here and no other change. */
export const SEARCHES = {
  dfs: DEPTH_FIRST,
  recursive: RECURSIVE,
  bfs: BREADTH_FIRST,
  dijkstra: DIJKSTRA,
  greedy: GREEDY,
  astar: A_STAR,
  bidirectional: BIDIRECTIONAL,
  jps: JUMP_POINT,
  wall: WALL_FOLLOWER,
};

export type Algorithm = keyof typeof SEARCHES;
export const ALGORITHMS = Object.keys(SEARCHES) as readonly Algorithm[];

/** What decides Nemo's moves. */
export interface SearchSettings extends SearchOptions {
  /** The default is `dfs`. */
  readonly algorithm: Algorithm;
}

/** Whether the two visit the same cells in the same order. */
export function isSameSearch(a: Omit<SearchSettings, 'teleport'>, b: Omit<SearchSettings, 'teleport'>): boolean {
  return a.algorithm === b.algorithm && a.order === b.order && Boolean(a.diagonal) === Boolean(b.diagonal);
}
