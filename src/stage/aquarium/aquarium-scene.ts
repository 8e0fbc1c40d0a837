import type { Container } from 'pixi.js';
import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { firstCells, fishAt, wayBack } from '../../replay/readings.ts';
import type { Art } from '../figures.ts';
import { bar, halo, ring } from '../markers.ts';
import { atLeast, Glide, type Pace, pointBetween } from '../motion.ts';
import { CLOSE_UP, Reef } from '../reef/reef.ts';
import { ROPE_WIDTH, type RopeColour } from '../reef/trail.ts';
import type { Scene, View } from '../scene.ts';
import { drawArcs, drawGhost, drawSpeech, isJump, NEMO_LOOK, type Stance } from './draw-fish.ts';
import { drawLabouringFish, laboured } from './draw-labour.ts';
import { drawSharks } from './draw-sharks.ts';
import { numberWaitingCells } from './draw-waiting.ts';
import { SearchMarks } from './search-marks.ts';
import { headingOf } from './swimmer.ts';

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
}

const NO_OVERLAY: Overlay = { markers: () => [], ghostAt: () => undefined, hidesOrder: () => false };
const ROUTE_LIGHTS = 600;

/** One run of Nemo's: the reef, the search and the fish. */
export class AquariumScene implements Scene {
  readonly width: number;
  readonly height: number;
  readonly layers: Container;
  readonly inset: HTMLElement;
  focus: Point;
  gloom = 0;
  private readonly aquarium: Aquarium;
  private readonly pace: Pace;
  private readonly overlay: Overlay;
  private readonly reef: Reef;
  private readonly searchMarks: SearchMarks;
  /** Line by line, Nemo moves part-way through a tick and the sharks at its end. */
  private readonly glides = { nemo: new Glide(), sharks: new Glide() };

  constructor(aquarium: Aquarium, pace: Pace, overlay = NO_OVERLAY) {
    const { maze } = aquarium;
    this.aquarium = aquarium;
    this.pace = pace;
    this.overlay = overlay;
    this.width = maze.width;
    this.height = maze.height;
    this.reef = new Reef(maze);
    this.layers = this.reef.layers;
    this.inset = this.reef.minimap.element;
    this.searchMarks = new SearchMarks(aquarium.player, this.reef.marks);
    this.focus = this.reef.middleOf(maze.start);
  }

  draw(view: View): boolean {
    const { aquarium, reef, pace } = this;
    const { tick, player, maze } = aquarium;
    const nemoTick = player.nemo === fishAt(player, tick) ? tick : tick - 1;
    const progress = laboured(this.glides.nemo.progress(nemoTick, pace, view), maze.costOf(player.nemo));
    const sharksProgress = this.glides.sharks.progress(aquarium.wholeTick, pace, view);
    const { fromTick } = this.glides.nemo;
    const [from, to] = [this.stanceAt(fromTick), this.stanceAt(nemoTick)];
    const isFree = player.state === 'FREEDOM';
    const rope = isFree ? 'exit' : 'backtrack';
    const swimming = isJump(from.place, to.place) ? to.place : pointBetween(from.place, to.place, progress);

    const knot = this.ropeKnot(progress < 1 ? fishAt(player, fromTick) : player.nemo);
    this.searchMarks.update(knot === undefined || knot === player.nemo ? 0 : 1);
    const isRough = reef.draw(view, rope, to.place);
    if (knot !== undefined && view.scale >= CLOSE_UP) drawRope(view, reef.middleOf(knot), swimming, rope);
    if (isFree && view.scale >= CLOSE_UP) this.lightRoute(view);
    drawArcs(view, (at) => this.stanceAt(at).place, nemoTick, fromTick < nemoTick ? progress : 1);

    if (aquarium.isBitten)
      view.figures.place(halo('danger'), to.place, { size: 2.6 * atLeast(20, view), alpha: sharksProgress });
    // The sharks swim under the badges, since the search must stay readable.
    drawSharks(view, reef, aquarium, this.glides.sharks.fromTick, sharksProgress);
    reef.drawEnds(view, maze.start, maze.exits);
    if (!this.overlay.hidesOrder() && !aquarium.isOver) numberWaitingCells(view, player);
    drawGhost(view, (at) => this.overlay.ghostAt(at), fromTick, nemoTick, progress);
    this.focus = drawLabouringFish(maze.costOf(player.nemo), view, NEMO_LOOK, from, to, progress);
    this.drawFeelings(view, sharksProgress);
    for (const { cell, art } of this.overlay.markers())
      view.figures.place(art, reef.middleOf(cell), { size: atLeast(22, view) });

    this.gloom = player.state === 'STUCK' ? sharksProgress : 0;
    return progress < 1 || sharksProgress < 1 || isRough;
  }

  private stanceAt(tick: number): Stance {
    const { player } = this.aquarium;
    const [cell, before] = [fishAt(player, tick), fishAt(player, tick - 1)];
    // A STUCK tick has no move of its own to take the heading from.
    const earlier = before === cell ? fishAt(player, tick - 2) : before;
    const place = this.reef.middleOf(cell);
    return { place, heading: headingOf(this.reef.middleOf(earlier), place) };
  }

  /**
   * The painted rope stops at this cell, and a loose end follows Nemo as he glides from `from`.
   * Undefined while he is off the rope, as he is between a pop of backtrack and his move.
   */
  private ropeKnot(from: Cell): Cell | undefined {
    const { player, maze } = this.aquarium;
    const [top, below] = firstCells(wayBack(player), 2);
    if (top !== player.nemo) return undefined;
    const comesFromElsewhere = from !== below && maze.distance(from, top) === 1;
    return below === undefined || comesFromElsewhere ? top : below;
  }

  /** Pulses of light run along the route towards the exit. */
  private lightRoute({ figures, time }: View): void {
    const lit = firstCells(wayBack(this.aquarium.player), ROUTE_LIGHTS + 1).slice(0, -1);
    for (const [back, cell] of lit.entries()) {
      const pulse = Math.max(0, Math.sin(back * 0.45 + time / 260));
      figures.place(halo('exit'), this.reef.middleOf(cell), { size: 1.1, alpha: 0.25 + 0.45 * pulse });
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

function drawRope({ figures }: View, from: Point, to: Point, colour: RopeColour): void {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const pose = { stretch: Math.hypot(across, down), angle: Math.atan2(down, across) };
  figures.place(bar(colour, ROPE_WIDTH), pointBetween(from, to, 0.5), pose);
}
