import { formatNumber } from '../../text/plain.ts';
import type { Site } from '../building/sites.ts';
import type { Place } from '../contract/report.ts';
import { barePlace } from '../running/describe-crash.ts';
import type { Allocation } from '../running/heap-memory.ts';
import type { Sandbox, Watcher } from '../running/sandbox.ts';
import type { LocalPointer, NodeFrame, ThingState } from './node-film.ts';
import type { NodeMemory } from './node-memory.ts';

/** Past this many in one call, the rest of its steps become one. */
const MOST_FRAMES_A_CALL = 60;
/** The standard library writes without telling, as in `std::swap`, but only to what was just touched. */
const SUSPECTS = 4;

type Shot = Pick<NodeFrame, 'kind' | 'sentence' | 'written' | 'flaws' | 'printed'>;

/** Watches a structure's code, and makes a frame of each `new`, each `delete`, and each write of a field or a pointer. */
export class NodeRecorder implements Watcher {
  readonly frames: NodeFrame[] = [];
  /** The line of the outermost method that ran last. */
  outermost: Site | undefined;
  private place: Site | undefined;
  private call = -1;
  private framesLeft = 0;
  private changes = new Map<number, ThingState>();
  /** The local pointers that have been given a value, by their addresses. */
  private readonly locals = new Map<number, { readonly name: string; readonly depth: number }>();
  private suspects: number[] = [];
  /** A write is announced before it is made, so it is looked at when the program next reports. */
  private announced: number | undefined;
  /** The node of the latest frame, if that is its `new`. */
  private newest: number | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly memory: NodeMemory,
  ) {}

  /** A call that is not `isDetailed` leaves no frames of its own, and its changes go to the next frame. */
  begin(call: number, isDetailed: boolean): void {
    [this.call, this.framesLeft] = [call, isDetailed ? MOST_FRAMES_A_CALL : 0];
    [this.place, this.outermost] = [undefined, undefined];
  }

  /** Takes in whatever the call has done unseen. */
  settle(): void {
    this.catchUp();
    for (const id of this.memory.liveThings(this.call)) this.change(id, this.memory.read(id));
  }

  change(id: number, state: ThingState): void {
    const before = this.memory.graph.states[id];
    if (before?.status === state.status && before.values.every((value, i) => value === state.values[i])) return;
    this.memory.graph.states[id] = state;
    this.changes.set(id, state);
  }

  /** Makes a frame of the changes since the last one. */
  shoot(shot: Shot, place: Place | undefined): void {
    const { call, changes } = this;
    this.frames.push({ ...shot, call, place: place && barePlace(place), changes, locals: this.localPointers() });
    this.changes = new Map();
    this.newest = undefined;
  }

  enter(routine: Site): void {
    this.catchUp();
    this.outermost ??= routine;
  }

  reach(site: Site): void {
    this.catchUp();
    this.place = site;
    if (this.sandbox.stack.depth === 1) this.outermost = site;
  }

  leave(): void {
    this.catchUp();
    for (const [address, { depth }] of this.locals) if (depth > this.sandbox.stack.depth) this.locals.delete(address);
  }

  touch(site: Site, address: number, isWrite: boolean): void {
    this.reach(site);
    const id = this.framesLeft > 0 ? this.memory.thingAround(address) : undefined;
    if (id === undefined) return;
    this.suspects = [id, ...this.suspects.filter((other) => other !== id)].slice(0, SUSPECTS);
    if (isWrite) this.announced = address;
  }

  point(site: Site, address: number): void {
    this.reach(site);
    this.announced = address;
    this.locals.set(address, { name: this.memory.nameOfVariable(site), depth: this.sandbox.stack.depth });
  }

  make(block: Allocation): void {
    this.catchUp();
    const id = this.memory.adoptNode(block, this.call);
    if (id === undefined) return;
    this.place = block.madeIn.at(-1);
    this.change(id, this.memory.read(id));
    if (this.step({ kind: 'new', sentence: 'makes a new node.' })) this.newest = id;
  }

  release(block: Allocation): void {
    this.catchUp();
    const id = this.memory.thingAround(block.address);
    if (id === undefined) return;
    const { graph } = this.memory;
    this.change(id, this.memory.read(id));
    const sentence = `deletes ${graph.nameNode(id)}.`;
    this.change(id, { ...this.memory.read(id), status: 'deleted' });
    if (!graph.thing(id).isNode) return;
    this.place = this.sandbox.stack.callsToOperator().at(-1) ?? this.place;
    this.step({ kind: 'delete', sentence });
  }

  private catchUp(): void {
    const { announced, memory } = this;
    this.announced = undefined;
    if (this.framesLeft === 0) return;
    for (const id of memory.adoptStructures(this.call)) this.change(id, memory.read(id));
    for (const id of this.suspects) if (memory.graph.isLive(id)) this.lookAt(id, announced);

    const { name } = this.locals.get(announced ?? -1) ?? {};
    const value = name === undefined ? undefined : memory.pointerAt(announced as number);
    if (value === 'null' || typeof value === 'number')
      this.step({
        kind: 'point',
        written: name,
        sentence: `sets ${name}, which now ${memory.graph.describePointer(value)}.`,
      });
  }

  private lookAt(id: number, announced: number | undefined): void {
    const { memory } = this;
    const { graph } = memory;
    for (const [field, value] of memory.read(id).values.entries()) {
      const before = graph.states[id] as ThingState;
      if (value === before.values[field] && memory.addressOf({ thing: id, field }) !== announced) continue;
      const { name = '', kind = 'number' } = graph.fieldsOf(id)[field] ?? {};
      const owner = graph.thing(id).isNode ? ` in ${graph.nameNode(id)}` : '';
      this.change(id, { ...before, values: before.values.with(field, value) });
      if (id === this.newest && this.isPartOfNew()) this.amendNew(id);
      else {
        const number = typeof value === 'number' ? formatNumber(value) : 'a number that was never set';
        const to = kind === 'pointer' ? `, which now ${graph.describePointer(value)}` : ` to ${number}`;
        this.step({ kind: 'write', written: { thing: id, field }, sentence: `sets ${name}${owner}${to}.` });
      }
    }
  }

  /** A node's constructor, or the braces after `new`. */
  private isPartOfNew(): boolean {
    const [here, made] = [this.place, this.frames.at(-1)?.place];
    return here?.routine === this.memory.nodeClass || (here?.line === made?.line && here?.file === made?.file);
  }

  private amendNew(id: number): void {
    const frame = this.frames.pop() as NodeFrame;
    const { graph } = this.memory;
    const node = typeof graph.itemOf(id) === 'number' ? graph.nameNode(id) : 'a new node';
    const changes = new Map([...frame.changes, ...this.changes]);
    this.frames.push({ ...frame, changes, sentence: `Line ${frame.place?.line} makes ${node}.` });
    this.changes = new Map();
  }

  /** The sentence is about the present line. False if the call has had its frames. */
  private step(shot: Shot): boolean {
    if (this.framesLeft === 0) return false;
    if (--this.framesLeft > 0)
      this.shoot({ ...shot, sentence: `Line ${this.place?.line} ${shot.sentence}` }, this.place);
    else
      this.shoot({ kind: 'many', sentence: 'The call goes on. Its other steps are not shown one by one.' }, this.place);
    return this.framesLeft > 0;
  }

  /** Of two with one name, as in a recursion, the inner one. */
  private localPointers(): LocalPointer[] {
    const values = new Map(Array.from(this.locals, ([address, { name }]) => [name, this.memory.pointerAt(address)]));
    return [...values].flatMap(([name, value]) =>
      value === 'null' || typeof value === 'number' ? { name, value } : [],
    );
  }
}
