import { EAST, NORTH } from '../grid/direction.ts';
import { formatPoint } from '../grid/point.ts';
import type { WorldState } from './machine/world-state.ts';

/** Of a larger world, only this many corners a side around the robot are drawn. */
const MAX_DRAWN = 50;
const ARROWS = ['^', '>', 'v', '<'] as const;

/** The scene as lines of text, north on top, with numbered axes. A corner shows the robot's arrow and its beepers. */
export function drawScene(scene: WorldState): string[] {
  const { world } = scene;
  // The robot may have left the part of an open world that was drawn at the start.
  let [lastX, lastY] = [world.origin + world.width - 1, world.origin + world.height - 1];
  for (const { x, y } of [scene, ...scene.piles()]) [lastX, lastY] = [Math.max(lastX, x), Math.max(lastY, y)];
  const xs = rangeAround(scene.x, world.origin, lastX);
  const ys = rangeAround(scene.y, world.origin, lastY);
  const [left, bottom, right, top] = [xs[0], ys[0], xs.at(-1), ys.at(-1)] as [number, number, number, number];

  const width = Math.max(3, String(right).length, ...ys.flatMap((y) => xs.map((x) => label(scene, x, y).length)));
  const centered = (text: string): string => text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
  const margin = (text: string): string => `${text.padStart(String(top).length)} `;
  const isWall = (x: number, y: number, side: typeof NORTH | typeof EAST): boolean => {
    const [across, along] = side === NORTH ? [y, x] : [x, y];
    const isBeyond = along < world.origin || (!world.isOpen && along > (side === NORTH ? lastX : lastY));
    return !isBeyond && (across < world.origin || world.hasWall(x, y, side));
  };
  const joint = (x: number, y: number): string => {
    const touches = isWall(x, y, NORTH) || isWall(x + 1, y, NORTH) || isWall(x, y, EAST) || isWall(x, y + 1, EAST);
    return touches ? '+' : ' ';
  };
  const northOf = (y: number): string =>
    margin('') +
    joint(left - 1, y) +
    xs.map((x) => (isWall(x, y, NORTH) ? '-' : ' ').repeat(width) + joint(x, y)).join('');
  const eastOf = (x: number, y: number): string => (isWall(x, y, EAST) ? '|' : ' ');
  const street = (y: number): string =>
    margin(String(y)) + eastOf(left - 1, y) + xs.map((x) => centered(label(scene, x, y)) + eastOf(x, y)).join('');

  const lines = ys.toReversed().flatMap((y) => [northOf(y), street(y)]);
  lines.push(northOf(bottom - 1), `${margin('')} ${xs.map((x) => centered(String(x))).join(' ')}`);
  if (Math.max(lastX, lastY) - world.origin >= MAX_DRAWN) {
    lines.push(`Only ${formatPoint({ x: left, y: bottom })} to ${formatPoint({ x: right, y: top })} is shown.`);
  }
  return lines.map((line) => line.trimEnd());
}

function rangeAround(center: number, first: number, last: number): number[] {
  const length = Math.min(MAX_DRAWN, last - first + 1);
  const start = Math.max(first, Math.min(center - MAX_DRAWN / 2, last - length + 1));
  return Array.from({ length }, (_, index) => start + index);
}

function label(scene: WorldState, x: number, y: number): string {
  const count = scene.beepersAt(x, y);
  const arrow = scene.isPlaced && scene.x === x && scene.y === y ? ARROWS[scene.facing] : '';
  if (count === 0) return arrow || '.';
  return arrow + (count === Infinity ? '∞' : count);
}
