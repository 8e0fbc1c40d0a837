import { A_STAR } from './a-star.guide.ts';
import { BIDIRECTIONAL } from './bidirectional.guide.ts';
import { BREADTH_FIRST } from './breadth-first.guide.ts';
import { DEPTH_FIRST } from './depth-first.guide.ts';
import { DIJKSTRA } from './dijkstra.guide.ts';
import { GREEDY } from './greedy.guide.ts';
import type { SearchGuide } from './guide.ts';
import { JUMP_POINT } from './jump-point.guide.ts';
import type { SearchRecording } from './mine/recording.ts';
import { guideTo } from './my-search.guide.ts';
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
  mine: guideTo(),
};

export type Algorithm = keyof typeof SEARCHES;
export const PAGE_ALGORITHMS = Object.keys(SEARCHES) as readonly Algorithm[];
/** Our own. Only the page can run a student's. */
export const ALGORITHMS: readonly Algorithm[] = PAGE_ALGORITHMS.filter((algorithm) => algorithm !== 'mine');

/** What decides Nemo's moves. */
export interface SearchSettings extends SearchOptions {
  /** The default is `dfs`. */
  readonly algorithm: Algorithm;
  /** @internal What My search did on this maze. It is never stored. */
  readonly recording?: SearchRecording;
}

/** @internal */
export function guideFor({ algorithm, recording }: SearchSettings): SearchGuide {
  return algorithm === 'mine' ? guideTo(recording) : SEARCHES[algorithm];
}

/** Whether the two visit the same cells in the same order. */
export function isSameSearch(a: Omit<SearchSettings, 'teleport'>, b: Omit<SearchSettings, 'teleport'>): boolean {
  return a.algorithm === b.algorithm && a.order === b.order && Boolean(a.diagonal) === Boolean(b.diagonal);
}
