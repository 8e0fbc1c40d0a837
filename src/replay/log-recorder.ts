import type { IntSet } from '../collections/int-set.ts';
import type { ParentTree } from '../collections/parent-tree.ts';
import type { PriorityQueue } from '../collections/priority-queue.ts';
import type { Queue } from '../collections/queue.ts';
import type { Stack } from '../collections/stack.ts';
import type { Cell } from '../maze/maze.ts';
import type { EventLog } from './event-log.ts';
import type { CodePlace, EventKind, StructureInfo } from './events.ts';
import { LoggedFish, LoggedHeap, LoggedQueue, LoggedSet, LoggedStack, LoggedTree, Pen } from './logged-structures.ts';
import { type Fish, Recorder } from './recorder.ts';
import { STATES, type State } from './state.ts';

/** What a search's code does not say about a structure. */
export type StructureLabels = Readonly<Record<string, Pick<StructureInfo, 'role' | 'firstEnd' | 'costs'>>>;

/** Gives a search structures that also write each call to a log. */
export class LogRecorder extends Recorder {
  private readonly log: EventLog;
  private readonly labels: StructureLabels;
  private readonly placeOf: (call: string) => CodePlace | undefined;
  private readonly fishes: Fish[] = [];
  private readonly statePens: readonly Pen[];
  private readonly notePens: Pen[] = [];
  private state: State = 'LOOKING';

  /** `placeOf` gives the line that makes a call, as in `brain.pop`, `swimTo`, `note` or `STUCK`. */
  constructor(log: EventLog, labels: StructureLabels, placeOf: (call: string) => CodePlace | undefined) {
    super(log.maze);
    this.log = log;
    this.labels = labels;
    this.placeOf = placeOf;
    this.statePens = STATES.map((state) => this.pen('state', 0, state));
  }

  override fish(start: Cell): Fish {
    const id = this.log.addFish(start);
    const pens = [this.pen('move', id, 'swimTo'), this.pen('move', id, 'retreatTo')] as const;
    const fish = new LoggedFish(start, ...pens, this.pen('visit', 0, 'choose'), this.pen('knot', id, 'retreatTo'));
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
    return new LoggedSet(this.maze.cellCount, this.pen('discover', this.add({ name, kind: 'set' }), `${name}.add`));
  }

  override tree(name: string): ParentTree {
    const id = this.add({ name, kind: 'set' });
    const pens = [this.pen('discover', id, `${name}.add`), this.pen('link', id, `${name}.add`)] as const;
    return new LoggedTree(this.maze.cellCount, this.fishes[0], ...pens);
  }

  override note(subject: number, value: number): void {
    this.notePens[subject] ??= this.pen('note', subject, 'note');
    this.notePens[subject].write(value);
  }

  override endTick(state: State): void {
    if (state !== this.state) {
      const index = STATES.indexOf(state);
      this.statePens[index]?.write(index);
      this.state = state;
    }
    this.log.endTick();
  }

  private add(info: StructureInfo): number {
    return this.log.addStructure({ ...info, ...this.labels[info.name] });
  }

  private pushAndPop(info: StructureInfo): [Pen, Pen] {
    const id = this.add(info);
    return [this.pen('push', id, `${info.name}.push`), this.pen('pop', id, `${info.name}.pop`)];
  }

  private pen(kind: EventKind, subject: number, call: string): Pen {
    return new Pen(this.log, kind, subject, this.placeOf(call));
  }
}
