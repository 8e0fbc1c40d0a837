// Where each of a student's nodes stands. Unlike our own, they may be linked in any way at all.
import type { Point } from '../../../grid/point.ts';
import type { NodeGraph } from '../../../submissions/films/node-graph.ts';
import type { NodeReplay } from '../../../submissions/films/node-replay.ts';
import { NODE } from '../../structures/geometry.ts';

/** In the picture's own units. */
const STRIDE = NODE.width + 34;
const MARGIN = 88;
const ROOM = { above: 146, below: 126, forLeaks: 84 };
/** A node that the structure does not lead to hangs this far below the others. */
const SAG = 50;
const GAP_WIDTH = 70;
/** The picture has room for the film's nodes from the start, within these two, and leaves some out past the third. */
const [FEWEST_SLOTS, STEADY_SLOTS, MOST_SLOTS] = [2.4, 4, 7];
const MOST_LEAKS = 4;

export interface Ring {
  readonly centre: Point;
  readonly radius: number;
  /** Clockwise from the top. */
  readonly nodes: readonly number[];
}

/** One structure and its nodes. */
export interface Band {
  readonly top: number;
  readonly y: number;
  /** Undefined before it is made, and after it is destroyed. */
  readonly structure: number | undefined;
  /** The two nulls, with the nodes between them. */
  readonly left: Point;
  readonly right: Point;
  readonly first: number | undefined;
  readonly last: number | undefined;
}

export interface Places {
  readonly width: number;
  readonly height: number;
  readonly bands: readonly Band[];
  readonly nodes: ReadonlyMap<number, Point>;
  /** Each stands for nodes that are left out. */
  readonly gaps: readonly { readonly place: Point; readonly nodes: readonly number[] }[];
  readonly rings: readonly Ring[];
}

export function placeNodes(replay: NodeReplay): Places {
  const { graph, film, frame } = replay;
  const locals = (frame?.locals ?? []).map(({ value }) => value).filter((value) => typeof value === 'number');
  const structures = graph.structures();
  const roots = [...structures.flatMap((id) => graph.pointersOf(id)), ...locals].filter(
    (value) => typeof value === 'number',
  );
  const linked = graph.reachedFrom(structures);
  const inAction = new Set([...roots, ...(frame?.changes.keys() ?? [])]);
  const cycles = cyclesFrom(roots, graph);

  const places = { nodes: new Map<number, Point>(), gaps: [] as Places['gaps'][number][], rings: [] as Ring[] };
  const bands: Band[] = [];
  let top = 0;
  for (const row of film.things.some((thing) => thing.row === 1) ? [0, 1] : [0]) {
    const y = top + ROOM.above;
    const inRow = nodesOnShow(replay, roots).filter((id) => graph.thing(id).row === row && !places.nodes.has(id));
    const slots = elide(inRow, (id) => inAction.has(id) || cycles.some((cycle) => cycle.includes(id)));
    let [x, depth] = [MARGIN, 0];
    for (const slot of slots) {
      if (typeof slot !== 'number') {
        places.gaps.push({ place: { x: x + GAP_WIDTH / 2, y }, nodes: slot });
        x += GAP_WIDTH + STRIDE - NODE.width;
        continue;
      }
      if (places.nodes.has(slot)) continue;
      const cycle = cycles.find((nodes) => nodes.includes(slot));
      const radius = cycle ? (cycle.length === 1 ? 46 : Math.max(84, 29 * cycle.length)) : 0;
      const overhang = cycle && cycle.length > 2 ? 0.7 * radius : 0;
      const middle = x + overhang + NODE.width / 2;
      if (cycle) {
        const ring = { centre: { x: middle, y: y + radius }, radius, nodes: cycle };
        for (const [i, id] of cycle.entries()) places.nodes.set(id, onRing(ring, angleOf(ring, i)));
        places.rings.push(ring);
        depth = Math.max(depth, 2 * radius - SAG);
      } else places.nodes.set(slot, { x: middle, y: linked.has(slot) ? y : y + SAG });
      x += STRIDE + 2 * overhang;
    }
    const structure = structures.find((id) => graph.thing(id).row === row);
    const [left, right] = [
      { x: MARGIN / 2, y },
      { x: Math.max(x, MARGIN + 40) + 16, y },
    ];
    bands.push({ top, y, structure, left, right, first: inRow[0], last: inRow.at(-1) });
    top = y + depth + ROOM.below;
  }

  const leaked = [...film.things.keys()].filter((id) => graph.states[id]?.status === 'leaked');
  const leakAt = (i: number): Point => ({ x: MARGIN + NODE.width / 2 + i * STRIDE, y: top + NODE.height / 2 });
  const shownLeaks = leaked.length > MOST_LEAKS ? leaked.slice(1 - MOST_LEAKS) : leaked;
  for (const [i, id] of shownLeaks.entries()) places.nodes.set(id, leakAt(i));
  if (shownLeaks !== leaked)
    places.gaps.push({ place: leakAt(MOST_LEAKS - 1), nodes: leaked.slice(0, 1 - MOST_LEAKS) });
  const everLeaks = film.frames.some(({ changes }) => [...changes.values()].some(({ status }) => status === 'leaked'));

  const slots = Math.max(FEWEST_SLOTS, Math.min(STEADY_SLOTS, film.things.filter(({ isNode }) => isNode).length));
  const width = Math.max(MARGIN + slots * STRIDE + 16, ...bands.map(({ right }) => right.x)) + MARGIN / 2;
  return { ...places, bands, width, height: top + (everLeaks ? ROOM.forLeaks : 0) };
}

