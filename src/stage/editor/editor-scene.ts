import type { Point } from '../../grid/point.ts';
import type { Flood } from '../../maze/flood.ts';
import { type Cell, exitsIn, type MazeDraft, NO_CELL } from '../../maze/maze.ts';
import { linkBetween, ON_PATH, VISITED } from '../maze/marks.ts';
import { MazeScene } from '../maze/maze-scene.ts';
import type { View } from '../scene.ts';

/** A draft with a cheapest route to its exit, or else the water that Nemo can reach. A new size needs a new scene. */
export class EditorScene extends MazeScene {
  focus: Point | undefined;
  /** The marks are worked out here first, so that only the cells that end up different are painted. */
  private readonly wanted: Uint8Array;
  private shown: { readonly flood: Flood; readonly isDone: boolean } | undefined;
  private exits: Cell[] = [];

  constructor(private readonly latest: () => Flood) {
    const { draft } = latest();
    super(draft);
    this.wanted = new Uint8Array(draft.tiles.length);
    this.placeEnds(draft);
  }

  draw(view: View): boolean {
    const flood = this.latest();
    if (this.shown?.flood !== flood || this.shown.isDone !== flood.isDone) {
      this.shown = { flood, isDone: flood.isDone };
      this.mark(flood);
      this.placeEnds(flood.draft);
    }
    this.drawMaze(view, 'exit');
    this.drawEnds(view, flood.draft.start, this.exits);
    return false;
  }

  private placeEnds({ tiles, start }: MazeDraft): void {
    this.exits = exitsIn(tiles);
    this.focus = start === NO_CELL ? undefined : this.middleOf(start);
  }

  private mark(flood: Flood): void {
    const { wanted, width } = this;
    const { reached } = flood;
    const add = (cell: Cell, bits: number): void => {
      wanted[cell] = (wanted[cell] as number) | bits;
    };
    wanted.set(flood.draft.tiles);
    if (flood.isDone && flood.exitsReached > 0) {
      flood.traceRoute((cell, previous) => {
        const [first, last] = [Math.min(cell, previous), Math.max(cell, previous)];
        add(last, ON_PATH);
        add(first, ON_PATH | linkBetween(first, last, width));
      });
    } else if (flood.isDone) {
      for (let cell = 0; cell < wanted.length; cell++) if (reached[cell] !== 0) add(cell, VISITED);
    }
    this.marks.setAll(wanted);
    this.marks.setCosts(flood.draft.costs);
  }
}
