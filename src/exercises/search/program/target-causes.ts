import type { Point } from '../../../grid/point.ts';
import { samePlace } from '../../../languages/source.ts';
import { nameOrder } from '../judge/orders.ts';
import { movesBetween, samePoint } from '../judge/trace.ts';
import { type Cause, causeAt, describePops, say, wordsFor } from './cause.ts';
import type { RunHistory } from './run-history.ts';

/** Why the frontier offered `offered` in this tick, or nothing, where it should have offered `wanted`, or nothing. */
export function causeOfTarget(history: RunHistory, tick: number, offered?: Point, wanted?: Point): Cause | undefined {
  const ofOffered = offered && (needlessPush(history, tick, offered) ?? unpopped(history, tick, offered));
  if (ofOffered || !wanted) return ofOffered;
  return (
    neverPushed(history, tick, wanted) ?? dropped(history, tick, wanted) ?? wrongOrder(history, tick, offered, wanted)
  );
}

function needlessPush(history: RunHistory, tick: number, cell: Point): Cause | undefined {
  const { frontier, maze, positions } = history;
  const pushes = history.eventsUntil(tick, 'push', frontier, cell);
  const [first, push] = [pushes[0], pushes.at(-1)];
  if (!first || !push) return undefined;
  const words = wordsFor(frontier);
  const did = say`At ${history.nameTick(push.tick)}, ${push} ${words.pushes} ${cell} ${words.on} ${frontier}`;
  if (maze.isWall(cell))
    return causeAt(push, `${did}, but that cell is a wall.`, `${words.push} a cell only if it is open.`);
  if (first !== push) {
    const again = say`${did} again: ${first} ${words.pushed} it at ${history.nameTick(first.tick)}.`;
    // The list that the constructor puts the start in is taken for that of the discovered cells.
    const list = history.eventsUntil(0, 'push').find(({ container }) => container?.structure === 'list')?.container;
    if (!list) return causeAt(push, again, `${words.push} each cell only once.`);
    return history.eventsUntil(first.tick, 'push', list, cell).length > 0
      ? causeAt(push, again, say`It was already in ${list}.`, `${words.push} a cell only if it is not in that list.`)
      : causeAt(push, again, say`It was not added to ${list} then. Mark each cell as you ${words.push} it.`);
  }
  const [before, nemo] = [positions[push.tick - 1], positions[push.tick]];
  if (!before || !nemo || Math.min(movesBetween(before, cell), movesBetween(nemo, cell)) <= 1) return undefined;
  return causeAt(push, say`${did}, but that cell is not next to Nemo at ${nemo}.`);
}

function unpopped(history: RunHistory, tick: number, cell: Point): Cause | undefined {
  const { frontier, positions } = history;
  const stays = samePoint(cell, positions[tick - 1]) && samePoint(cell, positions[tick]);
  if (!stays || history.eventsUntil(tick, 'pop', frontier, cell).length > 0) return undefined;
  return causeAt(undefined, say`Nemo is on ${cell}, but it is not popped from ${frontier}, so it stays the target.`);
}

function neverPushed(history: RunHistory, tick: number, cell: Point): Cause | undefined {
  const { frontier, positions } = history;
  const pushes = history.eventsUntil(tick, 'push', undefined, cell);
  const nemo = positions.slice(0, tick).find((position) => movesBetween(position, cell) === 1);
  if (!nemo || pushes.some(({ container }) => container === frontier)) return undefined;
  const [other] = pushes;
  const rest = history.eventsUntil(tick, 'push', frontier).filter((push) => push.tick > 0);
  const isInLoop = rest.every(({ place }) => samePlace(place, rest[0]?.place));
  const { pushed, on } = wordsFor(frontier);
  const cause = causeAt(
    other ?? (isInLoop ? rest[0] : undefined),
    say`${cell} is open and ${directionOf(nemo, cell)} of ${nemo}, where Nemo has been, but is not ${pushed} ${on} ${frontier}.`,
    other ? say`${other} does add it to ${other.container}.` : '',
  );
  // The start's neighbors are due in the first tick.
  return { ...cause, missed: { tick: Math.max(1, positions.indexOf(nemo)), cell } };
}

function dropped(history: RunHistory, tick: number, cell: Point): Cause | undefined {
  const [pop] = history.eventsUntil(tick, 'pop', history.frontier, cell);
  if (!pop || history.positions.slice(0, tick + 1).some((position) => samePoint(position, cell))) return undefined;
  const did = describePops(history.eventsIn(pop.tick, 'pop', history.frontier));
  return causeAt(pop, say`At ${history.nameTick(pop.tick)}, ${did}. That removes ${cell} before Nemo has visited it.`);
}

function wrongOrder(history: RunHistory, tick: number, offered: Point | undefined, wanted: Point): Cause | undefined {
  const { frontier, settings, positions } = history;
  const [early, late] = [offered, wanted].map(
    (cell) => cell && history.eventsUntil(tick, 'push', frontier, cell).at(-1),
  );
  if (!early || early.tick !== late?.tick) return undefined;
  const pushes = history.eventsIn(early.tick, 'push', frontier);
  const center = [positions[early.tick], positions[early.tick - 1]].find(
    (nemo) => nemo && pushes.every(({ cell }) => cell && movesBetween(cell, nemo) === 1),
  );
  if (!center) return undefined;
  const directions = pushes.map(({ cell = center }) => directionOf(center, cell));
  const ranks = directions.map((direction) => settings.order.indexOf(direction.charAt(0).toUpperCase()));
  const misplaced = pushes.find((_, i) => Math.min(...ranks.slice(i)) !== ranks[i]);
  if (!misplaced) return undefined;
  const order = pushes.map((push, i) => say`${directions[i]} (${push})`).join(', then ');
  return causeAt(
    misplaced,
    say`At ${history.nameTick(early.tick)} the neighbors of ${center} are ${wordsFor(frontier).pushed} ${order}.`,
    `The order should be ${nameOrder(settings.order)}, where north is y - 1.`,
  );
}

function directionOf(from: Point, to: Point): string {
  if (from.y === to.y) return to.x < from.x ? 'west' : 'east';
  return to.y < from.y ? 'north' : 'south';
}
