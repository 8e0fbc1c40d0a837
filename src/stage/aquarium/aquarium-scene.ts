import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { CellNumbers } from '../../aquarium/cell-numbers.ts';
import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { cellsAlong } from '../../maze/moves.ts';
import { ECHO, NEMO } from '../../replay/events.ts';
import { firstCells, wayBack } from '../../replay/readings.ts';
import { bar, halo, ring } from '../markers.ts';
import { CLOSE_UP, MazeScene } from '../maze/maze-scene.ts';
import { PATH_WIDTH } from '../maze/trail.ts';
import { atLeast, type Pace, Tween } from '../motion.ts';
import type { View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';
import { drawFlags, drawLine, drawScans } from './draw-annotations.ts';
import { drawGhost, drawSpeech } from './draw-fish.ts';
import { drawSharks } from './draw-sharks.ts';
import { numberWaitingCells } from './draw-waiting.ts';
import { type FishMotion, FishView } from './fish-view.ts';
import { NumberLayer } from './number-layer.ts';
import { SearchMarks } from './search-marks.ts';

export interface Marker {
  readonly cell: Cell;
  readonly art: Art;
}

/** What the page draws on top of a run. The scene reads it in every frame. */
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
/** Echo's path is drawn again in every frame, so only this many cells of it are drawn. */
const MAX_ECHO_PATH = 200;

/** One run of Nemo's: the reef, the search and the fish. */
export class AquariumScene extends MazeScene {
  focus: Point;
  dimming = 0;
  private readonly searchMarks: SearchMarks;
  private readonly numbers: NumberLayer;
  private readonly nemo: FishView;
  private readonly echo: FishView | undefined;
  /** Line by line, the sharks move only at a tick's end. */
  private readonly sharksTween = new Tween();

  constructor(
    private readonly aquarium: Aquarium,
    private readonly pace: Pace,
    private readonly overlay = NO_OVERLAY,
  ) {
    const { maze, replayer } = aquarium;
    super(maze);
    this.searchMarks = new SearchMarks(replayer, this.marks);
    this.numbers = this.layers.addChild(new NumberLayer(aquarium));
    this.nemo = new FishView(replayer, NEMO);
    this.echo = replayer.fish.length > 1 ? new FishView(replayer, ECHO) : undefined;
    this.focus = this.middleOf(maze.start);
  }

  draw(view: View): boolean {
    const { aquarium, pace, nemo, echo, sharksTween } = this;
    const { replayer, maze, annotations } = aquarium;
    const [motion, echoMotion] = [nemo.motionIn(view, pace), echo?.motionIn(view, pace)];
    const { fromTick, tick, progress } = motion;
    const sharksProgress = sharksTween.progress(aquarium.wholeTick, pace, view);
    const isFree = replayer.state === 'FREEDOM';
    const isClose = view.scale >= CLOSE_UP;
    const path = isFree ? 'exit' : 'backtrack';

    const pathEnd = isClose ? nemo.pathEnd(motion) : undefined;
    this.searchMarks.update(pathEnd?.omitted ?? 0);
    const isRough = this.drawMaze(view, path, motion.to.place);
    const hasNumbers = this.numbers.draw(view, this.overlay.cellNumbers?.() ?? 'order');
    if (annotations) drawScans(view, maze, annotations, progress);
    if (echoMotion && isClose && !isFree) this.drawEchoPath(view, echoMotion, hasNumbers ? 0.35 : 1);
    if (pathEnd) drawLine(view, bar(path, PATH_WIDTH), this.middleOf(pathEnd.cell), motion.place);
    if (isFree && isClose && !hasNumbers) this.lightRoute(view);
    nemo.drawArcs(view, motion);
    if (echoMotion) echo?.drawArcs(view, echoMotion);

    if (aquarium.isBitten)
      view.sprites.place(halo('danger'), motion.to.place, { size: 2.6 * atLeast(20, view), alpha: sharksProgress });
    // The sharks swim under the badges, since the search must stay readable.
    drawSharks(view, this, aquarium, sharksTween.fromTick, sharksProgress);
    this.drawEnds(view, maze.start, maze.exits);
    if (!this.overlay.hidesOrder() && !aquarium.isOver && !hasNumbers) numberWaitingCells(view, replayer);
    drawGhost(view, (at) => this.overlay.ghostAt(at), fromTick, tick, progress);
    if (echoMotion) echo?.draw(view, echoMotion);
    this.focus = nemo.draw(view, motion);
    if (annotations) drawFlags(view, maze, annotations);
    this.drawReaction(view, sharksProgress);
    for (const { cell, art } of this.overlay.markers())
      view.sprites.place(art, this.middleOf(cell), { size: atLeast(22, view) });

    this.dimming = replayer.state === 'STUCK' ? sharksProgress : 0;
    return progress < 1 || sharksProgress < 1 || isRough;
  }

  private drawEchoPath(view: View, motion: FishMotion, alpha: number): void {
    const way = firstCells(wayBack(this.aquarium.replayer, ECHO), MAX_ECHO_PATH).slice(
      this.echo?.pathEnd(motion)?.omitted,
    );
    let end = motion.place;
    for (const cell of way) {
      drawLine(view, bar('ghost', PATH_WIDTH), end, this.middleOf(cell), { alpha });
      end = this.middleOf(cell);
    }
  }

  /** Pulses of light run along the route toward the exit. */
  private lightRoute({ sprites, time }: View): void {
    const { maze, replayer } = this.aquarium;
    const route = { cells: () => cellsAlong(maze, wayBack(replayer).cells()) };
    const lit = firstCells(route, ROUTE_LIGHTS + 1).slice(0, -1);
    for (const [back, cell] of lit.entries()) {
      const pulse = Math.max(0, Math.sin(back * 0.45 + time / 260));
      sprites.place(halo('exit'), this.middleOf(cell), { size: 1.1, alpha: 0.25 + 0.45 * pulse });
    }
  }

  private drawReaction(view: View, progress: number): void {
    const { sprites, time } = view;
    const size = atLeast(44, view);
    if (this.aquarium.phase === 'FREEDOM') {
      const spread = (0.5 + time / 1400) % 1;
      sprites.place(ring('exit'), this.focus, { size: size * (1 + 1.6 * spread), alpha: 1 - spread });
      drawSpeech(view, this.focus, 'Free!', 'exit', progress);
    } else if (this.aquarium.phase === 'STUCK') drawSpeech(view, this.focus, 'Stuck', 'ink', progress);
    else if (this.aquarium.isBitten) drawSpeech(view, this.focus, 'Ouch!', 'danger', progress);
  }
}
