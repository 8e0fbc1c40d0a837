import type { SlotId } from '../languages/recording.ts';
import type { Scene } from './scene.ts';
import { type Arrow, type Box, type Cell, GAP } from './shapes.ts';

type Point = readonly [x: number, y: number];

/** One for each pointer from a box on the heap to another. */
export function arrowsBetween(scene: Scene, boxes: readonly Box[]): Arrow[] {
  const boxOf = (slot: SlotId): Box | undefined =>
    boxes.find((box) => box.slot === slot) ?? boxes.find(({ hides }) => hides?.includes(slot));
  return boxes.flatMap((from, i) =>
    (from.hides ? linksOutOf(scene, from, boxes[i - 1]) : from.cells).flatMap((cell) => {
      const to = cell.arrow && cell.target !== undefined ? boxOf(cell.target) : undefined;
      if (!to || cell.slot === undefined || (from.hides && to === from)) return [];
      return { slot: cell.slot, points: route(from, cell, to), style: `${cell.arrow} ${cell.mark ?? ''}` };
    }),
  );
}

/** The links of the nodes at both ends of a fold, at the same heights as in the node before it. */
function linksOutOf(scene: Scene, { hides = [], width }: Box, before: Box | undefined): Cell[] {
  const models = before?.cells.filter(({ kind }) => kind === 'link') ?? [];
  return [hides[0], hides.at(-1)].flatMap((node = 0) => {
    const { forward, back } = scene.history.linksOf(node);
    return (forward.length === 1 ? [...forward, ...back] : []).flatMap((slot, i): Cell[] => {
      const [model, target] = [models[i], scene.targetOf(slot)];
      return model ? [{ ...model, width, slot, target, mark: undefined, arrow: i === 0 ? 'forward' : 'back' }] : [];
    });
  });
}

function route(from: Box, cell: Cell, to: Box): Point[] {
  const y = from.y + cell.y + cell.height / 2;
  const [middle, toMiddle] = [from.x + from.width / 2, to.x + to.width / 2];
  const lane = cell.arrow === 'back' ? 8 : 0;
  if (cell.arrow === 'down' && to.y > from.y + from.height) {
    const x = from.x + cell.x + cell.width / 2;
    return straight([x, y], [Math.max(to.x + 8, Math.min(to.x + to.width - 8, x)), to.y]);
  }
  if (from !== to && from.style.includes('ring') && to.style.includes('ring'))
    return straight(edgeToward(from, to, lane), edgeToward(to, from, -lane));
  const isLevel = from.y === to.y;
  const isList = cell.kind === 'link' && cell.arrow !== 'down';
  // Such an arrow goes on to the next line of a list, or back to the line before.
  const wraps = isList && !isLevel && (to.y > from.y || from.x === 0);
  const side = (isLevel || !isList ? toMiddle >= middle : to.y > from.y || !wraps) ? 1 : -1;
  const [x, toX] = [middle + (side * from.width) / 2, toMiddle - (side * to.width) / 2];
  const toY = Math.min(to.y + cell.y + cell.height / 2, to.y + to.height - cell.height / 2);
  if (isLevel && from !== to && Math.abs(toX - x) < 2 * GAP) return straight([x, y], [toX, toY]);

  // Any other arrow runs under the upper of the two boxes.
  const upper = to.y < from.y ? to : from;
  const under = upper.y + upper.height + (wraps ? 32 : 22) + lane + (isLevel && side < 0 ? 4 : 0);
  const out = x + side * (11 + lane);
  const isLowest = isLevel && isList && cell.y + cell.height === from.height;
  const start: Point[] = isLowest
    ? [
        [middle, from.y + from.height],
        [middle, under - 10],
        [middle, under],
      ]
    : [
        [x, y],
        [out, y],
        [out, under],
      ];
  if (wraps) {
    const turn = toX - side * (14 + lane);
    return [...start, [turn, under], [turn, toY], [toX, toY]];
  }
  const endX = toX + side * 10;
  const endY = to.y > from.y ? to.y : to.y + to.height;
  return [...start, [((isLowest ? middle : out) + endX) / 2, under], [endX, under], [endX, endY]];
}

function straight([x, y]: Point, [toX, toY]: Point): Point[] {
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => [x + (toX - x) * part, y + (toY - y) * part]);
}

/** Where the line to the middle of another box leaves a box, if it is first moved sideways by `shift`. */
function edgeToward(box: Box, other: Box, shift: number): Point {
  const [dx, dy] = [other.x - box.x, other.y - box.y];
  const length = Math.hypot(dx, dy);
  const [x, y] = [(-dy / length) * shift * 1.5, (dx / length) * shift * 1.5];
  const part = Math.min(
    (box.width / 2 - x * Math.sign(dx)) / Math.abs(dx),
    (box.height / 2 - y * Math.sign(dy)) / Math.abs(dy),
  );
  return [box.x + box.width / 2 + x + dx * part, box.y + box.height / 2 + y + dy * part];
}
