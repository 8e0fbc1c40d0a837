import type { Aquarium } from '../../aquarium/aquarium.ts';
import { type CellNumbers, type CellScores, scoresOf } from '../../aquarium/cell-numbers.ts';
import { type Cell, WATER_COST } from '../../maze/maze.ts';
import { NEMO } from '../../replay/events.ts';
import { label } from '../canvas.ts';
import type { ColorName } from '../palette.ts';
import type { View } from '../scene.ts';
import { ViewportLayer } from '../viewport-layer.ts';

/** In CSS pixels a cell: from here on a number can be read, and from the second on so can a sum's two parts. */
const READABLE = 20;
const ROOMY = 40;
/** In hundredths of a cell. */
const WIDEST_TEXT = 88;

/** Writes its cost so far, its distance or their sum on each discovered cell in view. */
export class NumberLayer extends ViewportLayer {
  private scoresAt: ((cell: Cell) => CellScores[]) | undefined;

  constructor(private readonly aquarium: Aquarium) {
    super(aquarium.maze.width, aquarium.maze.height);
  }

  /** Returns whether there are numbers on screen. */
  draw(view: View, numbers: CellNumbers): boolean {
    const { maze, replayer } = this.aquarium;
    this.visible = numbers !== 'order' && view.scale >= READABLE;
    if (!this.visible) return false;
    this.scoresAt ??= scoresOf(this.aquarium);
    const { scoresAt } = this;
    this.setKey(`${numbers} ${replayer.position}`);

    this.paintIfStale(view, (context, { left, top, right, bottom }) => {
      // Some browsers draw no text that is smaller than a unit.
      context.scale(0.01, 0.01);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const cell = maze.cellAt({ x, y });
          const lines = linesOf(scoresAt(cell), numbers, view.scale >= ROOMY, replayer.visitTickOf(cell) === 0);
          // In a small cell, kelp's cost takes up much of the lower right.
          const middle = view.scale < ROOMY && lines.length === 1 && maze.costOf(cell) > WATER_COST ? 36 : 50;
          for (const { text, color, size, drop } of lines) {
            const place = { x: 100 * x + middle, y: 100 * y + middle + drop };
            label(context, text, place, size, view.palette[color], view.palette.paper, WIDEST_TEXT);
          }
        }
      }
    });
    return true;
  }
}

interface Label {
  readonly text: string;
  readonly color: ColorName;
  /** In hundredths of a cell: its height, and how far below the middle it is. */
  readonly size: number;
  readonly drop: number;
}

function linesOf(scores: readonly CellScores[], numbers: CellNumbers, isRoomy: boolean, isWaiting: boolean): Label[] {
  return scores.flatMap(({ fish, cost = 0, distance = 0 }, i): Label[] => {
    const own = isWaiting ? 'brain' : 'ink';
    const color = fish === NEMO ? own : 'ghost';
    const text = brief({ order: 0, cost, distance, sum: cost + distance }[numbers]);
    // Where both fish know a cell, one writes above the other.
    if (scores.length > 1) return [{ text, color, size: 34, drop: i === 0 ? -18 : 18 }];
    if (numbers !== 'sum' || !isRoomy) return [{ text, color, size: text.length > 3 ? 34 : 40, drop: 0 }];
    const parts = { text: `${brief(cost)}+${brief(distance)}`, color: 'ink-soft', size: 24, drop: -30 } as const;
    return [parts, { text, color, size: 36, drop: 3 }];
  });
}

function brief(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(1);
}
