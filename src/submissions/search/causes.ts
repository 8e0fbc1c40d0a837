import { movesBetween } from '../../checking/cause.ts';
import type { Difference } from '../../checking/difference.ts';
import { samePoint } from '../../checking/trace.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { countOf } from '../../text/plain.ts';
import { type Cause, causeAt, describePops, lineOf, wrongTarget } from './frontier-causes.ts';
import type { Act } from './recorder.ts';
import type { Story } from './story.ts';

const takes = ({ kind }: Act): boolean => kind === 'peek' || kind === 'pop';

/** Why Nemo is not where he should be after this tick, if the record shows it. */
export function causeOfDifference(story: Story, tick: number, difference: Difference): Cause | undefined {
  const { frontier, run } = story;
  const { expected, brain, from } = difference;
  if (run.acts.every((act) => act.tick === 0)) {
    const first = `Write it first: take the next cell from ${frontier.name}, move there, and push its neighbours.`;
    return { place: undefined, cause: `update() never looks at ${frontier.name} or moves Nemo. ${first}` };
  }
  if (expected === undefined) return causeOfEnding(story, tick - 1);
  const nemo = run.moments[tick];
  const isOver = run.end === 'over' && run.moments.slice(tick).every((moment) => samePoint(moment, from));
  if (isOver || !nemo) return causeOfEnding(story, run.moments.length - 1, brain.top[0]);

  const held = story.heldBy(frontier, tick - 1);
  if (!held || steersByFrontier(story, tick)) return undefined;
  const taken = story.actsIn(tick).filter((act) => act.holder === frontier && takes(act));
  const target = (taken.find(({ cell }) => samePoint(cell, nemo)) ?? taken[0])?.cell ?? held[0];
  const wanted = brain.top[0];
  if (samePoint(target, wanted)) return causeOfTravel(story, tick, difference);
  if (!target && !wanted) return causeOfEnding(story, tick);
  return wrongTarget(story, tick, target, wanted) ?? unpopped(story, tick, target);
}

/** Some right programs go back by pushing visited cells on the frontier again. What theirs should hold is not known. */
function steersByFrontier(story: Story, tick: number): boolean {
  const popped = story
    .actsUntil(tick - 1, 'pop', story.frontier)
    .flatMap(({ cell }) => (cell ? formatPoint(cell) : []));
  return new Set(popped).size < popped.length;
}

function unpopped(story: Story, tick: number, target: Point | undefined): Cause | undefined {
  const { frontier, run } = story;
  if (!target || !samePoint(target, run.moments[tick - 1]) || story.actsUntil(tick, 'pop', frontier, target).length > 0)
    return undefined;
  return causeAt(
    undefined,
    `Nemo is on ${formatPoint(target)}, but it is not popped from ${frontier.name}, so it stays the target.`,
  );
}

