import type { Point } from '../../grid/point.ts';

/** In the picture's own units. A node has a field at each side for its links. */
export const NODE = { width: 100, height: 50, field: 15 };
const GAP = { across: 38, down: 44 };
const STRIDE = { x: NODE.width + GAP.across, y: NODE.height + GAP.down };
/** Room at each side for a null, and above and below for the pointers. */
const MARGIN = { side: 80, end: 112 };
export const NULL_WIDTH = 36;
/** Next runs this far above a node's middle, and previous as far below. */
const LINK_OFFSET = 9;
/** Up to this many nodes, the picture keeps its size and place as they come and go. */
const FEWEST_SLOTS = 4;
const CORNER = 8;
const SCALES = { least: 0.64, leastForOneRow: 0.8, mostForRows: 1.1, most: 1.5, step: 0.02 };

/** Places for nodes in rows, like words on a page, as large as will fit. */
export class Slots {
  /** CSS pixels a unit. */
  readonly scale: number;
  /** The whole picture, which is taller than the room only if the nodes would otherwise be too small to read. */
  readonly width: number;
  readonly height: number;
  /** Around all the slots and the list's own pointers. */
  readonly frame: Point & { readonly width: number; readonly height: number };
  private readonly columns: number;
  private readonly origin: Point;

  constructor(nodes: number, roomWidth: number, roomHeight: number) {
    const count = Math.max(FEWEST_SLOTS, nodes);
    const columnsAt = (scale: number): number =>
      Math.max(1, Math.min(count, Math.floor((roomWidth / scale - 2 * MARGIN.side + GAP.across) / STRIDE.x)));
    const heightAt = (scale: number): number => Math.ceil(count / columnsAt(scale)) * STRIDE.y - GAP.down;
    const fitsAt = (scale: number): boolean => (heightAt(scale) + 2 * MARGIN.end) * scale <= roomHeight;
    const wraps = (scale: number): boolean => columnsAt(scale) < count;

    let scale = SCALES.most;
    const mayWrap = wraps(SCALES.leastForOneRow);
    while (scale > SCALES.least && (!fitsAt(scale) || (wraps(scale) && (!mayWrap || scale > SCALES.mostForRows))))
      scale -= SCALES.step;
    this.scale = scale;
    this.columns = columnsAt(scale);
    const [width, height] = [this.columns * STRIDE.x - GAP.across, heightAt(scale)];
    this.width = roomWidth / scale;
    this.height = Math.max(roomHeight / scale, height + 2 * MARGIN.end);
    this.origin = { x: Math.round((this.width - width) / 2), y: Math.round((this.height - height) / 2) };
    const [across, down] = [MARGIN.side - 6, 62];
    this.frame = {
      x: this.origin.x - across,
      y: this.origin.y - down,
      width: width + 2 * across,
      height: height + 2 * down,
    };
  }

  /** The middle of a slot. */
  at(slot: number): Point {
    const { origin, columns } = this;
    return {
      x: origin.x + (slot % columns) * STRIDE.x + NODE.width / 2,
      y: origin.y + Math.floor(slot / columns) * STRIDE.y + NODE.height / 2,
    };
  }

  /** The middle of the null before (-1) or after (1) a slot. */
  nullBeside(slot: number, side: number): Point {
    const { x, y } = this.at(slot);
    return { x: x + side * (NODE.width / 2 + 28 + NULL_WIDTH / 2), y: y - side * LINK_OFFSET };
  }
}

/** Where a link leaves a node: next (1) from its right field, previous (-1) from its left. */
export function linkStart({ x, y }: Point, side: number): Point {
  return { x: x + (side * (NODE.width - NODE.field)) / 2, y: y - side * LINK_OFFSET };
}

export function linkEnd({ x, y }: Point, side: number): Point {
  return { x: x - side * (NODE.width / 2 + 2), y: y - side * LINK_OFFSET };
}

/** Straight to a neighbour. To another row, or past a node that is not in the list, it goes between the rows. */
export function linkPath(from: Point, to: Point, side: number): string {
  if (from.y === to.y && Math.abs(to.x - from.x) < NODE.width) return `M${from.x} ${from.y}H${to.x}`;
  const middle = from.y + side * LINK_OFFSET;
  const isSameRow = from.y === to.y;
  // The two links of a pair turn at different distances, so that they never share a line.
  const lane = isSameRow ? middle - side * (NODE.height / 2 + 9) : middle + (side * STRIDE.y) / 2 + side * 5;
  const out = from.x + side * (NODE.field / 2 + (isSameRow ? 12 : 29));
  const back = to.x - side * 17;
  return rounded([from, { x: out, y: from.y }, { x: out, y: lane }, { x: back, y: lane }, { x: back, y: to.y }, to]);
}

function rounded(points: readonly Point[]): string {
  const towards = (from: Point, to: Point): string =>
    `${from.x + CORNER * Math.sign(to.x - from.x)} ${from.y + CORNER * Math.sign(to.y - from.y)}`;
  const pieces = points.map((point, i) => {
    const [before, after, here] = [points[i - 1], points[i + 1], `${point.x} ${point.y}`];
    if (before && after) return `L${towards(point, before)}Q${here} ${towards(point, after)}`;
    return `${before ? 'L' : 'M'}${here}`;
  });
  return pieces.join('');
}
