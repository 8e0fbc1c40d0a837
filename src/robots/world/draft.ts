import { type Direction, EAST, NORTH, opposite } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { MAX_BEEPERS, MAX_WORLD_SIDE } from './limits.ts';
import { cellAt, contains, ROW_LENGTH, type Robot, type Shape, STEP_X, STEP_Y, World } from './world.ts';

/** The part of a file that is being read, which can say where it is. */
export interface Place {
  problem(message: string): Problem;
}

const NOWHERE: Place = { problem: (message) => ({ message }) };

/** Limits the notes about a file that is wrong throughout. */
const MAX_NOTES = 10;

/** A world being put together, by a reader or an edit. Whatever does not fit is an InputError. */
export class WorldDraft {
  readonly notes: Problem[] = [];
  private shape: Shape;
  private readonly wallBits: Uint8Array;
  private readonly beepers = new Map<number, number>();
  private robot: Robot | null = null;

  constructor({ origin, width, height, isOpen, defaultFacing }: Shape, place = NOWHERE) {
    if (width > MAX_WORLD_SIDE || height > MAX_WORLD_SIDE) {
      const size = `${formatNumber(width)} × ${formatNumber(height)}`;
      fail(place, `A world of ${size} is over the limit of ${formatNumber(MAX_WORLD_SIDE)} cells per side.`);
    }
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
      fail(place, 'A world must be at least 1 × 1, in whole cells.');
    }
    this.shape = { origin, width, height, isOpen, defaultFacing };
    this.wallBits = new Uint8Array((origin + (isOpen ? MAX_WORLD_SIDE : height)) * ROW_LENGTH);
  }

  note(problem: Problem): void {
    if (this.notes.length < MAX_NOTES) this.notes.push(problem);
  }

  /** The edge is a wall already, and one beyond the edge stops nobody: both are left out. */
  setWall(x: number, y: number, side: Direction, isUp: boolean, place = NOWHERE): void {
    const [nextX, nextY] = [x + STEP_X[side], y + STEP_Y[side]];
    if (side !== NORTH && side !== EAST) {
      this.setWall(nextX, nextY, opposite(side), isUp, place);
      return;
    }
    const [isInside, isNextInside] = [contains(this.shape, x, y), contains(this.shape, nextX, nextY)];
    if (isInside && (isNextInside || this.shape.isOpen)) {
      const bits = this.wallBits[cellAt(x, y)] as number;
      this.wallBits[cellAt(x, y)] = isUp ? bits | (1 << side) : bits & ~(1 << side);
      this.growTo(x, y);
    } else if (!isInside && !isNextInside) {
      this.note(place.problem('This wall is outside the world, so it is left out.'));
    }
  }

  setBeepers(x: number, y: number, count: number, place = NOWHERE): void {
    this.admit('The pile', { x, y }, count, place);
    if (count === 0) this.beepers.delete(cellAt(x, y));
    else this.beepers.set(cellAt(x, y), count);
  }

  addBeepers(x: number, y: number, count: number, place = NOWHERE): void {
    if (count !== 0) this.setBeepers(x, y, count + (this.beepers.get(cellAt(x, y)) ?? 0), place);
  }

  setRobot(robot: Robot, place = NOWHERE): void {
    this.admit('The robot', robot, robot.bag, place);
    this.robot = robot;
  }

  /** The draft must not be used afterwards. */
  finish(): World {
    const rows = this.shape.origin + this.shape.height;
    return new World(this.shape, this.wallBits.slice(0, rows * ROW_LENGTH), this.beepers, this.robot);
  }

  private admit(what: string, at: Point, beepers: number, place: Place): void {
    if (!contains(this.shape, at.x, at.y)) {
      const { origin, width, height, isOpen } = this.shape;
      const last = formatPoint({ x: origin + width - 1, y: origin + height - 1 });
      const reach = isOpen ? `the limit of ${formatNumber(MAX_WORLD_SIDE)} cells per side` : last;
      const first = formatPoint({ x: origin, y: origin });
      fail(place, `${what} at ${formatPoint(at)} is outside the world, which runs from ${first} to ${reach}.`);
    }
    if (beepers !== Infinity && !(Number.isInteger(beepers) && beepers >= 0 && beepers <= MAX_BEEPERS)) {
      fail(
        place,
        `${what} must have from 0 beepers up to the limit of ${formatNumber(MAX_BEEPERS)}, or infinitely many.`,
      );
    }
    this.growTo(at.x, at.y);
  }

  /** Only an open world can hold something beyond its width and height. */
  private growTo(x: number, y: number): void {
    const { origin, width, height } = this.shape;
    if (x < origin + width && y < origin + height) return;
    this.shape = { ...this.shape, width: Math.max(width, x - origin + 1), height: Math.max(height, y - origin + 1) };
  }
}

function fail(place: Place, message: string): never {
  throw new InputError([place.problem(message)]);
}
