import type { Difference } from '../../checking/difference.ts';
import { samePoint } from '../../checking/trace.ts';
import type { Point } from '../../grid/point.ts';
import type { Act } from './act.ts';
import { type Cause, causeAt, describePops, say } from './cause.ts';
import type { Holder } from './holders.ts';
import type { Story } from './story.ts';

/** Why Nemo goes the wrong way in this tick, although his target is the right one. */
export function causeOfTravel(story: Story, tick: number, { from, expected, brain }: Difference): Cause | undefined {
  const [target, nemo] = [brain.top[0], story.moments[tick]] as [Point, Point];
  const move = story.actsIn(tick, 'move').at(-1);
  if (!move) {
    const set = story.actsIn(tick, 'state').at(-1);
    const but = set ? say`${set} sets ${story.nameState(set.state)}, but ` : '';
    return causeAt(set, `In this tick ${but}nothing moves Nemo.`, 'Each update() should move him.');
  }
  if (samePoint(nemo, target)) {
    const isDiagonal = Math.abs(from.x - target.x) === 1 && Math.abs(from.y - target.y) === 1;
    return causeAt(
      move,
      say`${move} moves Nemo straight to the target ${target}, which is ${isDiagonal ? 'diagonal' : 'not next'} to him.`,
      'Until it is next to him he should go back the way he came, a cell a tick.',
    );
  }

  const acts = story.actsIn(tick);
  const source = acts.slice(0, acts.indexOf(move)).findLast((act) => isTaking(act) && samePoint(act.cell, nemo));
  if (!source?.holder || source.holder === story.frontier) {
    return causeAt(move, say`${move} moves Nemo to ${nemo}, while the next cell of ${story.frontier} is ${target}.`);
  }
  const goes = say`${move} moves Nemo to ${nemo}, taken from ${source.holder}`;
  if (story.settings.teleport) {
    return causeAt(move, `${goes}, although backtracking is off.`, say`He should go straight to the target ${target}.`);
  }
  if (expected?.state !== 'BACKTRACK') {
    return causeAt(move, say`${goes}, although the target ${target} is next to him.`, 'Go back only while it is not.');
  }
  if (!samePoint(nemo, from)) return wrongWayBack(story, move, source.holder, expected, goes);

  const [pop] = story.actsIn(tick, 'pop', source.holder);
  let why = say`${source.holder} is not popped in this tick.`;
  if (pop === source) why = 'That is the cell to drop. The way back is the one below it.';
  else if (pop && acts.indexOf(pop) > acts.indexOf(source))
    why = say`${source.holder} is popped only afterwards, on ${pop}.`;
  else if (pop) why = say`${source.holder} held it twice.`;
  return causeAt(move, `${goes}, and that is the cell he is on.`, why);
}

export const isTaking = ({ kind }: Act): boolean => kind === 'peek' || kind === 'pop';

function wrongWayBack(story: Story, move: Act, way: Holder, expected: Point, goes: string): Cause | undefined {
  const { tick, cell } = move;
  const pops = story.actsIn(tick, 'pop', way);
  if (pops.length > 1 && pops.some((pop) => samePoint(pop.cell, expected))) {
    return causeAt(pops.at(-1), say`${describePops(pops)} in this tick, so Nemo skips ${expected}.`);
  }
  if (story.heldBy(way, tick - 1)?.some((held) => samePoint(held, expected)) === false) {
    const pop = story.actsUntil(tick - 1, 'pop', way, expected).at(-1);
    const why = pop ? say`${pop} popped it at ${story.nameTick(pop.tick)}` : 'it was never pushed there';
    return causeAt(pop ?? move, `${goes}.`, say`The way back is over ${expected}, which ${way} does not hold: ${why}.`);
  }
  const push = story.actsUntil(tick, 'push', way, cell).at(-1);
  if (!push) return undefined;
  const where = say`${goes}, where ${push} put it at ${story.nameTick(push.tick)}.`;
  return causeAt(push, where, say`The way back is over ${expected}.`);
}
