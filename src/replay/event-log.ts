import { IntLog } from '../collections/int-log.ts';
import type { Point } from '../grid/point.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import type { CodeLocation, EventKind, LoggedEvent, Operation, StructureInfo } from './events.ts';

/** One integer: 8 bits for its operation, 1 for whether it ends its tick, and 23 for its value plus one. */
type PackedEvent = number;
const OPERATION_SHIFT = 24;
const ENDS_TICK = 1 << 23;
const VALUE_MASK = ENDS_TICK - 1;
/** Operations from this number on do not fit in 8 bits, so they are stored in a map. */
const RARE = 255;

export function valueIn(event: PackedEvent): number {
  return (event & VALUE_MASK) - 1;
}

export function endsTick(event: PackedEvent): boolean {
  return (event & ENDS_TICK) !== 0;
}

/**
 * Everything that a run did, in order. It only grows, and it can also hold a run that breaks the rules.
 * What comes before the first `endTick` is tick 0. Structures and fish are added before a replayer is made.
 */
export class EventLog {
  readonly structures: StructureInfo[] = [];
  /** Each fish's first cell. Nemo is fish 0. */
  readonly starts: Cell[] = [];
  /** By their numbers. */
  readonly operations: Operation[] = [];
  /** The number of events in the ticks that have ended. */
  length = 0;
  private readonly words = new IntLog();
  private readonly operationNumbers = new Map<string, number>();
  private readonly rareOperations = new Map<number, number>();
  /** For each structure, its calls' details. One that is no whole number is an inverted index into `fractions`. */
  private readonly details: IntLog[] = [];
  private readonly fractions: number[] = [];
  /** Points off the map. Their cells follow the maze's own. */
  private readonly offMapPoints: Point[] = [];
  private readonly offMapCells = new Map<string, Cell>();

  constructor(
    readonly maze: Maze,
    /** Whether a fish may swim diagonally. */
    readonly isDiagonal = false,
  ) {}

  /** Returns its number. */
  addStructure(info: StructureInfo): number {
    this.details.push(new IntLog());
    return this.structures.push(info) - 1;
  }

  /** Returns its number. */
  addFish(start: Cell): number {
    return this.starts.push(start) - 1;
  }

  /** Returns the number that `write` takes for this kind of event. */
  operation(kind: EventKind, subject = 0, place?: CodeLocation): number {
    const key = `${kind} ${subject} ${place?.line} ${place?.file}`;
    if (!this.operationNumbers.has(key)) {
      this.operationNumbers.set(key, this.operations.push({ kind, subject, place }) - 1);
    }
    return this.operationNumbers.get(key) as number;
  }

  write(operation: number, value: number): void {
    this.words.push(((operation < RARE ? operation : this.keepRare(operation)) << OPERATION_SHIFT) | (value + 1));
  }

  /** Each push on a heap has its priority as a detail, and each push or pop on a list its index from the front. */
  writeDetail(structure: number, detail: number): void {
    const isPlain = detail >= 0 && (detail | 0) === detail;
    this.details[structure]?.push(isPlain ? detail : ~(this.fractions.push(detail) - 1));
  }

  endTick(): void {
    const { words } = this;
    if (words.getSize() === this.length) this.write(this.operation('wait'), NO_CELL);
    this.length = words.getSize();
    words.markNewest(ENDS_TICK);
  }

  /** Any point has a cell here, since a wrong run may leave the map. */
  cellAt({ x, y }: Point): Cell {
    const cell = this.maze.cellAt({ x, y });
    if (cell !== NO_CELL) return cell;
    const key = `${x},${y}`;
    if (!this.offMapCells.has(key)) {
      const offMapCell = this.maze.cellCount + this.offMapPoints.length;
      if (offMapCell >= VALUE_MASK) throw new RangeError('The run has too many points off the map');
      this.offMapPoints.push({ x, y });
      this.offMapCells.set(key, offMapCell);
    }
    return this.offMapCells.get(key) as Cell;
  }

  pointOf(cell: Cell): Point {
    return cell < this.maze.cellCount
      ? this.maze.pointOf(cell)
      : (this.offMapPoints[cell - this.maze.cellCount] as Point);
  }

  packedAt(position: number): PackedEvent {
    return this.words.get(position);
  }

  /** The number that `write` was given for the event at this position. */
  operationNumberOf(event: PackedEvent, position: number): number {
    const number = event >>> OPERATION_SHIFT;
    return number === RARE ? (this.rareOperations.get(position) as number) : number;
  }

  operationAt(position: number): Operation {
    return this.operations[this.operationNumberOf(this.packedAt(position), position)] as Operation;
  }

  valueAt(position: number): number {
    return valueIn(this.packedAt(position));
  }

  endsTickAt(position: number): boolean {
    return endsTick(this.packedAt(position));
  }

  /** The structure's detail number `nth`, from 0. */
  detailOf(structure: number, nth: number): number {
    const stored = (this.details[structure] as IntLog).get(nth);
    return stored >= 0 ? stored : (this.fractions[~stored] as number);
  }

  *events(start: number, end: number): Iterable<LoggedEvent> {
    for (let at = start; at < end; at++) yield { ...this.operationAt(at), value: this.valueAt(at) };
  }

  /** Where the tick that begins at this position ends. O(its events). */
  endOfTick(start: number): number {
    let end = start + 1;
    while (!this.endsTickAt(end - 1)) end++;
    return end;
  }

  /** Where the tick that ends at this position begins. O(its events). */
  startOfTick(end: number): number {
    let start = end - 1;
    while (start > 0 && !this.endsTickAt(start - 1)) start--;
    return start;
  }

  /** Where the events before this position leave a fish, not counting moves to `except`. O(events since its move). */
  fishBefore(position: number, fish: number, except?: Cell): Cell {
    for (let at = position - 1; at >= 0; at--) {
      const { kind, subject } = this.operationAt(at);
      if (kind === 'move' && subject === fish && this.valueAt(at) !== except) return this.valueAt(at);
    }
    return this.starts[fish] as Cell;
  }

  private keepRare(operation: number): number {
    this.rareOperations.set(this.words.getSize(), operation);
    return RARE;
  }
}
