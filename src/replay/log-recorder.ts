import type { IntSet } from '../collections/int-set.ts';
import type { ParentTree } from '../collections/parent-tree.ts';
import type { PriorityQueue } from '../collections/priority-queue.ts';
import type { Queue } from '../collections/queue.ts';
import type { Stack } from '../collections/stack.ts';
import type { Cell } from '../maze/maze.ts';
import type { EventLog } from './event-log.ts';
import type { CodeLocation, EventKind, StructureInfo } from './events.ts';
import {
  EventWriter,
  LoggedFish,
  LoggedHeap,
  LoggedQueue,
  LoggedSet,
  LoggedStack,
  LoggedTree,
} from './logged-structures.ts';
import { type Fish, Recorder } from './recorder.ts';
import { STATES, type State } from './state.ts';

/** Extra facts about each structure, by its name, for the views. */
export type StructureLabels = Readonly<
  Record<string, Pick<StructureInfo, 'role' | 'firstEnd' | 'priority' | 'costs' | 'isHidden'>>
>;

/** Gives a search structures that also write each call to a log. */
export class LogRecorder extends Recorder {
  private readonly fishes: Fish[] = [];
  private readonly stateWriters: readonly EventWriter[];
  private readonly noteWriters: EventWriter[] = [];
  private state: State = 'LOOKING';

  /** `placeOf` gives the line that makes a call, as in `brain.pop`, `swimTo`, `note` or `STUCK`. */
  constructor(
    override readonly log: EventLog,
    private readonly labels: StructureLabels,
    private readonly placeOf: (call: string) => CodeLocation | undefined,
  ) {
    super(log.maze);
    this.stateWriters = STATES.map((state) => this.writer('state', 0, state));
  }

  override fish(start: Cell): Fish {
    const id = this.log.addFish(start);
    const writers = [this.writer('move', id, 'swimTo'), this.writer('move', id, 'retreatTo')] as const;
    const fish = new LoggedFish(
      start,
      ...writers,
      this.writer('visit', 0, 'choose'),
      this.writer('waypoint', id, 'retreatTo'),
    );
    this.fishes.push(fish);
    return fish;
  }

  override stack(name: string): Stack<Cell> {
    return new LoggedStack(...this.pushAndPop({ name, kind: 'stack' }));
  }

  override queue(name: string): Queue<Cell> {
    return new LoggedQueue(...this.pushAndPop({ name, kind: 'queue' }));
  }

  override heap(name: string, tieBreakOf?: (cell: Cell) => number): PriorityQueue {
    return new LoggedHeap(this.maze.cellCount, tieBreakOf, ...this.pushAndPop({ name, kind: 'heap', tieBreakOf }));
  }

  override set(name: string): IntSet {
    return new LoggedSet(this.maze.cellCount, this.writer('discover', this.add({ name, kind: 'set' }), `${name}.add`));
  }

  override tree(name: string): ParentTree {
    const id = this.add({ name, kind: 'set' });
    const writers = [this.writer('discover', id, `${name}.add`), this.writer('link', id, `${name}.add`)] as const;
    return new LoggedTree(this.maze.cellCount, this.fishes[0], ...writers);
  }

  override note(subject: number, value: number): void {
    this.noteWriters[subject] ??= this.writer('note', subject, 'note');
    this.noteWriters[subject].write(value);
  }

  override endTick(state: State): void {
    if (state !== this.state) {
      const index = STATES.indexOf(state);
      this.stateWriters[index]?.write(index);
      this.state = state;
    }
    this.log.endTick();
  }

  private add(info: StructureInfo): number {
    return this.log.addStructure({ ...info, ...this.labels[info.name] });
  }

  private pushAndPop(info: StructureInfo): [EventWriter, EventWriter] {
    const id = this.add(info);
    return [this.writer('push', id, `${info.name}.push`), this.writer('pop', id, `${info.name}.pop`)];
  }

  private writer(kind: EventKind, subject: number, call: string): EventWriter {
    return new EventWriter(this.log, kind, subject, this.placeOf(call));
  }
}
