import { Container } from 'pixi.js';
import type { Point } from '../../grid/point.ts';
import { type Cell, EXIT, type MazeDraft, NO_CELL } from '../../maze/maze.ts';
import { badge, halo } from '../markers.ts';
import { atLeast } from '../motion.ts';
import type { Scene, View } from '../scene.ts';
import { ViewportLayer } from '../viewport-layer.ts';
import { paintCoral } from './coral.ts';
import { KelpBed } from './kelp-bed.ts';
import { Marks } from './marks.ts';
import { Minimap } from './minimap.ts';
import { Overview } from './overview.ts';
import { type PathColor, Trail } from './trail.ts';

/** In CSS pixels a cell: from here on the maze is coral, and below it a pixel map. */
export const CLOSE_UP = 11;
/** Below this, polyps and plants would only be noise. */
const FINE_DETAIL = 20;
/** Above this repaint rate, the coral is painted without its details. */
const MAX_REPAINT_RATE = 4;
/** From afar, more exits than this are left to the pixel map. */
const MAX_EXIT_BADGES = 400;

const START_BADGE = badge('S', 'backtrack', true);
const EXIT_BADGE = badge('E', 'exit', true);
const EXIT_HALO = halo('exit');

/** A maze and the marks on it, at whatever detail the zoom calls for. Change `marks`, and the next frame shows it. */
export abstract class MazeScene implements Scene {
  readonly width: number;
  readonly height: number;
  readonly inset: HTMLElement;
  readonly layers = new Container();
  protected readonly marks: Marks;
  private readonly minimap: Minimap;
  private readonly overview: Overview;
  private readonly kelp: KelpBed;
  private readonly trail: Trail;
  private readonly coral: ViewportLayer;
  private path: PathColor = 'backtrack';
  /** Rises in each frame where following the fish repaints the coral, and falls in the others. */
  private repaintRate = 0;
  private isLowDetail = false;

  constructor(maze: MazeDraft) {
    [this.width, this.height] = [maze.width, maze.height];
    this.marks = new Marks(maze);
    this.kelp = this.layers.addChild(new KelpBed(this.marks));
    this.minimap = new Minimap(this.marks);
    this.inset = this.minimap.element;
    this.overview = this.layers.addChild(new Overview(this.marks));
    this.trail = this.layers.addChild(new Trail(this.marks));
    this.coral = this.layers.addChild(new ViewportLayer(maze.width, maze.height));
  }

  abstract draw(view: View): boolean;

  /** `pin` is a place to point out on the minimap. Returns true while the coral is only roughly painted. */
  protected drawMaze(view: View, path: PathColor, pin?: Point): boolean {
    const { marks, overview, kelp, trail, coral, minimap } = this;
    const isClose = view.scale >= CLOSE_UP;
    if (path !== this.path) for (const layer of [overview, trail, minimap]) layer.invalidate();
    if (marks.terrainChanged) for (const layer of [coral, kelp]) layer.invalidate();
    this.path = path;

    overview.visible = !isClose;
    trail.visible = isClose;
    coral.visible = isClose;
    kelp.visible = isClose && marks.costs !== undefined;
    if (kelp.visible) kelp.draw(view);
    // The hidden layer misses this frame's changes, so it starts afresh when it is next shown.
    (isClose ? overview : trail).invalidate();
    (isClose ? trail : overview).draw(view, path);
    if (isClose) this.drawCoral(view);
    minimap.draw(view, path, pin);
    marks.clearChanges();
    return isClose && this.isLowDetail;
  }

  middleOf(cell: Cell): Point {
    return { x: (cell % this.width) + 0.5, y: Math.floor(cell / this.width) + 0.5 };
  }

  drawEnds(view: View, start: Cell, exits: readonly Cell[]): void {
    const { sprites, time } = view;
    const size = atLeast(exits.length > 8 ? 12 : 22, view);
    for (const exit of exits.length > MAX_EXIT_BADGES ? this.exitsInView(view) : exits) {
      sprites.place(EXIT_HALO, this.middleOf(exit), { size: size * (1.5 + 0.15 * Math.sin(time / 500)) });
      sprites.place(EXIT_BADGE, this.middleOf(exit), { size });
    }
    if (start !== NO_CELL) sprites.place(START_BADGE, this.middleOf(start), { size: atLeast(22, view) * 0.9 });
  }

  /** A camera that follows a fast fish repaints the coral in every frame, and its details could not be seen anyway. */
  private drawCoral(view: View): void {
    const { coral, marks } = this;
    if (this.isLowDetail && this.repaintRate === 0) {
      this.isLowDetail = false;
      coral.invalidate();
    }
    const isFine = view.scale >= FINE_DETAIL && !this.isLowDetail;
    const painted = coral.paintIfStale(view, (context, area) => {
      paintCoral(context, area, marks, view.palette, isFine);
      if (!this.isLowDetail) this.kelp.paintCosts(context, area, view);
    });
    // A following camera draws twice in a frame, and only the second time needs new coral.
    this.repaintRate = Math.max(
      0,
      Math.min(2 * MAX_REPAINT_RATE, this.repaintRate + (painted && view.camera.isFollowing ? 2 : -1)),
    );
    this.isLowDetail ||= this.repaintRate > MAX_REPAINT_RATE;
  }

  private exitsInView({ area, scale }: View): Cell[] {
    const exits: Cell[] = [];
    for (let y = Math.floor(area.top); scale >= CLOSE_UP && y < area.bottom; y++) {
      for (let x = Math.floor(area.left); x < area.right; x++) {
        if (this.marks.at(x, y) & EXIT) exits.push(y * this.width + x);
      }
    }
    return exits;
  }
}
