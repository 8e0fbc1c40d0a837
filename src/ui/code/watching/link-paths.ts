import type { Point } from '../../../grid/point.ts';
import { linkEnd, linkStart, NODE, NULL_WIDTH } from '../../structures/geometry.ts';
import { angleOf, onRing, type Places, type Ring } from './node-places.ts';

/** How far inside the ring of next links the ring of links back runs. */
const INNER_RING = 16;
const ANGLE_STEP = 0.02;

/** The path of a link. `side` is 1 for one to the next node, and -1 for one back. */
export function pathOfLink({ nodes, gaps, rings }: Places, from: number, to: number, side: number): string | undefined {
  const ring = rings.find(
    (one) => one.nodes.includes(from) && one.nodes.at((one.nodes.indexOf(from) + side) % one.nodes.length) === to,
  );
  if (ring) return alongRing(ring, ring.nodes.indexOf(from), side);
  const [source, gap] = [nodes.get(from) as Point, gaps.find((one) => one.nodes.includes(to))];
  const target = nodes.get(to) ?? (gap && { x: gap.place.x + side * 20, y: gap.place.y });
  if (target === undefined) return undefined;

  const start = linkStart(source, side);
  const isBetween = ({ x, y }: Point): boolean =>
    (x - source.x) * (x - target.x) < 0 &&
    y > Math.min(source.y, target.y) - 25 &&
    y < Math.max(source.y, target.y) + 25;
  const others = [...nodes.values(), ...gaps.filter((one) => one !== gap).map(({ place }) => place)];
  if ((target.x - source.x) * side > NODE.width && !others.some(isBetween)) {
    const end = linkEnd(target, side);
    return curve(start, { x: start.x + side * 24, y: start.y }, { x: end.x - side * 20, y: end.y }, end);
  }
  // Forward over the nodes between, and every other way under them.
  const up = side > 0 && target.x > source.x ? -1 : 1;
  const end = { x: target.x + Math.sign(source.x - target.x || -side) * 32, y: target.y + up * (NODE.height / 2 + 2) };
  const [near, far] = up > 0 ? [Math.max, 1] : [Math.min, -1];
  const bulge = near(source.y, target.y) + far * (66 + Math.min(40, Math.abs(target.x - source.x) / 12));
  return curve(start, { x: start.x + side * 26, y: bulge }, { x: end.x, y: bulge }, end);
}

/** From the node at an end of its row to the null beside it. */
export function pathToNull(source: Point, place: Point, side: number): string {
  const start = linkStart(source, side);
  const end = { x: place.x - side * (NULL_WIDTH / 2 + 2), y: place.y - side * 9 };
  return curve(start, { x: start.x + side * 18, y: start.y }, { x: end.x - side * 14, y: end.y }, end);
}

function curve(...points: readonly [Point, Point, Point, Point]): string {
  const [start, ...rest] = points.map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${rest.join(' ')}`;
}

/** The stretch of the circle that is outside the two nodes. */
function alongRing(ring: Ring, index: number, side: number): string {
  const circle = { centre: ring.centre, radius: ring.radius - (side > 0 ? 0 : INNER_RING) };
  const leave = (angle: number, way: number): number => {
    const node = onRing(ring, angle);
    const isInside = ({ x, y }: Point): boolean =>
      Math.abs(x - node.x) < NODE.width / 2 + 2 && Math.abs(y - node.y) < NODE.height / 2 + 2;
    let at = angle;
    while (isInside(onRing(circle, at))) at += way * ANGLE_STEP;
    return at;
  };
  const [from, to] = [leave(angleOf(ring, index), side), leave(angleOf(ring, index + side), -side)];
  const [start, end] = [onRing(circle, from), onRing(circle, to)];
  const flags = `${Number(Math.abs(to - from) > Math.PI)} ${Number(side > 0)}`;
  return `M${start.x} ${start.y}A${circle.radius} ${circle.radius} 0 ${flags} ${end.x} ${end.y}`;
}
