import type { FrontierEntry } from '../../aquarium/frontiers/frontier.ts';
import type { Beat } from '../../aquarium/narration/beats.ts';
import { nameCell } from '../../aquarium/narration/words.ts';
import { ARRIVED, POPPED, type RewindableExplorer, TRAVELLED } from '../../aquarium/rewindable-explorer.ts';
import type { SearchTree } from '../../aquarium/search-tree.ts';
import { latestEvent } from '../../aquarium/tick-event.ts';
import { type Cell, NO_CELL } from '../../maze/maze.ts';
import type { ChainContents, ChainNode } from '../widgets/chain.ts';

const BRAINS = {
  dfs: { kind: 'Stack', ends: ['top', 'bottom'] },
  bfs: { kind: 'Queue', ends: ['front', 'rear'] },
  greedy: { kind: 'Heap', ends: ['nearest'] },
  astar: { kind: 'Heap', ends: ['least total'] },
  wall: { kind: 'None', ends: ['the wall'] },
} as const;

export interface Structures {
  readonly brain: ChainContents;
  /** The backtrack stack. The other searches have none, and show the way through the parents. */
  readonly way: ChainContents;
  readonly discovered: ChainContents;
}

/** The explorer's own structures, read lazily, with what the latest tick has so far done to them. */
export function structuresOf(explorer: RewindableExplorer, beat?: Beat): Structures {
  const { maze, brain, backtrack, tree, nemo, settings } = explorer;
  const { order } = explorer.discovered;
  const event = latestEvent(explorer);
  const progress = beat?.progress ?? Number.POSITIVE_INFINITY;
  const node = (cell: Cell, isNew = false): ChainNode => ({
    key: cell,
    text: nameCell(maze, cell),
    change: isNew ? 'pushed' : undefined,
  });
  const waiting = ({ cell, priority, isStale }: FrontierEntry): ChainNode => ({
    ...node(cell, event.pushed.includes(cell)),
    note: priority?.toString(),
    ...(isStale && { change: 'stale' }),
  });
  const onWay = (cell: Cell): ChainNode => node(cell, cell === event.popped && progress >= ARRIVED);
  const found = (cell: Cell): ChainNode => node(cell, event.pushed.includes(cell) && !explorer.tookShortcutTo(cell));

  return {
    brain: {
      ...BRAINS[settings.algorithm],
      size: brain.getSize(),
      fromFirst: mapped(brain.entries(), waiting),
      fromLast: brain.entriesFromLast && mapped(brain.entriesFromLast(), waiting),
      popped: event.popped !== NO_CELL && progress >= POPPED ? node(event.popped) : undefined,
    },
    way: backtrack
      ? {
          ...BRAINS.dfs,
          size: backtrack.getSize(),
          fromFirst: mapped(backtrack, onWay),
          fromLast: mapped(backtrack.list.fromRear(), onWay),
          popped: event.backtrackPops > 0 && progress >= TRAVELLED ? node(event.from) : undefined,
        }
      : {
          kind: 'Parents',
          ends: ['Nemo'],
          size: tree.depthOf(nemo) + 1,
          fromFirst: mapped(ancestry(tree, nemo), onWay),
        },
    discovered: {
      kind: 'List',
      ends: ['newest', 'oldest'],
      size: order.getSize(),
      fromFirst: mapped(order.fromRear(), found),
      fromLast: mapped(order, found),
    },
  };
}

function* mapped<T, U>(items: Iterable<T>, change: (item: T) => U): Iterable<U> {
  for (const item of items) yield change(item);
}

function* ancestry(tree: SearchTree, cell: Cell): Iterable<Cell> {
  for (let left = tree.depthOf(cell), at = cell; left >= 0; left--, at = tree.parentOf(at)) yield at;
}
