import type { Point } from '../../grid/point.ts';
import { placeBubble } from '../bubble.ts';
import { dot, halo, ring } from '../markers.ts';
import { CLOSE_UP } from '../maze/maze-scene.ts';
import { atLeast, ease, middleOf, pointBetween } from '../motion.ts';
import type { ColorName } from '../palette.ts';
import type { View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';
import { CLOWNFISH, frameAt, GHOST_FISH } from './fish-art.ts';
import { type Heading, headingOf, turning } from './heading.ts';

/** A fish's place at one tick, in the middle of its cell. */
export interface Placement {
  readonly place: Point;
  readonly heading: Heading;
}

interface Look {
  readonly pictures: readonly Art[];
  readonly color: ColorName;
  readonly alpha: number;
}

export const NEMO_LOOK: Look = { pictures: CLOWNFISH, color: 'backtrack', alpha: 1 };
export const ECHO_LOOK: Look = { pictures: GHOST_FISH, color: 'ghost', alpha: 1 };
const GHOST_LOOK: Look = { ...ECHO_LOOK, alpha: 0.8 };
const MAX_ARC_DOTS = 36;
/** A teleport's arc lingers for this many ticks. */
const ARC_TICKS = 3;

/** In cells. From afar a fish is a marker, and close by it must not hide its neighbors. */
function fishSize(view: View): number {
  return atLeast(view.scale < CLOSE_UP ? 24 : 18, view);
}

/** For a fish that has no diagonals. */
function isJump(from: Point, to: Point): boolean {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1;
}

/** Glides to a near cell. To a far one he whirls away and reappears. Returns where he is now. */
export function drawFish(
  view: View,
  look: Look,
  from: Placement,
  to: Placement,
  progress: number,
  isTeleport = isJump(from.place, to.place),
): Point {
  const { sprites, time } = view;
  const size = fishSize(view);
  const picture = frameAt(look.pictures, time / (progress < 1 ? 330 : 800));
  let place = pointBetween(from.place, to.place, progress);
  let pose = { ...turning(from.heading, to.heading, progress), size, alpha: look.alpha };

  if (isTeleport && progress < 1) {
    const placement = progress < 0.5 ? from : to;
    const presence = ease(Math.abs(2 * progress - 1));
    const { angle = 0, stretch } = turning(placement.heading, placement.heading, 1);
    place = placement.place;
    pose = { ...pose, stretch, angle: angle + 3 * (1 - presence), size: size * presence };
    sprites.place(ring(look.color), place, { size: size * (0.4 + 1.2 * presence), alpha: 1 - presence });
  }
  sprites.place(halo(look.color), place, { size: 1.6 * pose.size, alpha: 0.55 * look.alpha });
  // From afar he is larger than his cell, and a ring tells him from the maze.
  if (view.scale < CLOSE_UP) sprites.place(ring('ink'), place, { size: 1.45 * size, alpha: look.alpha });
  sprites.place(picture, { x: place.x, y: place.y + 0.025 * Math.sin(time / 450) }, pose);
  return place;
}

/** What the fish at this place says. It appears in the second half of the movement. */
export function drawSpeech(view: View, place: Point, text: string, color: ColorName, progress: number): void {
  const reach = 0.36 * fishSize(view);
  placeBubble(
    view,
    { text, color },
    { ...place, up: reach, down: reach },
    { size: atLeast(44, view), alpha: 2 * progress - 1 },
  );
}

/** A second fish, on its way from its cell at one tick to its cell at another. */
export function drawGhost(
  view: View,
  cellAt: (tick: number) => Point | undefined,
  fromTick: number,
  toTick: number,
  progress: number,
): void {
  const placementAt = (tick: number): Placement | undefined => {
    const cell = cellAt(tick);
    if (cell === undefined) return undefined;
    const { x, y } = middleOf(cell);
    // A little off the middle, so that both fish show while they agree.
    const place = { x: x - 0.25, y: y - 0.25 };
    return { place, heading: headingOf(cellAt(Math.max(0, tick - 1)) ?? cell, cell) };
  };
  const to = placementAt(toTick);
  if (to) drawFish(view, GHOST_LOOK, placementAt(fromTick) ?? to, to, progress);
}

/** The arcs of the teleports in the last few ticks. */
export function drawArcs(
  view: View,
  placeAt: (tick: number) => Point,
  tick: number,
  progress: number,
  teleportsIn = (at: number): boolean => isJump(placeAt(at - 1), placeAt(at)),
): void {
  for (let age = 0; age < Math.min(ARC_TICKS, tick); age++) {
    const [from, to] = [placeAt(tick - age - 1), placeAt(tick - age)];
    const alpha = age === 0 ? 1 : (0.6 * (ARC_TICKS - age - progress + 1)) / ARC_TICKS / age;
    if (teleportsIn(tick - age)) drawArc(view, from, to, age === 0 ? progress : 1, alpha);
  }
}

/** A dotted arc over the walls, from where a teleport began. It fades toward that end. */
function drawArc(view: View, from: Point, to: Point, reach: number, alpha: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const unit = fishSize(view);
  const dots = Math.min(MAX_ARC_DOTS, Math.ceil((4 * length) / unit));
  // It bows upward, or to the east when the jump is straight up or down.
  const side = to.x > from.x || (to.x === from.x && to.y > from.y) ? 1 : -1;
  const bow = { x: side * (to.y - from.y) * 0.28, y: side * (from.x - to.x) * 0.28 };
  view.sprites.place(ring('ink'), from, { size: 0.6 * unit, alpha: 0.6 * alpha });
  for (let i = 1; i < dots * reach; i++) {
    const share = i / dots;
    const { x, y } = pointBetween(from, to, share);
    const lift = 4 * share * (1 - share);
    const pose = { size: (0.1 + 0.09 * share) * unit, alpha: alpha * (0.4 + 0.6 * share) };
    view.sprites.place(dot('ink'), { x: x + bow.x * lift, y: y + bow.y * lift }, pose);
  }
}
