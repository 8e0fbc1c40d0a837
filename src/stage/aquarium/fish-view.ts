import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { nextOnLine } from '../../maze/moves.ts';
import { NEMO } from '../../replay/events.ts';
import { firstCells, fishAt, isOneMove, wayBack, waypointOf } from '../../replay/readings.ts';
import type { Replayer } from '../../replay/replayer.ts';
import { middleOf, type Pace, pointBetween, Tween } from '../motion.ts';
import type { View } from '../scene.ts';
import { drawArcs, ECHO_LOOK, NEMO_LOOK, type Placement } from './draw-fish.ts';
import { drawFishInKelp, slowedProgress } from './draw-fish-in-kelp.ts';
import { type Heading, headingOf, slantOf } from './heading.ts';

const REMEMBERED_TICKS = 16;

/** A fish's movement, as it stands in one frame. */
export interface FishMotion {
  readonly fromTick: number;
  readonly tick: number;
  readonly progress: number;
  readonly from: Placement;
  readonly to: Placement;
  readonly isTeleport: boolean;
  /** Where the path ends. */
  readonly place: Point;
}

/** One fish of a run, gliding from tick to tick. */
export class FishView {
  private readonly tween = new Tween();
  /**
   * Its cell at the last few ticks. Finding one means reading through ticks, and a tick may be as long as the route.
   */
  private readonly cells = new Map<number, Cell>();
  /** A fish that waits for its turn keeps facing the same way. */
  private restingHeading: Heading | undefined;

  constructor(
    private readonly replayer: Replayer,
    private readonly fish: number,
  ) {}

  private get cell(): Cell {
    return this.replayer.fish[this.fish] as Cell;
  }

  motionIn(view: View, pace: Pace): FishMotion {
    const { replayer, tween } = this;
    // Line by line, he moves part-way through a tick.
    const tick = this.cell === this.cellAt(replayer.tick) ? replayer.tick : replayer.tick - 1;
    const progress = slowedProgress(tween.progress(tick, pace, view), replayer.maze.costOf(this.cell));
    const { fromTick } = tween;
    const [from, to] = [this.placementAt(fromTick), this.placementAt(tick)];
    const isTeleport = this.teleports(fromTick, tick);
    this.restingHeading = to.heading;
    const place = isTeleport ? to.place : pointBetween(from.place, to.place, progress);
    return { fromTick, tick, progress, from, to, isTeleport, place };
  }

  drawArcs(view: View, { fromTick, tick, progress }: FishMotion): void {
    const placeAt = (at: number): Point => this.placementAt(at).place;
    drawArcs(view, placeAt, tick, fromTick < tick ? progress : 1, (at) => this.teleports(at - 1, at));
  }

  /** Returns where it is. */
  draw(view: View, { from, to, progress, isTeleport }: FishMotion): Point {
    const look = this.fish === NEMO ? NEMO_LOOK : ECHO_LOOK;
    return drawFishInKelp(this.replayer.maze.costOf(this.cell), view, look, from, to, progress, isTeleport);
  }

  /**
   * The last cell of the painted path, and how many cells after it are omitted. A line joins it to the moving fish.
   * Undefined while he is off the path, as he is between a pop of backtrack and his move.
   */
  pathEnd({ fromTick, progress }: FishMotion): { cell: Cell; omitted: number } | undefined {
    const { replayer, cell } = this;
    const [top, below] = firstCells(wayBack(replayer, this.fish), 2);
    if (top === undefined || top !== waypointOf(replayer, this.fish)) return undefined;
    if (top !== cell || below === undefined) return { cell: top, omitted: 0 };
    const from = progress < 1 ? this.cellAt(fromTick) : cell;
    const comesFromElsewhere = from !== nextOnLine(replayer.maze, top, below) && isOneMove(replayer, from, top);
    return comesFromElsewhere ? { cell: top, omitted: 0 } : { cell: below, omitted: 1 };
  }

  private cellAt(tick: number): Cell {
    const { cells } = this;
    if (cells.size > REMEMBERED_TICKS) cells.clear();
    if (!cells.has(tick)) cells.set(tick, fishAt(this.replayer, tick, this.fish));
    return cells.get(tick) as Cell;
  }

  private teleports(fromTick: number, toTick: number): boolean {
    const [from, to] = [this.cellAt(fromTick), this.cellAt(toTick)];
    return from !== to && !isOneMove(this.replayer, from, to);
  }

  private placementAt(tick: number): Placement {
    const { maze, log } = this.replayer;
    const [cell, before] = [this.cellAt(tick), this.cellAt(tick - 1)];
    // A STUCK tick has no move of its own to take the heading from.
    const earlier = before === cell ? this.cellAt(tick - 2) : before;
    const [from, place] = [middleOf(maze.pointOf(earlier)), middleOf(maze.pointOf(cell))];
    const kept = earlier === cell && tick > 2 ? this.restingHeading : undefined;
    return { place, heading: kept ?? (log.isDiagonal ? slantOf : headingOf)(from, place) };
  }
}
