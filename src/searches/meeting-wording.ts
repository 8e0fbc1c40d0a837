// Where a two-way search's halves have met, and why it does not stop there.
import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import type { Player } from '../replay/player.ts';
import { poppedFrom, pushedOn } from '../replay/readings.ts';
import type { StructureView } from '../replay/replicas.ts';
import type { Sketch } from './guide.ts';

const NONE = Number.POSITIVE_INFINITY;

interface Meeting {
  readonly cell: Cell;
  /** Of the whole route through it. */
  readonly cost: number;
  /** Whether it is from the latest tick. */
  readonly isNew: boolean;
}

/** The best first. Each was cheaper than those before it, so the first meeting comes last. */
export function meetingsIn(player: Player): Meeting[] {
  const heap = player.structures.find(({ info }) => info.name === 'meetings');
  const fresh = pushedOn(player, heap).length;
  return Array.from(heap?.entries?.() ?? [], ({ cell, priority }, i) => ({ cell, cost: priority, isNew: i < fresh }));
}

function brainsOf({ structures }: Player): StructureView[] {
  return structures.filter(({ info }) => info.role === 'frontier');
}

function topOf(brain: StructureView): number {
  const [top] = brain.entries?.() ?? [];
  return top?.priority ?? NONE;
}

/** Whether no route can be cheaper than the best meeting, so that the search is over. */
export function isSettled(player: Player): boolean {
  const [nemo = NONE, echo = NONE] = brainsOf(player).map(topOf);
  return nemo + echo >= (meetingsIn(player)[0]?.cost ?? NONE);
}

/** What the test at the beginning of the latest tick saw: each brain's least cost, and the best meeting's. */
export function boundsBefore(player: Player): { tops: [number, number]; best: number } {
  const [nemo = NONE, echo = NONE] = brainsOf(player).map((brain, fish) => {
    const [popped] = poppedFrom(player, brain);
    return popped === undefined ? topOf(brain) : player.sets[fish]?.costOf(popped);
  });
  return { tops: [nemo, echo], best: meetingsIn(player).find(({ isNew }) => !isNew)?.cost ?? NONE };
}

/** Undefined until they have met. */
export function explainMeeting(player: Player): string | undefined {
  const meetings = meetingsIn(player);
  const [best] = meetings;
  if (best === undefined) return undefined;
  const [place, cost] = [nameCell(player.maze, best.cell), formatCost(best.cost)];
  let news = `The best meeting costs ${cost}`;
  if (best.isNew) {
    const isFirst = meetings.every(({ isNew }) => isNew);
    news = isFirst
      ? `The searches meet at ${place}, on a route that costs ${cost}`
      : `They meet again at ${place}, for only ${cost}`;
  }
  if (isSettled(player)) return `${news}, and no route can be cheaper.`;
  return `${news}, but they go on: another may cost only ${brainsOf(player).map(topOf).map(formatCost).join(' + ')}.`;
}

export function sketchMeetings(player: Player): Sketch {
  const meetings = meetingsIn(player);
  const [best, first] = [meetings[0], meetings.at(-1)];
  const flag = ({ cell, cost }: Meeting, name: string, isBest: boolean): Sketch['flags'][number] => ({
    cell,
    text: `${name}: ${formatCost(cost)}`,
    isBest,
  });
  if (best === undefined || first === undefined) return { scans: [], flags: [] };
  const beaten = first.cell === best.cell ? [] : [flag(first, 'first', false)];
  return { scans: [], flags: [...beaten, flag(best, best === first && !isSettled(player) ? 'first' : 'best', true)] };
}
