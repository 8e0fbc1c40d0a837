import { movesBetween, nameOrder } from '../../checking/cause.ts';
import { samePoint } from '../../checking/trace.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import type { Place } from '../contract/report.ts';
import type { Act } from './recorder.ts';
import type { Story } from './story.ts';

/** Why a run went wrong. It says only what the record shows, and then the rule that this breaks. */
export interface Cause {
  readonly place: Place | undefined;
  readonly cause: string;
}

export const lineOf = ({ place }: Act): string => `line ${place?.line ?? '?'}`;

export function causeAt(act: Act | undefined, text: string): Cause {
  return { place: act?.place, cause: text.charAt(0).toUpperCase() + text.slice(1) };
}

/** As in `line 87 pops m_btStack twice`. */
export function describePops(pops: readonly Act[]): string {
  const lines = [...new Set(pops.map(({ place }) => place?.line))];
  const who = lines.length === 1 ? `line ${lines[0]} pops` : `lines ${lines.join(' and ')} pop`;
  return `${who} ${pops[0]?.holder?.name} ${pops.length === 2 ? 'twice' : `${pops.length} times`}`;
}

/** Why the frontier offered `offered` in this tick, or nothing, where it should have offered `wanted`, or nothing. */
export function wrongTarget(
  story: Story,
  tick: number,
  offered: Point | undefined,
  wanted: Point | undefined,
): Cause | undefined {
  return (
    (offered && needlessPush(story, tick, offered)) ??
    (wanted &&
      (neverPushed(story, tick, wanted) ?? dropped(story, tick, wanted) ?? wrongOrder(story, tick, offered, wanted)))
  );
}

function needlessPush(story: Story, tick: number, cell: Point): Cause | undefined {
  const { frontier, maze, run } = story;
  const pushes = story.actsUntil(tick, 'push', frontier, cell);
  const [first, push] = [pushes[0], pushes.at(-1)];
  if (!first || !push) return undefined;
  const did = `at ${story.nameTick(push.tick)}, ${lineOf(push)} pushes ${formatPoint(cell)} on ${frontier.name}`;
  if (maze.isWall(cell))
    return causeAt(push, `${did}, and that is a wall. Push a cell only if the maze says that it is open.`);
  if (first !== push) {
    const isMarked = run.acts
      .slice(0, run.acts.indexOf(push))
      .some((act) => act.tick < push.tick && act.holder?.structure === 'list' && samePoint(act.cell, cell));
    const why = isMarked
      ? 'It was marked as discovered by then. Push a cell only if it is not.'
      : 'It was not marked as discovered when it was first pushed. Mark each cell as you push it.';
    return causeAt(push, `${did} again: ${lineOf(first)} pushed it at ${story.nameTick(first.tick)}. ${why}`);
  }
  const isNextToNemo = [run.moments[push.tick - 1], run.moments[push.tick]].some(
    (nemo) => !nemo || movesBetween(nemo, cell) <= 1,
  );
  const nemo = run.moments[push.tick];
  return nemo && !isNextToNemo
    ? causeAt(push, `${did}, which is not next to Nemo at ${formatPoint(nemo)}.`)
    : undefined;
}

function neverPushed(story: Story, tick: number, cell: Point): Cause | undefined {
  const { frontier, run } = story;
  if (story.actsUntil(tick, 'push', frontier, cell).length > 0) return undefined;
  const beside = run.moments.findIndex((moment, i) => i > 0 && i <= tick && movesBetween(moment, cell) === 1);
  const nemo = run.moments[beside];
  if (!nemo) return undefined;
  const mark = story.actsUntil(tick, 'push', undefined, cell).find(({ holder }) => holder?.structure === 'list');
  const marked = mark ? `, although ${lineOf(mark)} adds it to ${mark.holder?.name}` : '';
  const fact = `${formatPoint(cell)} is open, and is ${directionOf(nemo, cell)} of Nemo when he is on ${formatPoint(nemo)}`;
  return causeAt(mark, `${fact}, but it is not pushed on ${frontier.name}${marked}.`);
}

function dropped(story: Story, tick: number, cell: Point): Cause | undefined {
  const [pop] = story.actsUntil(tick, 'pop', story.frontier, cell);
  const visit = story.firstOn(cell);
  if (!pop || (visit >= 0 && visit <= tick)) return undefined;
  const pops = story.actsIn(pop.tick).filter(({ kind, holder }) => kind === 'pop' && holder === story.frontier);
  const did = pops.length > 1 ? describePops(pops) : `${lineOf(pop)} pops ${story.frontier.name}`;
  return causeAt(
    pop,
    `at ${story.nameTick(pop.tick)}, ${did}. That takes off ${formatPoint(cell)}, which Nemo has not visited.`,
  );
}

function wrongOrder(story: Story, tick: number, offered: Point | undefined, wanted: Point): Cause | undefined {
  const { frontier, settings } = story;
  const [early, late] = [offered, wanted].map((cell) => cell && story.actsUntil(tick, 'push', frontier, cell).at(-1));
  if (!early || early.tick !== late?.tick) return undefined;
  const pushes = story.actsIn(early.tick).filter(({ kind, holder }) => kind === 'push' && holder === frontier);
  const nemo = story.run.moments[early.tick];
  if (!nemo || !pushes.every(({ cell }) => cell && movesBetween(cell, nemo) === 1)) return undefined;
  const directions = pushes.map(({ cell = nemo }) => directionOf(nemo, cell));
  const ranks = directions.map((direction) => settings.order.indexOf(direction.charAt(0).toUpperCase()));
  const misplaced = pushes.find((_, i) => ranks.slice(i).some((rank) => rank < (ranks[i] ?? 0)));
  if (!misplaced) return undefined;
  const order = pushes.map((push, i) => `${directions[i]} (${lineOf(push)})`).join(', then ');
  const rule = `The order should be ${nameOrder(settings.order)}, and north is y - 1.`;
  return causeAt(
    misplaced,
    `at ${story.nameTick(early.tick)} the neighbours of ${formatPoint(nemo)} are pushed ${order}. ${rule}`,
  );
}

function directionOf(from: Point, to: Point): string {
  if (from.y === to.y) return to.x < from.x ? 'west' : 'east';
  return to.y < from.y ? 'north' : 'south';
}
