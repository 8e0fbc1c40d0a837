import type { Aquarium } from '../../aquarium/aquarium.ts';
import { countByCell, sharkHeading } from '../../aquarium/sharks.ts';
import type { Cell } from '../../maze/maze.ts';
import { dot, speech } from '../markers.ts';
import { CLOSE_UP, type MazeScene } from '../maze/maze-scene.ts';
import { pointBetween } from '../motion.ts';
import type { View } from '../scene.ts';
import { BITING_SHARK, frameAt, SHARK } from './fish-art.ts';
import { turning } from './heading.ts';

const SPECK = dot('ink');
const GREETING = speech('Hi!', 'ink');
/** How far from the middle of their cell sharks keep when they share it. */
const SHARED_CELL_OFFSET = 0.2;

/** The sharks part-way from one tick to the last whole one. */
export function drawSharks(view: View, scene: MazeScene, aquarium: Aquarium, fromTick: number, progress: number): void {
  const { sprites, scale, time } = view;
  const { wholeTick: tick, settings, replayer, isBitten } = aquarium;
  const before = aquarium.sharks(fromTick).slice();
  const sharks = aquarium.sharks();
  if (scale < CLOSE_UP) {
    for (const cell of sharks) sprites.place(SPECK, scene.middleOf(cell), { size: Math.max(0.9, 5 / scale) });
    return;
  }

  const counts = countByCell(sharks);
  for (const [i, cell] of sharks.entries()) {
    const { x, y } = pointBetween(scene.middleOf(before[i] as Cell), scene.middleOf(cell), progress);
    const isBiting = isBitten && cell === replayer.nemo;
    const room = isBiting || (counts.get(cell) as number) > 1 ? SHARED_CELL_OFFSET * progress : 0;
    const around = 2.4 * i - 1;
    const place = { x: x + room * Math.cos(around), y: y + room * Math.sin(around) + 0.025 * Math.sin(time / 600 + i) };
    const pose = turning(sharkHeading(settings.seed, fromTick, i), sharkHeading(settings.seed, tick, i), progress);
    sprites.place(frameAt(isBiting ? BITING_SHARK : SHARK, time / 1100 + i * 0.37), place, { ...pose, size: 0.92 });
  }
  for (const [cell, count] of counts) {
    if (count === 1 || cell === replayer.nemo) continue;
    const { x, y } = scene.middleOf(cell);
    sprites.place(GREETING, { x, y: y - 0.3 }, { alpha: 2 * progress - 1 });
  }
}
