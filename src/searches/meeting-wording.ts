// Where a two-way search's halves have met, and why it does not stop there.
import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import { poppedFrom, pushedOn } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { StructureView } from '../replay/replicas.ts';
import type { Annotations, ExplainedLine } from './guide.ts';
import type { SearchOptions } from './search.ts';

const NONE = Number.POSITIVE_INFINITY;

interface Meeting {
  readonly cell: Cell;
  /** Of the whole route through it. */
  readonly cost: number;
  /** Whether it is from the latest tick. */
  readonly isNew: boolean;
}

/** The best first. Each was cheaper than those before it, so the first meeting comes last. */
export function meetingsIn(replayer: Replayer): Meeting[] {
  const heap = replayer.structures.find(({ info }) => info.name === 'meetings');
  const fresh = pushedOn(replayer, heap).length;
  return Array.from(heap?.entries?.() ?? [], ({ cell, priority }, i) => ({ cell, cost: priority, isNew: i < fresh }));
}

function brainsOf({ structures }: Replayer): StructureView[] {
  return structures.filter(({ info }) => info.role === 'frontier');
}

function topOf(brain: StructureView): number {
  const [top] = brain.entries?.() ?? [];
  return top?.priority ?? NONE;
}

/** Whether no route can be cheaper than the best meeting, so that the search is over. */
export function isSettled(replayer: Replayer): boolean {
  const [nemo = NONE, echo = NONE] = brainsOf(replayer).map(topOf);
  return nemo + echo >= (meetingsIn(replayer)[0]?.cost ?? NONE);
}

/** What the test at the beginning of the latest tick saw: each brain's least cost, and the best meeting's. */
export function boundsBefore(replayer: Replayer): { tops: [number, number]; best: number } {
  const [nemo = NONE, echo = NONE] = brainsOf(replayer).map((brain, fish) => {
    const [popped] = poppedFrom(replayer, brain);
    return popped === undefined ? topOf(brain) : replayer.sets[fish]?.costOf(popped);
  });
  return { tops: [nemo, echo], best: meetingsIn(replayer).find(({ isNew }) => !isNew)?.cost ?? NONE };
}

/** Undefined until they have met. */
export function explainMeeting(replayer: Replayer): string | undefined {
  const meetings = meetingsIn(replayer);
  const [best] = meetings;
  if (best === undefined) return undefined;
  const [place, cost] = [nameCell(replayer.maze, best.cell), formatCost(best.cost)];
  let news = `The best meeting costs ${cost}`;
  if (best.isNew) {
    const isFirst = meetings.every(({ isNew }) => isNew);
    news = isFirst
      ? `The searches meet at ${place}, on a route that costs ${cost}`
      : `They meet again at ${place}, on a route that costs only ${cost}`;
  }
  if (isSettled(replayer)) return `${news}, and no route can be cheaper.`;
  return `${news}, but they continue, as another route may cost only ${brainsOf(replayer).map(topOf).map(formatCost).join(' + ')}.`;
}

export function annotateMeetings(
  replayer: Replayer,
  _: SearchOptions,
  linesRun?: readonly ExplainedLine[],
): Annotations {
  const meetings = meetingsIn(replayer);
  const [best, first] = [meetings[0], meetings.at(-1)];
  const flag = ({ cell, cost }: Meeting, name: string, isBest: boolean): Annotations['flags'][number] => ({
    cell,
    text: `${name}: ${formatCost(cost)}`,
    isBest,
  });
  if (best === undefined || first === undefined) return { scans: [], flags: [] };
  const beaten = first.cell === best.cell ? [] : [flag(first, 'first', false)];
  // Between a pop and its pushes the brains' tops are too high, so in the middle of a tick the stop test decides.
  const isFinal = linesRun ? linesRun.some(({ id, took }) => id === 'stop' && took) : isSettled(replayer);
  return { scans: [], flags: [...beaten, flag(best, best === first && !isFinal ? 'first' : 'best', true)] };
}
