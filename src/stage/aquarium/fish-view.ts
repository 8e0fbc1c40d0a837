import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { nextOnLine } from '../../maze/moves.ts';
import { NEMO } from '../../replay/events.ts';
import { firstCells, fishAt, fishCameFrom, isOneMove, wayBack, waypointOf } from '../../replay/readings.ts';
import type { Replayer } from '../../replay/replayer.ts';
import { middleOf, type Pace, pointBetween, Tween } from '../motion.ts';
import type { View } from '../scene.ts';
import { drawArcs, ECHO_LOOK, NEMO_LOOK, type Placement } from './draw-fish.ts';
import { drawFishInKelp, slowedProgress } from './draw-fish-in-kelp.ts';
import { headingOf, slantOf } from './heading.ts';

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
  private readonly placements = new Map<number, Placement>();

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
    return remembered(this.cells, tick, () => fishAt(this.replayer, tick, this.fish));
  }

  private teleports(fromTick: number, toTick: number): boolean {
    const [from, to] = [this.cellAt(fromTick), this.cellAt(toTick)];
    return from !== to && !isOneMove(this.replayer, from, to);
  }

  private placementAt(tick: number): Placement {
    const { replayer } = this;
    const { maze, log } = replayer;
    return remembered(this.placements, tick, () => {
      const [cell, before] = [this.cellAt(tick), this.cellAt(tick - 1)];
      // A fish that is stuck, or waits for its turn, keeps facing the same way.
      const earlier = before === cell ? fishCameFrom(replayer, tick, this.fish) : before;
      const [from, place] = [middleOf(maze.pointOf(earlier)), middleOf(maze.pointOf(cell))];
      return { place, heading: (log.isDiagonal ? slantOf : headingOf)(from, place) };
    });
  }
}

function remembered<T>(known: Map<number, T>, tick: number, find: () => T): T {
  if (known.size > REMEMBERED_TICKS) known.clear();
  if (!known.has(tick)) known.set(tick, find());
  return known.get(tick) as T;
}
