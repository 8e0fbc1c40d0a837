import { Container } from 'pixi.js';
import { type Direction, EAST, NORTH, SOUTH } from '../../grid/direction.ts';
import type { Point } from '../../grid/point.ts';
import type { RecordingMachine } from '../../robots/machine/recording-machine.ts';
import type { TrailIndex } from '../../robots/machine/trail-index.ts';
import type { Goal } from '../../robots/world/goal.ts';
import { type Robot, STEP_X, STEP_Y } from '../../robots/world/world.ts';
import { placeBubble } from '../bubble.ts';
import { bar, halo } from '../markers.ts';
import { atLeast, between, ease, type Pace, pointBetween, Tween } from '../motion.ts';
import type { ColorName } from '../palette.ts';
import type { Scene, View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';
import { ViewportLayer } from '../viewport-layer.ts';
import { paintFloor, WALL_WIDTH } from './paint-floor.ts';
import { NUMBERED, paintTraces, TRAIL_WIDTH } from './paint-traces.ts';
import { BROKEN_SUBMERSIBLE, GHOST, pile, SUBMERSIBLE } from './robot-art.ts';
import type { WorldMap } from './world-map.ts';

const QUARTER_TURN = Math.PI / 2;
const PROPELLER_FRAME_MS = 90;

/** One side of a corner. */
export interface Edge extends Point {
  readonly side: Direction;
}

/** The run on screen. */
export interface RobotRun {
  readonly machine: RecordingMachine;
  readonly trailIndex: TrailIndex;
  readonly goal: Goal | undefined;
}

/** What the page draws on top of a run. The scene reads it in every frame. */
export interface RobotOverlay {
  /** What the robot says. */
  remark(): { readonly text: string; readonly color: ColorName } | undefined;
  /** The wall that a click would build or take away. */
  pointedEdge(): Edge | undefined;
}

/** One run of a robot's: its world, its trail, its goal and itself. */
export class RobotScene implements Scene {
  readonly width: number;
  readonly height: number;
  readonly layers = new Container();
  focus: Point | undefined;
  private readonly floor: ViewportLayer;
  private readonly traces: ViewportLayer;
  private readonly tween = new Tween();
  /** The robot at the tick on screen, and at the one shown before it. */
  private shown: { tick: number; from: Robot | null; to: Robot | null } = { tick: -1, from: null, to: null };

  constructor(
    readonly run: RobotRun,
    readonly map: WorldMap,
    private readonly pace: Pace,
    private readonly overlay: RobotOverlay,
  ) {
    this.width = map.width;
    this.height = map.height;
    this.floor = this.layers.addChild(new ViewportLayer(map.width, map.height));
    this.traces = this.layers.addChild(new ViewportLayer(map.width, map.height));
  }

  columnLabel(x: number): number {
    return this.map.cornerAt({ x, y: 0 }).x;
  }

  rowLabel(y: number): number {
    return this.map.cornerAt({ x: 0, y }).y;
  }

  draw(view: View): boolean {
    const { map, pace } = this;
    const { machine, goal } = this.run;
    const { tick, scene } = machine;
    const progress = this.tween.progress(tick, pace, view);
    if (tick !== this.shown.tick) this.shown = { tick, from: this.shown.to, to: scene.robot };
    this.floor.paintIfStale(view, (context, area) => paintFloor(context, area, view, map, scene.world));
    this.drawTraces(view, progress < 1 && this.tween.fromTick < tick && machine.phase === 'move');

    const ghost = goal?.world?.robot;
    if (ghost) {
      const angle = angleOf({ ...ghost, facing: goal.facing ?? ghost.facing });
      view.sprites.place(GHOST, map.placeOf(ghost), { size: atLeast(20, view), angle });
    }
    const { from, to } = this.shown;
    if (to) this.drawRobot(view, from ?? to, to, progress);
    const edge = this.overlay.pointedEdge();
    if (edge) this.drawEdge(view, edge);
    return progress < 1;
  }

  /** While the robot moves, the painted trail stops one corner short, and a separate line follows the robot. */
  private drawTraces(view: View, isArriving: boolean): void {
    const { machine, trailIndex, goal } = this.run;
    const length = machine.trail.length - Number(isArriving);
    this.traces.setKey(`${machine.tick} ${length}`);
    const traces = { trailIndex, length, beepers: machine.scene.beepers, wanted: goal?.world?.beepers };
    this.traces.paintIfStale(view, (context, area) => paintTraces(context, area, view, this.map, traces));
  }

  private drawRobot(view: View, from: Robot, to: Robot, progress: number): void {
    const { sprites, time } = view;
    const { machine } = this.run;
    const [start, end] = [this.map.placeOf(from), this.map.placeOf(to)];
    const place = pointBetween(start, end, progress);
    const turns = ((to.facing - from.facing + 5) % 4) - 1;
    const angle = between(angleOf(from), angleOf(from) + turns * QUARTER_TURN, ease(progress));
    const size = atLeast(24, view);
    this.focus = place;

    if (progress < 1 && Math.abs(end.x - start.x) + Math.abs(end.y - start.y) === 1) {
      const tail = this.tween.fromTick < machine.tick ? start : end;
      const pose = { stretch: Math.hypot(place.x - tail.x, place.y - tail.y), angle };
      sprites.place(bar('backtrack', TRAIL_WIDTH), pointBetween(tail, place, 0.5), pose);
    }
    const remark = this.overlay.remark();
    if (remark && machine.isOver) sprites.place(halo(remark.color), place, { size: 1.9 * size, alpha: progress });
    const frame = machine.isOver ? 0 : Math.floor(time / PROPELLER_FRAME_MS) % SUBMERSIBLE.length;
    const art = machine.fault ? BROKEN_SUBMERSIBLE : (SUBMERSIBLE[frame] as Art);
    sprites.place(art, place, { size, angle });

    // The robot covers its own corner's pile, which is the one that matters most.
    const count = machine.scene.beepersAt(to.x, to.y);
    if (count > 0 && view.scale >= NUMBERED)
      sprites.place(pile(count), { x: end.x + 0.27, y: end.y + 0.27 }, { size: 0.72, alpha: 3 * progress - 2 });
    if (remark) {
      const reachTo = (side: Direction): number => (to.facing === side ? 0.46 : 0.32) * size;
      const speaker = { ...place, up: reachTo(NORTH), down: reachTo(SOUTH) };
      placeBubble(view, remark, speaker, { size: atLeast(52, view), alpha: 2 * progress - 1 });
    }
  }

  private drawEdge({ sprites }: View, edge: Edge): void {
    const { x, y } = this.map.placeOf(edge);
    const place = { x: x + STEP_X[edge.side] / 2, y: y - STEP_Y[edge.side] / 2 };
    sprites.place(bar('brain', WALL_WIDTH), place, { angle: edge.side * QUARTER_TURN, alpha: 0.75 });
  }
}

function angleOf({ facing }: Robot): number {
  return (facing - EAST) * QUARTER_TURN;
}
