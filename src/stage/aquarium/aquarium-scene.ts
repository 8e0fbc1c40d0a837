import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { CellNumbers } from '../../aquarium/cell-numbers.ts';
import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { cellsAlong } from '../../maze/moves.ts';
import { ECHO, NEMO } from '../../replay/events.ts';
import { firstCells, wayBack } from '../../replay/readings.ts';
import type { Sketch } from '../../searches/guide.ts';
import type { Art } from '../figures.ts';
import { bar, halo, ring } from '../markers.ts';
import { atLeast, Glide, type Pace } from '../motion.ts';
import { CLOSE_UP, MazeScene } from '../reef/reef.ts';
import { ROPE_WIDTH } from '../reef/trail.ts';
import type { View } from '../scene.ts';
import { drawGhost, drawSpeech } from './draw-fish.ts';
import { drawSharks } from './draw-sharks.ts';
import { drawFlags, drawLine, drawScans } from './draw-sketch.ts';
import { numberWaitingCells } from './draw-waiting.ts';
import { type FishMotion, FishOnStage } from './fish-on-stage.ts';
import { NumberLayer } from './number-layer.ts';
import { SearchMarks } from './search-marks.ts';

export interface Marker {
  readonly cell: Cell;
  readonly art: Art;
}

/** What the page lays over a run. The scene asks afresh each frame. */
export interface Overlay {
  /** Cells to point out. */
  markers(): Iterable<Marker>;
  /** A second fish's cell at a tick, if there is one. */
  ghostAt(tick: number): Point | undefined;
  /** Whether to keep secret which waiting cell leaves next. */
  hidesOrder(): boolean;
  cellNumbers?(): CellNumbers;
}

const NO_OVERLAY: Overlay = { markers: () => [], ghostAt: () => undefined, hidesOrder: () => false };
const ROUTE_LIGHTS = 600;
/** Echo's rope is drawn afresh in each frame, so only this much of it. */
const ECHO_ROPE = 200;

/** One run of Nemo's: the reef, the search and the fish. */
export class AquariumScene extends MazeScene {
  focus: Point;
  gloom = 0;
  private readonly aquarium: Aquarium;
  private readonly pace: Pace;
  private readonly overlay: Overlay;
  private readonly searchMarks: SearchMarks;
  private readonly numbers: NumberLayer;
  private readonly nemo: FishOnStage;
  private readonly echo: FishOnStage | undefined;
  /** Line by line, the sharks move only at a tick's end. */
  private readonly sharksGlide = new Glide();
  private sketched: { readonly position: number; readonly sketch: Sketch | undefined } | undefined;

  constructor(aquarium: Aquarium, pace: Pace, overlay = NO_OVERLAY) {
    const { maze, player } = aquarium;
    super(maze);
    this.aquarium = aquarium;
    this.pace = pace;
    this.overlay = overlay;
    this.searchMarks = new SearchMarks(player, this.marks);
    this.numbers = this.layers.addChild(new NumberLayer(aquarium));
    this.nemo = new FishOnStage(player, NEMO);
    this.echo = player.fish.length > 1 ? new FishOnStage(player, ECHO) : undefined;
    this.focus = this.middleOf(maze.start);
  }

  draw(view: View): boolean {
    const { aquarium, pace, nemo, echo, sharksGlide } = this;
    const { player, maze } = aquarium;
    const [motion, echoMotion] = [nemo.motionIn(view, pace), echo?.motionIn(view, pace)];
    const { fromTick, tick, progress } = motion;
    const sharksProgress = sharksGlide.progress(aquarium.wholeTick, pace, view);
    const isFree = player.state === 'FREEDOM';
    const isClose = view.scale >= CLOSE_UP;
    const rope = isFree ? 'exit' : 'backtrack';
    const sketch = this.sketch();

    const knot = isClose ? nemo.ropeKnot(motion) : undefined;
    this.searchMarks.update(knot?.slack ?? 0);
    const isRough = this.drawMaze(view, rope, motion.to.place);
    const hasNumbers = this.numbers.draw(view, this.overlay.cellNumbers?.() ?? 'order');
    if (sketch) drawScans(view, maze, sketch, progress);
    if (echoMotion && isClose && !isFree) this.drawEchoRope(view, echoMotion, hasNumbers ? 0.35 : 1);
    if (knot) drawLine(view, bar(rope, ROPE_WIDTH), this.middleOf(knot.cell), motion.place);
    if (isFree && isClose && !hasNumbers) this.lightRoute(view);
    nemo.drawArcs(view, motion);
    if (echoMotion) echo?.drawArcs(view, echoMotion);

    if (aquarium.isBitten)
      view.figures.place(halo('danger'), motion.to.place, { size: 2.6 * atLeast(20, view), alpha: sharksProgress });
    // The sharks swim under the badges, since the search must stay readable.
    drawSharks(view, this, aquarium, sharksGlide.fromTick, sharksProgress);
    this.drawEnds(view, maze.start, maze.exits);
    if (!this.overlay.hidesOrder() && !aquarium.isOver && !hasNumbers) numberWaitingCells(view, player);
    drawGhost(view, (at) => this.overlay.ghostAt(at), fromTick, tick, progress);
    if (echoMotion) echo?.draw(view, echoMotion);
    this.focus = nemo.draw(view, motion);
    if (sketch) drawFlags(view, maze, sketch);
    this.drawFeelings(view, sharksProgress);
    for (const { cell, art } of this.overlay.markers())
      view.figures.place(art, this.middleOf(cell), { size: atLeast(22, view) });

    this.gloom = player.state === 'STUCK' ? sharksProgress : 0;
    return progress < 1 || sharksProgress < 1 || isRough;
  }

  private sketch(): Sketch | undefined {
    const { playback, player } = this.aquarium;
    if (this.sketched?.position !== player.position)
      this.sketched = { position: player.position, sketch: playback.sketch() };
    return this.sketched.sketch;
  }

  private drawEchoRope(view: View, motion: FishMotion, alpha: number): void {
    const way = firstCells(wayBack(this.aquarium.player, ECHO), ECHO_ROPE).slice(this.echo?.ropeKnot(motion)?.slack);
    let end = motion.place;
    for (const cell of way) {
      drawLine(view, bar('ghost', ROPE_WIDTH), end, this.middleOf(cell), { alpha });
      end = this.middleOf(cell);
    }
  }

  /** Pulses of light run along the route towards the exit. */
  private lightRoute({ figures, time }: View): void {
    const { maze, player } = this.aquarium;
    const route = { cells: () => cellsAlong(maze, wayBack(player).cells()) };
    const lit = firstCells(route, ROUTE_LIGHTS + 1).slice(0, -1);
    for (const [back, cell] of lit.entries()) {
      const pulse = Math.max(0, Math.sin(back * 0.45 + time / 260));
      figures.place(halo('exit'), this.middleOf(cell), { size: 1.1, alpha: 0.25 + 0.45 * pulse });
    }
  }

  private drawFeelings(view: View, progress: number): void {
    const { figures, time } = view;
    const size = atLeast(44, view);
    if (this.aquarium.phase === 'FREEDOM') {
      const spread = (0.5 + time / 1400) % 1;
      figures.place(ring('exit'), this.focus, { size: size * (1 + 1.6 * spread), alpha: 1 - spread });
      drawSpeech(view, this.focus, 'Free!', 'exit', progress);
    } else if (this.aquarium.phase === 'STUCK') drawSpeech(view, this.focus, 'Stuck', 'ink', progress);
    else if (this.aquarium.isBitten) drawSpeech(view, this.focus, 'Ouch!', 'danger', progress);
  }
}