export const angleOf = ({ nodes }: Ring, index: number): number => (2 * Math.PI * index) / nodes.length;

/** The angle is clockwise from the top. */
export function onRing({ centre, radius }: Pick<Ring, 'centre' | 'radius'>, angle: number): Point {
  return { x: Math.round(centre.x + radius * Math.sin(angle)), y: Math.round(centre.y - radius * Math.cos(angle)) };
}

/** From left to right. A deleted node stays as a ghost until its call is over and nothing points to it. */
function nodesOnShow({ graph, film, frame, tick }: NodeReplay, roots: readonly number[]): number[] {
  const ids = [...film.things.keys()].filter((id) => graph.thing(id).isNode);
  const sameCall = film.frames.slice(0, tick).filter(({ call }) => call === frame?.call);
  const haunted = new Set([
    ...roots,
    ...ids.flatMap((id) => graph.pointersOf(id)),
    ...sameCall.flatMap(({ kind, changes }) => (kind === 'delete' ? [...changes.keys()] : [])),
  ]);
  return ids
    .filter((id) => graph.isLive(id) || (graph.states[id]?.status === 'deleted' && haunted.has(id)))
    .sort((a, b) => graph.thing(a).rank - graph.thing(b).rank);
}

/** The circles of links that these nodes lead into, each from its leftmost node. */
function cyclesFrom(roots: readonly number[], graph: NodeGraph): number[][] {
  const cycles: number[][] = [];
  for (const root of roots) {
    const chain = graph.chainFrom(root);
    const entry = chain.indexOf(graph.pointersOf(chain.at(-1) as number)[0] as number);
    const cycle = entry < 0 ? [] : chain.slice(entry);
    const [leftmost] = cycle.toSorted((a, b) => graph.thing(a).rank - graph.thing(b).rank);
    if (leftmost !== undefined && cycle.length <= MOST_SLOTS && !cycles.some(([first]) => first === leftmost))
      cycles.push(graph.chainFrom(leftmost));
  }
  return cycles;
}

/** Of a long row, the ends and the nodes that matter, with each stretch between them as one slot. */
function elide(row: readonly number[], matters: (id: number) => boolean): (number | number[])[] {
  if (row.length <= MOST_SLOTS) return [...row];
  const kept = new Set([row[0], row.at(-1), ...row.filter(matters).slice(0, MOST_SLOTS)]);
  const slots: (number | number[])[] = [];
  for (const id of row) {
    const last = slots.at(-1);
    if (kept.has(id)) slots.push(id);
    else if (Array.isArray(last)) last.push(id);
    else slots.push([id]);
  }
  return slots.map((slot) => (Array.isArray(slot) && slot.length === 1 ? (slot[0] as number) : slot));
}
