import { nameOrder } from '../../checking/orders.ts';
import { movesBetween, samePoint } from '../../checking/trace.ts';
import type { Point } from '../../grid/point.ts';
import { type Cause, causeAt, describePops, say } from './cause.ts';
import type { Story } from './story.ts';

/** Why the frontier offered `offered` in this tick, or nothing, where it should have offered `wanted`, or nothing. */
export function causeOfTarget(story: Story, tick: number, offered?: Point, wanted?: Point): Cause | undefined {
  const ofOffered = offered && (needlessPush(story, tick, offered) ?? unpopped(story, tick, offered));
  if (ofOffered || !wanted) return ofOffered;
  return neverPushed(story, tick, wanted) ?? dropped(story, tick, wanted) ?? wrongOrder(story, tick, offered, wanted);
}

function needlessPush(story: Story, tick: number, cell: Point): Cause | undefined {
  const { frontier, maze, moments } = story;
  const pushes = story.actsUntil(tick, 'push', frontier, cell);
  const [first, push] = [pushes[0], pushes.at(-1)];
  if (!first || !push) return undefined;
  const did = say`At ${story.nameTick(push.tick)}, ${push} pushes ${cell} on ${frontier}`;
  if (maze.isWall(cell)) return causeAt(push, `${did}, and that is a wall.`, 'Push a cell only if it is open.');
  if (first !== push) {
    const again = say`${did} again: ${first} pushed it at ${story.nameTick(first.tick)}.`;
    // The list that the constructor puts the start in is taken for that of the discovered cells.
    const list = story.actsUntil(0, 'push').find(({ holder }) => holder?.structure === 'list')?.holder;
    if (!list) return causeAt(push, again, 'Push each cell only once.');
    return story.actsUntil(first.tick, 'push', list, cell).length > 0
      ? causeAt(push, again, say`It had been added to ${list}. Push a cell only if it is not there.`)
      : causeAt(push, again, say`It was not added to ${list} then. Mark each cell as you push it.`);
  }
  const [before, nemo] = [moments[push.tick - 1], moments[push.tick]];
  if (!before || !nemo || Math.min(movesBetween(before, cell), movesBetween(nemo, cell)) <= 1) return undefined;
  return causeAt(push, say`${did}, and that is not next to Nemo at ${nemo}.`);
}

function unpopped(story: Story, tick: number, cell: Point): Cause | undefined {
  const { frontier, moments } = story;
  const stays = samePoint(cell, moments[tick - 1]) && samePoint(cell, moments[tick]);
  if (!stays || story.actsUntil(tick, 'pop', frontier, cell).length > 0) return undefined;
  return causeAt(undefined, say`Nemo is on ${cell}, but it is not popped from ${frontier}, so it stays the target.`);
}

function neverPushed(story: Story, tick: number, cell: Point): Cause | undefined {
  const { frontier, moments } = story;
  const pushes = story.actsUntil(tick, 'push', undefined, cell);
  const nemo = moments.slice(0, tick).find((moment) => movesBetween(moment, cell) === 1);
  if (!nemo || pushes.some(({ holder }) => holder === frontier)) return undefined;
  const [other] = pushes;
  return causeAt(
    other,
    say`${cell} is open and ${directionOf(nemo, cell)} of ${nemo}, where Nemo has been, but is not pushed on ${frontier}.`,
    other ? say`${other} does add it to ${other.holder}.` : '',
  );
}

function dropped(story: Story, tick: number, cell: Point): Cause | undefined {
  const [pop] = story.actsUntil(tick, 'pop', story.frontier, cell);
  if (!pop || story.moments.slice(0, tick + 1).some((moment) => samePoint(moment, cell))) return undefined;
  const did = describePops(story.actsIn(pop.tick, 'pop', story.frontier));
  return causeAt(
    pop,
    say`At ${story.nameTick(pop.tick)}, ${did}. That takes off ${cell}, and Nemo has not visited it.`,
  );
}

function wrongOrder(story: Story, tick: number, offered: Point | undefined, wanted: Point): Cause | undefined {
  const { frontier, settings, moments } = story;
  const [early, late] = [offered, wanted].map((cell) => cell && story.actsUntil(tick, 'push', frontier, cell).at(-1));
  if (!early || early.tick !== late?.tick) return undefined;
  const pushes = story.actsIn(early.tick, 'push', frontier);
  const centre = [moments[early.tick], moments[early.tick - 1]].find(
    (nemo) => nemo && pushes.every(({ cell }) => cell && movesBetween(cell, nemo) === 1),
  );
  if (!centre) return undefined;
  const directions = pushes.map(({ cell = centre }) => directionOf(centre, cell));
  const ranks = directions.map((direction) => settings.order.indexOf(direction.charAt(0).toUpperCase()));
  const misplaced = pushes.find((_, i) => Math.min(...ranks.slice(i)) !== ranks[i]);
  if (!misplaced) return undefined;
  const order = pushes.map((push, i) => say`${directions[i]} (${push})`).join(', then ');
  return causeAt(
    misplaced,
    say`At ${story.nameTick(early.tick)} the neighbours of ${centre} are pushed ${order}.`,
    `The order should be ${nameOrder(settings.order)}, where north is y - 1.`,
  );
}

function directionOf(from: Point, to: Point): string {
  if (from.y === to.y) return to.x < from.x ? 'west' : 'east';
  return to.y < from.y ? 'north' : 'south';
}
