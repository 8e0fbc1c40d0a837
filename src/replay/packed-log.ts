import { IntLog } from '../collections/int-log.ts';
import { type Maze, NO_CELL } from '../maze/maze.ts';
import { EventLog } from './event-log.ts';
import type { EventKind, Operation, StructureInfo } from './events.ts';

/** A log of stacks, queues and lists as plain data, which can cross from a worker. */
export interface PackedLog {
  readonly structures: readonly StructureInfo[];
  readonly starts: readonly number[];
  readonly operations: readonly Operation[];
  /** For each event: its operation, its value, its point if that is off the map, and its index in a list or -1. */
  readonly events: Int32Array;
  /** How many events there are up to the end of each tick. */
  readonly tickEnds: readonly number[];
}

const WORDS = 5;
const HAS_CELL: readonly EventKind[] = ['push', 'pop', 'peek', 'move'];

/**
 * The beginning of a log, up to a limit on its events.
 * @param renumber gives each tick's new number. Ticks that get the same become one, and a number that none gets is empty.
 */
export function packTicks(
  log: EventLog,
  renumber: (tick: number) => number,
  most: { readonly tick: number; readonly all: number },
): { packed: PackedLog; isCut: boolean } {
  const numbers = new Map<Operation, number>();
  const words = new IntLog();
  const tickEnds: number[] = [];
  const indexes = log.structures.map((_, id) => detailsOf(log, id));
  let [at, tick, tickStart] = [0, 0, 0];
  for (; at < Math.min(log.length, most.all, tickStart + most.tick); at++) {
    const [operation, value] = [log.operationAt(at), log.valueAt(at)];
    const { kind, subject } = operation;
    while (tickEnds.length <= renumber(tick)) tickEnds.push(tickEnds.at(-1) ?? 0);
    if (kind !== 'wait') {
      if (!numbers.has(operation)) numbers.set(operation, numbers.size);
      const { x, y } = HAS_CELL.includes(kind) && value >= log.maze.cellCount ? log.pointOf(value) : { x: 0, y: 0 };
      const changesList =
        (kind === 'push' || kind === 'pop') && log.structures[subject]?.kind === 'list' && value !== NO_CELL;
      const index = changesList ? (indexes[subject]?.next().value ?? -1) : -1;
      for (const word of [numbers.get(operation) as number, value, x, y, index]) words.push(word);
      tickEnds[tickEnds.length - 1] = words.getSize() / WORDS;
    }
    if (log.endsTickAt(at)) [tick, tickStart] = [tick + 1, at + 1];
  }
  const { structures, starts } = log;
  const packed = {
    structures,
    starts,
    operations: [...numbers.keys()],
    events: Int32Array.from(words.from(0)),
    tickEnds,
  };
  return { packed, isCut: at < log.length };
}

function* detailsOf(log: EventLog, structure: number): Generator<number> {
  for (let nth = 0; ; nth++) yield log.detailOf(structure, nth);
}

export function unpackLog(maze: Maze, { structures, starts, operations, events, tickEnds }: PackedLog): EventLog {
  const log = new EventLog(maze);
  for (const info of structures) log.addStructure(info);
  for (const start of starts) log.addFish(start);
  const numbers = operations.map(({ kind, subject, place }) => log.operation(kind, subject, place));
  let at = 0;
  for (const end of tickEnds) {
    for (; at < end; at++) {
      const [operation = 0, value = 0, x = 0, y = 0, index = -1] = events.subarray(WORDS * at, WORDS * (at + 1));
      const { kind, subject } = operations[operation] as Operation;
      const isOffMap = HAS_CELL.includes(kind) && value >= maze.cellCount;
      log.write(numbers[operation] as number, isOffMap ? log.cellAt({ x, y }) : value);
      if (index >= 0) log.writeDetail(subject, index);
    }
    log.endTick();
  }
  return log;
}
