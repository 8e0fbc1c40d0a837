// The replayer's structures as the panels show them. They are read lazily, as only a few nodes fit.
import { formatPoint } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { formatCost } from '../../maze/moves.ts';
import { Discoveries } from '../../replay/discoveries.ts';
import type { StructureInfo } from '../../replay/events.ts';
import { poppedFrom, pushedOn, wayBack } from '../../replay/readings.ts';
import type { Replayer } from '../../replay/replayer.ts';
import type { HeapEntry, StructureView } from '../../replay/replicas.ts';
import type { ChainContents, ChainNode } from '../widgets/chain.ts';
import { hintOf, PARENTS_HINT } from './hints.ts';

const LOOKS: Readonly<Record<StructureInfo['kind'], Pick<ChainContents, 'kind' | 'ends'>>> = {
  stack: { kind: 'Stack', ends: ['top', 'bottom'] },
  queue: { kind: 'Queue', ends: ['front', 'rear'] },
  list: { kind: 'List', ends: ['front', 'rear'] },
  heap: { kind: 'Heap', ends: ['least'] },
  set: { kind: 'List', ends: ['newest', 'oldest'] },
};

/** A structure, with what the latest tick has so far done to it. */
export function chainOf(replayer: Replayer, structure: StructureView): ChainContents {
  const { kind, firstEnd, own } = structure.info;
  const isRepeat = (cell: Cell): boolean =>
    structure instanceof Discoveries && structure.wasRepeated(cell, replayer.tick);
  const pushed = new Set(pushedOn(replayer, structure).filter((cell) => !isRepeat(cell)));
  const popped = poppedFrom(replayer, structure);
  const size = structure.getSize();
  const node = (cell: Cell): ChainNode => nodeOf(replayer, cell, pushed.has(cell));
  const ranked = ({ cell, priority, isStale }: HeapEntry): ChainNode => ({
    ...node(cell),
    note: formatCost(priority),
    ...(isStale && { change: 'stale' }),
  });
  return {
    ...(own ?? LOOKS[kind]),
    ...(firstEnd && { ends: [firstEnd] }),
    hint: hintOf(replayer, structure),
    size,
    staleCount: size - (structure.waiting ?? size),
    fromFirst: structure.entries ? mapped(structure.entries(), ranked) : mapped(structure.cells(), node),
    fromLast: structure.cellsFromLast && mapped(structure.cellsFromLast(), node),
    popped: mapped(popped, node),
    poppedCount: popped.length,
  };
}

/** Other cells, in the form of this structure. */
export function chainOfCells(
  replayer: Replayer,
  { info }: StructureView,
  held: Omit<StructureView, 'info'>,
): ChainContents {
  const node = (cell: Cell): ChainNode => nodeOf(replayer, cell, false);
  const fromLast = held.cellsFromLast && mapped(held.cellsFromLast(), node);
  return { ...LOOKS[info.kind], size: held.getSize(), fromFirst: mapped(held.cells(), node), fromLast };
}

/** For a run without a backtrack stack: the way from Nemo through the parents. */
export function chainOfParents(replayer: Replayer): ChainContents {
  const way = wayBack(replayer);
  const isNew = (cell: Cell): boolean => replayer.tick > 0 && replayer.visitTickOf(cell) === replayer.tick;
  const fromFirst = mapped(way.cells(), (cell) => nodeOf(replayer, cell, isNew(cell)));
  return { kind: 'Parents', ends: ['Nemo'], hint: PARENTS_HINT, size: way.getSize(), fromFirst };
}

/** What the cells from the start to Nemo are called: not every search keeps them on a stack. */
export function nameOfWay({ backtrack }: Replayer): string {
  return backtrack?.info.name ?? 'way back';
}

function nodeOf({ log }: Replayer, cell: Cell, isNew: boolean): ChainNode {
  return { key: cell, text: formatPoint(log.pointOf(cell)), change: isNew ? 'pushed' : undefined };
}

function* mapped<T, U>(items: Iterable<T>, change: (item: T) => U): Iterable<U> {
  for (const item of items) yield change(item);
}
