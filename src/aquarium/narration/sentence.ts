import { DIRECTION_NAMES } from '../../grid/direction.ts';
import { countOf } from '../../text/plain.ts';
import { LIMIT_MESSAGE } from '../outcome.ts';
import type { RewindableExplorer } from '../rewindable-explorer.ts';
import { latestEvent, type TickEvent } from '../tick-event.ts';
import { WallFollower } from '../travel/wall-follower.ts';
import { listOf, nameCell, VOCABULARY } from './words.ts';

/** Why the latest tick went as it did. */
export function explainTick(explorer: RewindableExplorer): string {
  if (explorer.hitLimit) return LIMIT_MESSAGE;
  const event = latestEvent(explorer);
  const here = nameCell(explorer.maze, event.to);
  const followsWall = explorer.settings.algorithm === 'wall';

  switch (event.kind) {
    case 'start':
      return followsWall
        ? `Nemo is on the start ${here}. He will keep his right fin on the wall.`
        : `Nemo is on the start ${here}. It is discovered, and it is the only cell in brain.`;
    case 'stuck':
      return followsWall
        ? `From ${here} Nemo can only repeat himself, so he is stuck. A route may still exist, away from this wall.`
        : 'Brain is empty: Nemo has visited every cell he can reach, and none is an exit.';
    case 'retreat':
      return explainRetreat(explorer, event);
    case 'visit':
      return `${explainMove(explorer, event)} ${explainArrival(explorer, event)}`;
  }
}

function explainRetreat({ maze, brain, tree, settings }: RewindableExplorer, event: TickEvent): string {
  const [from, to] = [nameCell(maze, event.from), nameCell(maze, event.to)];
  if (settings.algorithm === 'wall') return `The wall leads Nemo through ${to}, where he has been before.`;
  const target = nameCell(maze, brain.peek());
  if (settings.algorithm === 'dfs') {
    return `The target ${target} is not next to ${from}, so Nemo pops backtrack and swims back to ${to}.`;
  }
  const way = tree.depthOf(event.to) < tree.depthOf(event.from) ? 'back up his own branch' : 'down the target’s branch';
  return `The target ${target} was found from another cell, so Nemo swims ${way} to ${to}.`;
}

function explainMove({ maze, settings }: RewindableExplorer, event: TickEvent): string {
  const here = nameCell(maze, event.to);
  const { pops, target } = VOCABULARY[settings.algorithm];
  if (settings.algorithm === 'wall') {
    if (event.tick === 1) return `Nemo sets off from ${here}.`;
    return event.jumped ? `Nemo skips the cells he has seen and teleports to ${here}.` : `Nemo swims on to ${here}.`;
  }
  if (event.tick === 1) return `Nemo ${pops} the start ${here} and stays where he is.`;
  if (event.backtrackPops > 0) {
    return `The target ${here} is not near, so Nemo pops ${countOf(event.backtrackPops, 'cell')} off backtrack and teleports there.`;
  }
  return `Nemo ${pops} ${here}, ${target}, and ${event.jumped ? 'teleports' : 'swims'} there.`;
}

function explainArrival(explorer: RewindableExplorer, { state, pushed }: TickEvent): string {
  const { maze, brain, settings, routeLength } = explorer;
  if (state === 'FREEDOM') return `It is an exit! The route takes ${countOf(routeLength ?? 0, 'move')}.`;
  if (brain instanceof WallFollower) return explainHeading(brain);
  if (pushed.length === 0) return 'No neighbour is both open and new.';
  const names = pushed.map(
    (cell) => `${nameCell(maze, cell)}${explorer.tookShortcutTo(cell) ? ' again, by a shorter way' : ''}`,
  );
  return `He ${VOCABULARY[settings.algorithm].pushes} ${listOf(names)}.`;
}

export function explainHeading(follower: WallFollower): string {
  if (follower.isEmpty()) return 'He has nowhere new to turn.';
  const heading = DIRECTION_NAMES[follower.heading];
  return follower.isAdrift
    ? `There is no wall to follow yet, so he heads ${heading}.`
    : `To keep the wall on his right, he faces ${heading}.`;
}
