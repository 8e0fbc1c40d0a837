import { DIRECTION_NAMES, type Direction, NORTH } from '../../grid/direction.ts';
import { formatPoint } from '../../grid/point.ts';
import { formatNumber } from '../../text/plain.ts';
import { MAX_WORLD_SIDE } from '../world/limits.ts';
import { cellAt, listPiles, type Pile, type Robot, STEP_X, STEP_Y, type World } from '../world/world.ts';
import { Shutoff } from './fault.ts';

/** The part of a world that a run changes: the robot and the beepers. Views read it, and only the machine writes. */
export class WorldState {
  /** As it was at the start. Its walls still hold. */
  readonly world: World;
  /** False for a ProBot that is off the table. The corner and heading then mean nothing. */
  isPlaced = false;
  x = 0;
  y = 0;
  facing: Direction = NORTH;
  bag = 0;
  /** The world's own piles until one changes, so that starting a run costs nothing however many there are. */
  private counts: ReadonlyMap<number, number>;
  private ownCounts: Map<number, number> | undefined;

  constructor(world: World, robot: Robot | null) {
    this.world = world;
    this.counts = world.beepers;
    if (robot === null) return;
    this.place(robot.x, robot.y, robot.facing);
    this.bag = robot.bag;
  }

  /** A copy, or null if the robot is off the table. */
  get robot(): Robot | null {
    return this.isPlaced ? { x: this.x, y: this.y, facing: this.facing, bag: this.bag } : null;
  }

  /** By cell, with no zeros. */
  get beepers(): ReadonlyMap<number, number> {
    return this.counts;
  }

  beepersAt(x: number, y: number): number {
    return this.counts.get(cellAt(x, y)) ?? 0;
  }

  piles(): Pile[] {
    return listPiles(this.counts);
  }

  /** @param turn Quarter turns to the right of the robot's heading. */
  isClear(turn: Direction): boolean {
    return !this.world.hasWall(this.x, this.y, ((this.facing + turn) & 3) as Direction);
  }

  place(x: number, y: number, facing: Direction): void {
    this.isPlaced = true;
    this.x = x;
    this.y = y;
    this.facing = facing;
  }

  move(): void {
    if (!this.isClear(0)) {
      const way = DIRECTION_NAMES[this.facing];
      throw new Shutoff('error', `The robot cannot move ${way} from ${formatPoint(this)}: a wall is in the way.`);
    }
    const x = this.x + STEP_X[this.facing];
    const y = this.y + STEP_Y[this.facing];
    if (Math.max(x, y) >= this.world.origin + MAX_WORLD_SIDE) {
      throw new Shutoff('limit', `The robot reached the limit of ${formatNumber(MAX_WORLD_SIDE)} cells per side.`);
    }
    this.x = x;
    this.y = y;
  }

  moveBack(): void {
    this.x -= STEP_X[this.facing];
    this.y -= STEP_Y[this.facing];
  }

  pick(): void {
    if (this.beepersAt(this.x, this.y) === 0) {
      throw new Shutoff('error', `The robot cannot pick up a beeper at ${formatPoint(this)}: there is none.`);
    }
    this.takeFromBag(-1);
  }

  put(): void {
    if (this.bag === 0) {
      throw new Shutoff('error', `The robot cannot put down a beeper at ${formatPoint(this)}: its bag is empty.`);
    }
    this.takeFromBag(1);
  }

  /** Infinity needs no care: it stays infinite either way, so picking and putting always undo each other. */
  private takeFromBag(amount: number): void {
    const count = this.beepersAt(this.x, this.y) + amount;
    this.ownCounts ??= new Map(this.counts);
    this.counts = this.ownCounts;
    if (count === 0) this.ownCounts.delete(cellAt(this.x, this.y));
    else this.ownCounts.set(cellAt(this.x, this.y), count);
    this.bag -= amount;
  }
}
