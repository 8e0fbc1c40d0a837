import { firstCells } from '../../replay/readings.ts';
import type { Replayer } from '../../replay/replayer.ts';
import { badge } from '../markers.ts';
import { atLeast, middleOf } from '../motion.ts';
import type { View } from '../scene.ts';

const NUMBERED_CELLS = 20;
const NUMBERS_FROM_SCALE = 20;

/** Numbers the frontier's cells in the order in which they will leave. A cell that is in it twice shows the sooner. */
export function numberWaitingCells(view: View, { frontier, log }: Replayer): void {
  const cells = firstCells(frontier, view.scale >= NUMBERS_FROM_SCALE ? NUMBERED_CELLS : 1);
  for (const [i, cell] of cells.entries()) {
    if (cells.indexOf(cell) < i) continue;
    view.sprites.place(badge(String(i + 1), 'brain', i === 0), middleOf(log.pointOf(cell)), {
      size: atLeast(14, view),
    });
  }
}
