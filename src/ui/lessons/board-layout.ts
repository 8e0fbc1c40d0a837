// Where a lesson's nodes, variables and arrows go. Nothing moves when a pointer changes, so the student can follow it.
import type { Board } from '../../lessons/board.ts';

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A node or a variable. */
export interface Box extends Position {
  readonly name: string;
  readonly isNode: boolean;
  readonly width: number;
  readonly height: number;
  /** Where its pointer's arrow begins. */
  readonly dot: Position;
}

export const NODE = { width: 92, height: 68, title: 36 };
const COLUMN = 128;
const MARGIN = 14;
/** The variables, the list, and a new node. */
const ROWS = [10, 130, 250] as const;
/** How far an arrow goes straight before it bends. */
const BEND = 52;

export function layOutBoard({ items, added, variables }: Board): {
  boxes: Map<string, Box>;
  width: number;
  height: number;
} {
  const boxAt = (name: string, column: number, y: number): Box => {
    const [x, isNode] = [MARGIN + column * COLUMN, items.includes(name)];
    const dot = { x: x + (isNode ? NODE.width - 18 : NODE.width / 2), y: y + (NODE.title + NODE.height) / 2 };
    return { name, isNode, x, y, width: NODE.width, height: NODE.height, dot };
  };
  const addedColumn = items.indexOf(added ?? '');
  // A node for the middle waits under its place, with its variable. One for the front has room in the list's own row.
  const isBelow = addedColumn > 0;
  const variableAt = (name: string, i: number): Box => {
    if (name === 'newNode') return isBelow ? boxAt(name, addedColumn - 1, ROWS[2]) : boxAt(name, 0, ROWS[0]);
    return boxAt(name, addedColumn === 0 ? i + 1 : 2 * i, ROWS[0]);
  };
  const boxes = [
    ...variables.map(variableAt),
    ...items.map((item, column) => boxAt(item, column, item === added && isBelow ? ROWS[2] : ROWS[1])),
  ];
  const columns = Math.max(3, items.length);
  const height = (isBelow ? ROWS[2] + MARGIN : ROWS[1] + BEND) + NODE.height;
  return {
    boxes: new Map(boxes.map((box) => [box.name, box])),
    width: 2 * MARGIN + (columns - 1) * COLUMN + NODE.width,
    height,
  };
}

/** From a box's dot to the side of the node that faces it. */
export function arrowTo({ dot, x, y }: Box, node: Box, all: readonly Box[]): string {
  const [middle, bottom] = [node.x + node.width / 2, node.y + node.height];
  if (node.y > y) return curve(dot, [0, 1], { x: middle + Math.sign(x - node.x) * 18, y: node.y }, [0, -1]);
  if (node.y < y) return curve(dot, [1, 0], { x: middle, y: bottom }, [0, 1]);
  // To the right, an arrow is straight unless it has to pass under a node.
  if (node.x > x && !all.some((box) => box.y === y && box.x > x && box.x < node.x))
    return curve(dot, [0.4, 0], { x: node.x, y: dot.y }, [-0.4, 0]);
  return curve(dot, [0, 1.4], { x: middle - 12, y: bottom }, [0, 1]);
}

type Heading = readonly [x: number, y: number];

function curve(from: Position, out: Heading, to: Position, side: Heading): string {
  const ahead = ({ x, y }: Position, [dx, dy]: Heading): Position => ({ x: x + dx * BEND, y: y + dy * BEND });
  return arrowPath(from, ahead(from, out), ahead(to, side), to);
}

/** A cubic Bézier curve. */
export function arrowPath(...points: readonly [Position, Position, Position, Position]): string {
  const [start, ...rest] = points.map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${rest.join(' ')}`;
}
