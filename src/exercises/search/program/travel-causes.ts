import type { Point } from '../../../grid/point.ts';
import type { Difference } from '../judge/difference.ts';
import { samePoint } from '../judge/trace.ts';
import { type Cause, causeAt, describePops, say, whereVisited } from './cause.ts';
import type { Container } from './containers.ts';
import type { Event } from './events.ts';
import type { RunHistory } from './run-history.ts';

/** Why Nemo goes the wrong way in this tick, although his target is the right one. */
export function causeOfTravel(
  history: RunHistory,
  tick: number,
  { from, expected, brain }: Difference,
): Cause | undefined {
  const [target, nemo] = [brain.top[0], history.positions[tick]] as [Point, Point];
  const moves = history.eventsIn(tick, 'move');
  const [earlier, move] = [moves.at(-2), moves.at(-1)];
  if (earlier && samePoint(earlier.cell, expected)) {
    const twice = say`${earlier} correctly moves Nemo to ${earlier.cell}, but ${move} then moves him again, to ${nemo}.`;
    return causeAt(earlier, twice, 'He should move only once per tick, so return after the first move.');
  }
  if (!move) {
    const set = history.eventsIn(tick, 'state').at(-1);
    const but = set ? say`${set} sets ${history.nameState(set.state)}, but ` : '';
    return causeAt(set, `In this tick ${but}nothing moves Nemo.`, 'Each update() should move him.');
  }
  if (samePoint(nemo, target)) {
    const isDiagonal = Math.abs(from.x - target.x) === 1 && Math.abs(from.y - target.y) === 1;
    return causeAt(
      move,
      say`${move} moves Nemo straight to the target ${target}, which is ${isDiagonal ? 'diagonal' : 'not next'} to him.`,
      'Until the target is next to him, he should go back the way he came, one cell per tick.',
    );
  }

  const events = history.eventsIn(tick);
  const source = events
    .slice(0, events.indexOf(move))
    .findLast((event) => isTaking(event) && samePoint(event.cell, nemo));
  if (!source?.container || source.container === history.frontier) {
    return causeAt(move, say`${move} moves Nemo to ${nemo}, while the next cell of ${history.frontier} is ${target}.`);
  }
  const goes = say`${move} moves Nemo to ${nemo}, taken from ${source.container}`;
  if (history.settings.teleport) {
    return causeAt(move, `${goes}, although backtracking is off.`, say`He should go straight to the target ${target}.`);
  }
  if (expected?.state !== 'BACKTRACK') {
    return causeAt(
      move,
      say`${goes}, although the target ${target} is next to him.`,
      'Go back only while the target is not next to him.',
    );
  }
  if (!samePoint(nemo, from)) return wrongWayBack(history, move, source.container, expected, goes);

  const [pop] = history.eventsIn(tick, 'pop', source.container);
  let why = say`${source.container} is not popped in this tick.`;
  if (pop === source) why = 'Pop that cell, and move to the one below it.';
  else if (pop && events.indexOf(pop) > events.indexOf(source))
    why = say`${source.container} is popped too late, on ${pop}.`;
  else if (pop) why = say`${source.container} contained it twice.`;
  return causeAt(move, `${goes}, but he is already on that cell.`, why);
}

export const isTaking = ({ kind }: Event): boolean => kind === 'peek' || kind === 'pop';

function wrongWayBack(
  history: RunHistory,
  move: Event,
  way: Container,
  expected: Point,
  goes: string,
): Cause | undefined {
  const { tick, cell } = move;
  const pops = history.eventsIn(tick, 'pop', way);
  if (pops.length > 1 && pops.some((pop) => samePoint(pop.cell, expected))) {
    return causeAt(pops.at(-1), say`${describePops(pops)} in this tick, so Nemo skips ${expected}.`);
  }
  if (history.heldBy(way, tick - 1)?.some((held) => samePoint(held, expected)) === false) {
    const pop = history.eventsUntil(tick - 1, 'pop', way, expected).at(-1);
    const why = pop ? say`${pop} popped it at ${history.nameTick(pop.tick)}` : 'it was never pushed there';
    const lacks = say`The way back goes through ${expected}, which is not in ${way}: ${why}.`;
    const [visit] = pop ? [] : history.eventsUntil(tick, 'pop', history.frontier, expected);
    return { ...causeAt(pop ?? move, `${goes}.`, lacks), related: whereVisited(visit) };
  }
  const push = history.eventsUntil(tick, 'push', way, cell).at(-1);
  if (!push) return undefined;
  const where = say`${goes}, where ${push} put it at ${history.nameTick(push.tick)}.`;
  return causeAt(push, where, say`The way back goes through ${expected}.`);
}
