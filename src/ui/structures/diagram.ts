import type { Point } from '../../grid/point.ts';
import type { ItemNode, Playground } from '../../playground/playground.ts';
import { linkEnd, linkPath, linkStart, NULL_WIDTH, type Slots } from './geometry.ts';

export interface DiagramNode extends ItemNode {
  readonly place: Point;
  /** A removed node has none. */
  readonly index?: number;
  readonly change?: 'added' | 'removed' | 'read';
  /** When the walk came to it, from 0. */
  readonly turn?: number;
}

export interface DiagramLink {
  readonly name: 'next' | 'previous';
  readonly path: string;
  readonly change?: 'made' | 'cut';
}

export interface DiagramPointer {
  readonly place: Point;
  /** Where it pointed before the call, if that was another node. */
  readonly from?: Point;
}

/** The list before and after the latest call, in one picture. A removed node keeps its place until the next tick. */
export interface Diagram {
  readonly nodes: readonly DiagramNode[];
  readonly links: readonly DiagramLink[];
  readonly nulls: readonly Point[];
  readonly head: DiagramPointer;
  readonly tail: DiagramPointer;
}

export function diagramOf({ nodes: live, latest }: Playground, slots: Slots): Diagram {
  const { index = 0, removed = [], added = undefined, visited = 0 } = latest ?? {};
  const all = live.toSpliced(index, 0, ...removed);
  const old = all.filter(({ id }) => id !== added?.id);
  const read = latest?.method.reads && 'returned' in latest.answer ? live[index] : undefined;
  const changeTo = (node: ItemNode): DiagramNode['change'] => {
    if (node.id === added?.id) return 'added';
    if (removed.includes(node)) return 'removed';
    return node === read ? 'read' : undefined;
  };
  const nodes = all.map(
    (node, slot): DiagramNode => ({
      ...node,
      place: slots.at(slot),
      index: live.includes(node) ? live.indexOf(node) : undefined,
      change: changeTo(node),
      turn: old.slice(0, visited).includes(node) ? old.indexOf(node) : undefined,
    }),
  );
  const before = nodes.filter(({ change }) => change !== 'added');
  const after = nodes.filter(({ change }) => change !== 'removed');
  const nulls = [slots.nullBeside(0, -1), slots.nullBeside(Math.max(0, nodes.length - 1), 1)] as const;
  const nowhere = nodes.length === 0 ? slots.at(0) : { x: nulls[0].x + NULL_WIDTH / 4, y: slots.at(0).y };

  const [oldLinks, newLinks] = [linksOf(before, nulls), linksOf(after, nulls)];
  const isIn = (links: readonly DiagramLink[], link: DiagramLink): boolean =>
    links.some(({ path }) => path === link.path);
  const pointer = (end: number): DiagramPointer => {
    const [from, place] = [before.at(end)?.place ?? nowhere, after.at(end)?.place ?? nowhere];
    return { place, from: from === place ? undefined : from };
  };
  return {
    nodes,
    links: [
      ...oldLinks.filter((link) => !isIn(newLinks, link)).map((link) => ({ ...link, change: 'cut' as const })),
      ...newLinks.map((link) => (isIn(oldLinks, link) ? link : { ...link, change: 'made' as const })),
    ],
    nulls: after.length === 0 ? [nowhere] : nulls,
    head: pointer(0),
    tail: pointer(-1),
  };
}

function linksOf(chain: readonly DiagramNode[], [first, last]: readonly [Point, Point]): DiagramLink[] {
  return chain.flatMap(({ place }, i) =>
    [1, -1].map((side): DiagramLink => {
      const [neighbour, end] = [chain[i + side], side > 0 ? last : first];
      const to = neighbour ? linkEnd(neighbour.place, side) : { x: end.x - side * (NULL_WIDTH / 2 + 2), y: end.y };
      return { name: side > 0 ? 'next' : 'previous', path: linkPath(linkStart(place, side), to, side) };
    }),
  );
}
