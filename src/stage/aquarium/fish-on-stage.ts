import type { Point } from '../../grid/point.ts';
import type { Cell } from '../../maze/maze.ts';
import { nextOnLine } from '../../maze/moves.ts';
import { NEMO } from '../../replay/events.ts';
import type { Player } from '../../replay/player.ts';
import { firstCells, fishAt, isOneMove, knotOf, wayBack } from '../../replay/readings.ts';
import { Glide, middleOf, type Pace, pointBetween } from '../motion.ts';
import type { View } from '../scene.ts';
import { drawArcs, ECHO_LOOK, NEMO_LOOK, type Stance } from './draw-fish.ts';
import { drawLabouringFish, laboured } from './draw-labour.ts';
import { type Heading, headingOf, slantOf } from './swimmer.ts';

const REMEMBERED_TICKS = 16;

/** A fish's movement, as it stands in one frame. */
export interface FishMotion {
  readonly fromTick: number;
  readonly tick: number;
  readonly progress: number;
  readonly from: Stance;
  readonly to: Stance;
  readonly isTeleport: boolean;
  /** Where the rope ends. */
  readonly place: Point;
}

/** One fish of a run, gliding from tick to tick. */
export class FishOnStage {
  private readonly player: Player;
  private readonly fish: number;
  private readonly glide = new Glide();
  /** Its cell at the last few ticks. Finding one means reading through ticks, and a tick may be as long as the route. */
  private readonly cells = new Map<number, Cell>();
  /** A fish that waits for its turn keeps facing the same way. */
  private restingHeading: Heading | undefined;

  constructor(player: Player, fish: number) {
    this.player = player;
    this.fish = fish;
  }

  private get cell(): Cell {
    return this.player.fish[this.fish] as Cell;
  }

  motionIn(view: View, pace: Pace): FishMotion {
    const { player, glide } = this;
    // Line by line, he moves part-way through a tick.
    const tick = this.cell === this.cellAt(player.tick) ? player.tick : player.tick - 1;
    const progress = laboured(glide.progress(tick, pace, view), player.maze.costOf(this.cell));
    const { fromTick } = glide;
    const [from, to] = [this.stanceAt(fromTick), this.stanceAt(tick)];
    const isTeleport = this.teleports(fromTick, tick);
    this.restingHeading = to.heading;
    const place = isTeleport ? to.place : pointBetween(from.place, to.place, progress);
    return { fromTick, tick, progress, from, to, isTeleport, place };
  }

  drawArcs(view: View, { fromTick, tick, progress }: FishMotion): void {
    const placeAt = (at: number): Point => this.stanceAt(at).place;
    drawArcs(view, placeAt, tick, fromTick < tick ? progress : 1, (at) => this.teleports(at - 1, at));
  }

  /** Returns where it is. */
  draw(view: View, { from, to, progress, isTeleport }: FishMotion): Point {
    const look = this.fish === NEMO ? NEMO_LOOK : ECHO_LOOK;
    return drawLabouringFish(this.player.maze.costOf(this.cell), view, look, from, to, progress, isTeleport);
  }

  /**
   * The painted rope stops at this cell, so many short of the way's end, and a loose end follows the gliding fish.
   * Undefined while he is off the rope, as he is between a pop of backtrack and his move.
   */
  ropeKnot({ fromTick, progress }: FishMotion): { cell: Cell; slack: number } | undefined {
    const { player, cell } = this;
    const [top, below] = firstCells(wayBack(player, this.fish), 2);
    if (top === undefined || top !== knotOf(player, this.fish)) return undefined;
    if (top !== cell || below === undefined) return { cell: top, slack: 0 };
    const from = progress < 1 ? this.cellAt(fromTick) : cell;
    const comesFromElsewhere = from !== nextOnLine(player.maze, top, below) && isOneMove(player, from, top);
    return comesFromElsewhere ? { cell: top, slack: 0 } : { cell: below, slack: 1 };
  }

  private cellAt(tick: number): Cell {
    const { cells } = this;
    if (cells.size > REMEMBERED_TICKS) cells.clear();
    if (!cells.has(tick)) cells.set(tick, fishAt(this.player, tick, this.fish));
    return cells.get(tick) as Cell;
  }

  private teleports(fromTick: number, toTick: number): boolean {
    const [from, to] = [this.cellAt(fromTick), this.cellAt(toTick)];
    return from !== to && !isOneMove(this.player, from, to);
  }

  private stanceAt(tick: number): Stance {
    const { maze, log } = this.player;
    const [cell, before] = [this.cellAt(tick), this.cellAt(tick - 1)];
    // A STUCK tick has no move of its own to take the heading from.
    const earlier = before === cell ? this.cellAt(tick - 2) : before;
    const [from, place] = [middleOf(maze.pointOf(earlier)), middleOf(maze.pointOf(cell))];
    const kept = earlier === cell && tick > 2 ? this.restingHeading : undefined;
    return { place, heading: kept ?? (log.isDiagonal ? slantOf : headingOf)(from, place) };
  }
}
