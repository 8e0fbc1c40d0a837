import type { Direction } from '../grid/direction.ts';
import type { Maze } from '../maze/maze.ts';
import { Discovered } from './discovered.ts';
import type { Frontier } from './frontiers/frontier.ts';
import { HeapFrontier } from './frontiers/heap-frontier.ts';
import { QueueFrontier } from './frontiers/queue-frontier.ts';
import { StackFrontier } from './frontiers/stack-frontier.ts';
import { SearchTree } from './search-tree.ts';
import { directionsOf, type SearchSettings } from './settings.ts';
import { BacktrackTravel } from './travel/backtrack-travel.ts';
import type { Travel } from './travel/travel.ts';
import { TreeTravel } from './travel/tree-travel.ts';
import { WallFollower } from './travel/wall-follower.ts';

/** The parts that make the one explorer into a particular search. */
export interface Search {
  readonly brain: Frontier;
  readonly travel: Travel;
  readonly discovered: Discovered;
  readonly tree: SearchTree;
  /** The neighbours to try on each visit. */
  readonly directions: readonly Direction[];
  /** Whether a discovered cell is pushed again when a shorter way to it turns up. */
  readonly takesShortcuts: boolean;
}

export function createSearch(maze: Maze, { algorithm, order, teleport }: SearchSettings, recorded: boolean): Search {
  const discovered = new Discovered(maze.cellCount, recorded);
  const tree = new SearchTree(maze.cellCount, recorded || !teleport || algorithm === 'astar');
  const directions = directionsOf(order);
  const shared = { discovered, tree, directions, takesShortcuts: algorithm === 'astar' };

  switch (algorithm) {
    case 'dfs': {
      const brain = new StackFrontier();
      return { ...shared, brain, travel: new BacktrackTravel(maze, brain, tree) };
    }
    case 'bfs':
      return { ...shared, brain: new QueueFrontier(), travel: new TreeTravel(tree) };
    case 'greedy':
    case 'astar': {
      const brain = new HeapFrontier(maze, tree, algorithm === 'astar', recorded);
      return { ...shared, brain, travel: new TreeTravel(tree) };
    }
    case 'wall': {
      const follower = new WallFollower(maze, directions, discovered, tree, recorded);
      return { ...shared, brain: follower, travel: follower, directions: [] };
    }
  }
}
