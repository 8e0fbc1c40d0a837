import type { Point } from '../../grid/point.ts';
import { MAX_WORLD_SIDE } from '../../robots/world/limits.ts';
import { type RobotOverlay, type RobotRun, RobotScene } from '../../stage/robots/robot-scene.ts';
import { WorldMap } from '../../stage/robots/world-map.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** Keeps the stage's scene in step with the run, and as large as the robot's travels. */
export class WorldView {
  private scene: RobotScene | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly timeline: Timeline,
    private readonly overlay: RobotOverlay,
  ) {}

  show(run: RobotRun): void {
    run.trailIndex.catchUp();
    const { scene } = this;
    const map = mapOf(run);
    if (scene?.run === run && scene.width === map.width && scene.height === map.height) return;
    this.scene = new RobotScene(run, map, this.timeline, this.overlay);
    const { isFollowing } = this.stage.camera;
    this.stage.show(this.scene);
    // A world that grows under a robot that is being followed must not take the camera away.
    if (scene?.run === run && isFollowing) this.stage.camera.isFitted = false;
  }

  cornerAt(cell: Point): Point {
    return this.scene?.map.cornerAt(cell) ?? cell;
  }
}

/** An open world doubles when the robot walks out of the picture. */
function mapOf({ machine, trailIndex, goal }: RobotRun): WorldMap {
  const { world } = machine.scene;
  if (!world.isOpen) return new WorldMap(world);
  const reach = (side: number, farthest: number): number => {
    let cells = side;
    while (world.origin + cells <= farthest) cells *= 2;
    return Math.min(MAX_WORLD_SIDE, cells);
  };
  const { x, y } = trailIndex.farthest;
  const [width, height] = [
    Math.max(world.width, goal?.world?.width ?? 0),
    Math.max(world.height, goal?.world?.height ?? 0),
  ];
  return new WorldMap({ origin: world.origin, width: reach(width, x), height: reach(height, y) });
}