/** The target is the right one, and the way to it is not. */
function causeOfTravel(story: Story, tick: number, { from, expected, brain }: Difference): Cause | undefined {
  const acts = story.actsIn(tick);
  const [target, nemo] = [brain.top[0], story.run.moments[tick]] as [Point, Point];
  const move = acts.findLast(({ kind }) => kind === 'move');
  const [there, aim] = [formatPoint(nemo), `the target ${formatPoint(target)}`];
  if (!move) {
    const set = acts.findLast(({ kind }) => kind === 'state');
    const only = set ? `${lineOf(set)} sets ${story.nameState(set.state)}, but nothing moves` : 'nothing moves';
    return samePoint(nemo, from)
      ? causeAt(set, `in this tick ${only} Nemo. Each update() should move him.`)
      : undefined;
  }
  if (samePoint(nemo, target)) {
    const isDiagonal = Math.abs(from.x - target.x) === 1 && Math.abs(from.y - target.y) === 1;
    const where = isDiagonal
      ? 'is diagonal to him, not next to him'
      : `is ${movesBetween(from, target)} moves from him`;
    return causeAt(
      move,
      `${lineOf(move)} moves Nemo straight to ${aim}, which ${where}. Until it is next to him he should go back the way he came, a cell a tick.`,
    );
  }

  const source = acts.slice(0, acts.indexOf(move)).findLast((act) => takes(act) && samePoint(act.cell, nemo));
  const trail = source?.holder;
  if (!trail || trail === story.frontier)
    return causeAt(
      move,
      `${lineOf(move)} moves Nemo to ${there}, while the next cell of ${story.frontier.name} is ${formatPoint(target)}.`,
    );
  const goes = `${lineOf(move)} moves Nemo to ${there}, from ${trail.name}`;
  if (story.settings.teleport)
    return causeAt(move, `${goes}, although backtracking is off. He should go straight to ${aim}.`);
  if (expected?.state !== 'BACKTRACK')
    return causeAt(move, `${goes}, although ${aim} is next to him. Go back only while it is not.`);

  const pops = acts.filter(({ kind, holder }) => kind === 'pop' && holder === trail);
  const back = formatPoint(expected);
  if (samePoint(nemo, from)) {
    const late = pops.find((pop) => acts.indexOf(pop) > acts.indexOf(source));
    let why = `${trail.name} is not popped in this tick.`;
    if (late) why = `${trail.name} is popped only afterwards, on ${lineOf(late)}.`;
    if (pops[0] && pops[0] !== late) why = `${trail.name} held it more than once.`;
    return causeAt(move, `${goes}, and that is the cell he is on. ${why}`);
  }
  if (pops.length > 1 && pops.some(({ cell }) => samePoint(cell, expected))) {
    return causeAt(pops.at(-1), `${describePops(pops)} in this tick, so Nemo skips ${back}.`);
  }
  const held = story.heldBy(trail, tick - 1);
  if (held?.some((cell) => samePoint(cell, expected)) === false) {
    const pop = story.actsUntil(tick - 1, 'pop', trail, expected).at(-1);
    const why = pop ? `${lineOf(pop)} popped it at ${story.nameTick(pop.tick)}` : 'it was never pushed there';
    return causeAt(pop ?? move, `${goes}. The way back is over ${back}, which ${trail.name} does not hold: ${why}.`);
  }
  const push = story.actsUntil(tick, 'push', trail, nemo).at(-1);
  return (
    push &&
    causeAt(
      push,
      `${goes}, where ${lineOf(push)} put it at ${story.nameTick(push.tick)}. The way back is over ${back}.`,
    )
  );
}

/** Why the state after this tick is not what it should be. `wanted` is the next target, if the run should go on. */
export function causeOfEnding(story: Story, tick: number, wanted?: Point): Cause | undefined {
  const { frontier, maze, run } = story;
  const nemo = run.moments[tick];
  if (!nemo) return undefined;
  const [free, stuck] = [story.nameState('FREEDOM'), story.nameState('STUCK')];
  const sets = story.actsUntil(tick, 'state');
  const set = sets.at(-1)?.state === nemo.state ? sets.at(-1) : undefined;
  const did = set && `${lineOf(set)} sets ${story.nameState(set.state)}`;
  const overwritten = (state: string): Cause | undefined => {
    const right = sets.findLast((act) => act.state === state);
    return right && did
      ? causeAt(
          set,
          `${lineOf(right)} sets ${story.nameState(right.state)}, and then ${did} in its place. Return as soon as the run is over.`,
        )
      : undefined;
  };

  if (maze.isExit(maze.cellAt(nemo))) {
    if (nemo.state === 'FREEDOM') return undefined;
    const never = `Nemo is on the exit, and ${free} is not set.`;
    return (
      overwritten('FREEDOM') ??
      causeAt(
        nemo.state === 'STUCK' ? set : undefined,
        nemo.state === 'STUCK' && did ? `${never} Instead, ${did}.` : never,
      )
    );
  }
  if (nemo.state === 'FREEDOM') {
    return (
      set &&
      causeAt(
        set,
        `${did} while Nemo is on ${formatPoint(nemo)}, which is not the exit. Set it only once he is on the exit.`,
      )
    );
  }
  const held = story.heldBy(frontier, tick);
  if (!held) return undefined;
  if (nemo.state === 'STUCK') {
    if (held.length === 0) return wrongTarget(story, tick, undefined, wanted);
    return (
      set &&
      causeAt(
        set,
        `${did} while ${frontier.name} still holds ${countOf(held.length, 'cell')}. Nemo is stuck only when it is empty.`,
      )
    );
  }
  if (held.length > 0) return undefined;
  const move = story.actsIn(tick).findLast(({ kind }) => kind === 'move');
  const moved =
    move && !samePoint(nemo, run.moments[tick - 1]) ? `, and ${lineOf(move)} moves Nemo to ${formatPoint(nemo)}` : '';
  const rule = `Begin update() by testing for that: set ${stuck} and return.`;
  return (
    overwritten('STUCK') ??
    causeAt(moved ? move : undefined, `${frontier.name} is empty, but ${stuck} is not set${moved}. ${rule}`)
  );
}
