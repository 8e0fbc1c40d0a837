import { A_STAR } from './a-star.guide.ts';
import { BREADTH_FIRST } from './breadth-first.guide.ts';
import { DEPTH_FIRST } from './depth-first.guide.ts';
import { GREEDY } from './greedy.guide.ts';
import type { SearchOptions } from './search.ts';
import { WALL_FOLLOWER } from './wall-follower.guide.ts';

/** Every search, by the name that flags and stored links give it. A new one needs a line here and no other change. */
export const SEARCHES = {
  dfs: DEPTH_FIRST,
  bfs: BREADTH_FIRST,
  greedy: GREEDY,
  astar: A_STAR,
  wall: WALL_FOLLOWER,
};

export type Algorithm = keyof typeof SEARCHES;
export const ALGORITHMS = Object.keys(SEARCHES) as readonly Algorithm[];

/** What decides Nemo's moves. */
export interface SearchSettings extends SearchOptions {
  /** The default is `dfs`. */
  readonly algorithm: Algorithm;
}
