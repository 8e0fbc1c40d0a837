import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import type { Replayer } from '../../replay/replayer.ts';
import { linkBetween, ON_PATH, VISITED, WAITING } from '../maze/marks.ts';
import { MazeScene } from '../maze/maze-scene.ts';
import { atLeast, middleOf, type Pace, Tween } from '../motion.ts';
import type { ColorName } from '../palette.ts';
import type { View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';
import { drawArcs, drawFish, drawGhost, drawSpeech, NEMO_LOOK, type Placement } from './draw-fish.ts';
import { numberWaitingCells } from './draw-waiting.ts';
import { headingOf } from './heading.ts';

/** In cells. Any farther out, a fish would be off the screen. */
const OVERHANG = 0.6;

/** What the page draws on top of a student's run. The scene reads it in every frame. */
export interface StudentOverlay {
  /** How far the right Nemo has got, and where he is then or at any other such count. */
  ghostTick(): number;
  ghostAt(tick: number): Point;
  marks(): Iterable<{ readonly point: Point; readonly art: Art }>;
  /** What the student's Nemo says, if anything. */
  remark(): readonly [string, ColorName] | undefined;
}

/** A student's run, which may break any rule: Nemo may leave the map, and a structure may hold any points at all. */
export class StudentScene extends MazeScene {
  focus: Point;
  /** Nemo's start, and then each of his moves, with how many events it takes to get him there. */
  private readonly moves: { readonly position: number; readonly cell: Cell }[];
  private readonly tweens = { nemo: new Tween(), ghost: new Tween() };
  private drawn = { position: -1, move: 0 };

  constructor(
    private readonly replayer: Replayer,
    private readonly pace: Pace,
    private readonly overlay: StudentOverlay,
  ) {
    super(replayer.maze);
    const { maze, log } = replayer;
    this.focus = this.middleOf(maze.start);
    this.moves = [{ position: 0, cell: maze.start }];
    for (let at = 0; at < log.length; at++) {
      const isMove = log.operationAt(at).kind === 'move' && log.valueAt(at) !== this.moves.at(-1)?.cell;
      if (isMove) this.moves.push({ position: at + 1, cell: log.valueAt(at) });
    }
  }

  draw(view: View): boolean {
    const { replayer, tweens, overlay, pace } = this;
    if (replayer.position !== this.drawn.position) this.markCells();
    const [{ move }, ghostTick] = [this.drawn, overlay.ghostTick()];
    const progress = tweens.nemo.progress(move, pace, view);
    const ghostProgress = tweens.ghost.progress(ghostTick, pace, view);
    const [from, to] = [this.placementAt(tweens.nemo.fromTick), this.placementAt(move)];

    const isRough = this.drawMaze(view, replayer.state === 'FREEDOM' ? 'exit' : 'backtrack', to.place);
    drawArcs(view, (at) => this.placementAt(at).place, move, tweens.nemo.fromTick < move ? progress : 1);
    this.drawEnds(view, replayer.maze.start, replayer.maze.exits);
    numberWaitingCells(view, replayer);
    drawGhost(view, (tick) => overlay.ghostAt(tick), tweens.ghost.fromTick, ghostTick, ghostProgress);
    this.focus = drawFish(view, NEMO_LOOK, from, to, progress);
    for (const { point, art } of overlay.marks())
      view.sprites.place(art, this.placeOf(point), { size: atLeast(22, view) });
    const remark = overlay.remark();
    if (remark) drawSpeech(view, this.focus, ...remark, progress);
    return progress < 1 || ghostProgress < 1 || isRough;
  }

  /** A point off the map is drawn on its edge. */
  private placeOf({ x, y }: Point): Point {
    const within = (at: number, size: number): number => Math.max(-OVERHANG, Math.min(size - 1 + OVERHANG, at));
    return middleOf({ x: within(x, this.width), y: within(y, this.height) });
  }

  private placementAt(move: number): Placement {
    const [before, place] = [Math.max(0, move - 1), move].map((at) =>
      this.placeOf(this.replayer.log.pointOf(this.moves[at]?.cell ?? this.replayer.maze.start)),
    ) as [Point, Point];
    return { place, heading: headingOf(before, place) };
  }

  /** These mazes are small, so every mark is worked out again. */
  private markCells(): void {
    const { maze, position, frontier, backtrack } = this.replayer;
    const marks = maze.tiles.slice();
    const mark = (cell: Cell, bits: number): void => {
      if (cell < maze.cellCount && maze.isOpen(cell)) marks[cell] = (marks[cell] as number) | bits;
    };
    const made = this.moves.filter((move) => move.position <= position);
    for (const { cell } of made) mark(cell, VISITED);
    for (const cell of frontier?.cells() ?? []) mark(cell, WAITING);
    let above: Cell | undefined;
    for (const cell of backtrack?.cells() ?? []) {
      mark(cell, ON_PATH);
      const [first, last] = [Math.min(cell, above ?? cell), Math.max(cell, above ?? cell)];
      if (last < maze.cellCount && maze.distance(first, last) === 1) mark(first, linkBetween(first, last, maze.width));
      above = cell;
    }
    this.marks.setAll(marks);
    this.drawn = { position, move: made.length - 1 };
  }
}
