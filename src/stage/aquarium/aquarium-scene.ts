import type { Container } from 'pixi.js';
import type { Aquarium } from '../../aquarium/aquarium.ts';
import { WallFollower } from '../../aquarium/travel/wall-follower.ts';
import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import type { Art } from '../figures.ts';
import { badge, bar, halo, ring, speech } from '../markers.ts';
import { atLeast, Glide, middleOf, type Pace, pointBetween } from '../motion.ts';
import { CLOSE_UP, Reef } from '../reef/reef.ts';
import { ROPE_WIDTH, type RopeColour } from '../reef/trail.ts';
import type { Scene, View } from '../scene.ts';
import { drawArc, drawFish, fishSize, isJump, type Look, type Stance } from './draw-fish.ts';
import { drawSharks } from './draw-sharks.ts';
import { CLOWNFISH, GHOST_FISH } from './fish-art.ts';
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
const NEMO: Look = { pictures: CLOWNFISH, colour: 'backtrack', alpha: 1 };
const GHOST: Look = { pictures: GHOST_FISH, colour: 'ghost', alpha: 0.8 };
const NUMBERED_CELLS = 20;
const NUMBERS_FROM_SCALE = 20;
/** A teleport's arc lingers for this many ticks. */
const ARC_TICKS = 3;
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
  private readonly glide = new Glide();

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
    this.searchMarks = new SearchMarks(aquarium.explorer, this.reef.marks);
    this.focus = this.reef.middleOf(maze.start);
  }

  draw(view: View): boolean {
    const { aquarium, reef, pace } = this;
    const { tick, explorer, maze } = aquarium;
    const progress = this.glide.progress(tick, pace, view);
    const { fromTick } = this.glide;
    // A tick that is held before Nemo's move still shows him where the one before left him.
    const nemoTick = explorer.nemo === explorer.history.cellAt(tick) ? tick : tick - 1;
    const [from, to] = [this.stanceAt(fromTick), this.stanceAt(nemoTick)];
    const isFree = explorer.state === 'FREEDOM';
    const rope = isFree ? 'exit' : 'backtrack';
    const swimming = isJump(from.place, to.place) ? to.place : pointBetween(from.place, to.place, progress);

    const ropeEnd = this.ropeEnd(progress < 1 ? explorer.history.cellAt(fromTick) : explorer.nemo);
    this.searchMarks.update(ropeEnd);
    const isRough = reef.draw(view, rope, to.place);
    if (view.scale >= CLOSE_UP) drawRope(view, reef.middleOf(ropeEnd), swimming, rope);
    if (isFree && view.scale >= CLOSE_UP) this.lightRoute(view);
    this.drawArcs(view, nemoTick, fromTick < tick ? progress : 1);

    if (aquarium.isBitten)
      view.figures.place(halo('danger'), to.place, { size: 2.6 * atLeast(20, view), alpha: progress });
    // The sharks swim under the badges, since the search must stay readable.
    drawSharks(view, reef, aquarium, fromTick, progress);
    reef.drawEnds(view, maze.start, maze.exits);
    if (!this.overlay.hidesOrder() && !aquarium.isOver) this.numberWaitingCells(view);
    this.drawGhost(view, fromTick, progress);
    this.focus = drawFish(view, NEMO, from, to, progress);
    this.drawFeelings(view, progress);
    for (const { cell, art } of this.overlay.markers())
      view.figures.place(art, reef.middleOf(cell), { size: atLeast(22, view) });

    this.gloom = explorer.state === 'STUCK' ? progress : 0;
    return progress < 1 || isRough;
  }

  private stanceAt(tick: number): Stance {
    const { history } = this.aquarium.explorer;
    const place = this.reef.middleOf(history.cellAt(tick));
    // A STUCK tick has no move of its own to take the heading from.
    const earlier = Math.max(0, tick - (history.stateAt(tick) === 'STUCK' ? 2 : 1));
    return { place, heading: headingOf(this.reef.middleOf(history.cellAt(earlier)), place) };
  }

  /** The painted rope stops a cell short of Nemo, and a loose end follows him as he glides from `from`. */
  private ropeEnd(from: Cell): Cell {
    const { nemo, tree, maze } = this.aquarium.explorer;
    const isClimbing = from !== nemo && from !== maze.start && tree.parentOf(from) === nemo;
    const roundsALoop = from !== nemo && tree.parentOf(nemo) !== from && maze.distance(from, nemo) === 1;
    return nemo === maze.start || isClimbing || roundsALoop ? nemo : tree.parentOf(nemo);
  }

  /** Pulses of light run along the route towards the exit. */
  private lightRoute({ figures, time }: View): void {
    const { nemo, tree } = this.aquarium.explorer;
    const lights = Math.min(ROUTE_LIGHTS, tree.depthOf(nemo));
    for (let back = 0, cell = nemo; back < lights; back++, cell = tree.parentOf(cell)) {
      const pulse = Math.max(0, Math.sin(back * 0.45 + time / 260));
      figures.place(halo('exit'), this.reef.middleOf(cell), { size: 1.1, alpha: 0.25 + 0.45 * pulse });
    }
  }

  private numberWaitingCells(view: View): void {
    const { brain } = this.aquarium.explorer;
    if (brain instanceof WallFollower) return;
    let rank = 0;
    for (const { cell, isStale } of brain.entries()) {
      if (isStale) continue;
      if (++rank > (view.scale >= NUMBERS_FROM_SCALE ? NUMBERED_CELLS : 1)) return;
      view.figures.place(badge(String(rank), 'brain', rank === 1), this.reef.middleOf(cell), {
        size: atLeast(14, view),
      });
    }
  }

  private drawArcs(view: View, tick: number, progress: number): void {
    for (let age = 0; age < Math.min(ARC_TICKS, tick); age++) {
      const [from, to] = [this.stanceAt(tick - age - 1).place, this.stanceAt(tick - age).place];
      const alpha = age === 0 ? 1 : (0.6 * (ARC_TICKS - age - progress + 1)) / ARC_TICKS / age;
      if (isJump(from, to)) drawArc(view, from, to, age === 0 ? progress : 1, alpha);
    }
  }

  private drawGhost(view: View, fromTick: number, progress: number): void {
    const stanceAt = (tick: number): Stance | undefined => {
      const cell = this.overlay.ghostAt(tick);
      if (cell === undefined) return undefined;
      const { x, y } = middleOf(cell);
      // A little off the middle, so that both fish show while they agree.
      const place = { x: x - 0.25, y: y - 0.25 };
      return { place, heading: headingOf(this.overlay.ghostAt(Math.max(0, tick - 1)) ?? cell, cell) };
    };
    const to = stanceAt(this.aquarium.tick);
    if (to) drawFish(view, GHOST, stanceAt(fromTick) ?? to, to, progress);
  }

  private drawFeelings(view: View, progress: number): void {
    const { figures, time } = view;
    const size = atLeast(44, view);
    const above = { x: this.focus.x, y: this.focus.y - 0.36 * fishSize(view) };
    const pose = { size, alpha: 2 * progress - 1 };
    if (this.aquarium.phase === 'FREEDOM') {
      const spread = (0.5 + time / 1400) % 1;
      figures.place(ring('exit'), this.focus, { size: size * (1 + 1.6 * spread), alpha: 1 - spread });
      figures.place(speech('Free!', 'exit'), above, pose);
    } else if (this.aquarium.phase === 'STUCK') figures.place(speech('Stuck', 'ink'), above, pose);
    else if (this.aquarium.isBitten) figures.place(speech('Ouch!', 'danger'), above, pose);
  }
}

function drawRope({ figures }: View, from: Point, to: Point, colour: RopeColour): void {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const pose = { stretch: Math.hypot(across, down), angle: Math.atan2(down, across) };
  figures.place(bar(colour, ROPE_WIDTH), pointBetween(from, to, 0.5), pose);
}
