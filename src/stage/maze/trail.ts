import { WALL } from '../../maze/maze.ts';
import { type Palette, withAlpha } from '../palette.ts';
import type { View } from '../scene.ts';
import { ViewportLayer } from '../viewport-layer.ts';
import {
  type Marks,
  ON_PATH,
  PATH_EAST,
  PATH_SOUTH,
  PATH_SOUTH_EAST,
  PATH_SOUTH_WEST,
  SECOND_FISH,
  VISITED,
  WAITING,
} from './marks.ts';

/** In cells. */
export const PATH_WIDTH = 0.12;

export type PathColor = 'backtrack' | 'exit';

/**
 * The search from close by: a tile on each visited cell, a ring on each waiting one, and the path back to the start.
 */
export class Trail extends ViewportLayer {
  constructor(private readonly marks: Marks) {
    super(marks.width, marks.height);
  }

  /** Each cell is painted within its own square, so only those that changed need painting again. */
  draw(view: View, path: PathColor): void {
    const { changed, width } = this.marks;
    if (changed === undefined) this.invalidate();
    const paintCell = (x: number, y: number): void => {
      this.paintCell(x, y, view.palette, path);
      this.paintDiagonals(x, y, view.palette[path]);
    };
    const paintedAll = this.paintIfStale(view, (context, { left, top, right, bottom }) => {
      context.resetTransform();
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) paintCell(x, y);
    });
    if (paintedAll || changed === undefined) return;

    const { left, top, right, bottom } = this.area;
    let isDirty = false;
    for (const cell of changed) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      if (x < left || x >= right || y < top || y >= bottom) continue;
      this.context.clearRect(...this.squareOf(x, y));
      paintCell(x, y);
      isDirty = true;
    }
    if (isDirty) this.commit();
  }

  /** In whole pixels, so that clearing one cell leaves no seam in the next. */
  private squareOf(x: number, y: number): [number, number, number, number] {
    const { density, area } = this;
    const [left, top] = [Math.round((x - area.left) * density), Math.round((y - area.top) * density)];
    return [
      left,
      top,
      Math.round((x + 1 - area.left) * density) - left,
      Math.round((y + 1 - area.top) * density) - top,
    ];
  }

  private paintCell(x: number, y: number, palette: Palette, path: PathColor): void {
    const { context, density, marks, area } = this;
    const mark = marks.at(x, y);
    if (mark & WALL || !(mark & (VISITED | WAITING | ON_PATH))) return;
    const [left, top, width, height] = this.squareOf(x, y);
    const [middleX, middleY] = [(x + 0.5 - area.left) * density, (y + 0.5 - area.top) * density];

    context.beginPath();
    if (mark & WAITING) {
      context.arc(middleX, middleY, 0.27 * density, 0, 2 * Math.PI);
      context.strokeStyle = mark & SECOND_FISH ? palette.ghost : palette.brain;
      context.lineWidth = Math.max(1.5, 0.06 * density);
      context.stroke();
    } else if (mark & VISITED) {
      const gap = Math.max(0.5, 0.06 * density);
      context.roundRect(left + gap, top + gap, width - 2 * gap, height - 2 * gap, 0.2 * density);
      context.fillStyle = mark & SECOND_FISH ? withAlpha(palette.ghost, 0.34) : withAlpha(palette.discovered, 0.24);
      context.fill();
    }
    if (!(mark & ON_PATH)) return;

    const half = Math.max(1, (PATH_WIDTH / 2) * density);
    context.fillStyle = palette[path];
    context.beginPath();
    context.arc(middleX, middleY, half, 0, 2 * Math.PI);
    context.fill();
    if (mark & PATH_EAST) context.fillRect(middleX, middleY - half, left + width - middleX, 2 * half);
    if (mark & PATH_SOUTH) context.fillRect(middleX - half, middleY, 2 * half, top + height - middleY);
    if (marks.at(x - 1, y) & PATH_EAST) context.fillRect(left, middleY - half, middleX - left, 2 * half);
    if (marks.at(x, y - 1) & PATH_SOUTH) context.fillRect(middleX - half, top, 2 * half, middleY - top);
  }

  /** This cell's share of the links that pass through its four corners. */
  private paintDiagonals(x: number, y: number, color: string): void {
    const { context, density, marks, area } = this;
    for (let row = y - 1; row <= y; row++) {
      for (let column = x - 1; column <= x; column++) {
        // This corner is at the bottom right of (column, row). A path never crosses itself.
        const falls = marks.at(column, row) & PATH_SOUTH_EAST;
        if (!falls && !(marks.at(column + 1, row) & PATH_SOUTH_WEST)) continue;
        const [cornerX, cornerY] = [(column + 1 - area.left) * density, (row + 1 - area.top) * density];
        const across = (falls ? 0.5 : -0.5) * density;
        context.save();
        context.beginPath();
        context.rect(...this.squareOf(x, y));
        context.clip();
        context.beginPath();
        context.moveTo(cornerX - across, cornerY - 0.5 * density);
        context.lineTo(cornerX + across, cornerY + 0.5 * density);
        context.strokeStyle = color;
        context.lineWidth = Math.max(2, PATH_WIDTH * density);
        context.stroke();
        context.restore();
      }
    }
  }
}
