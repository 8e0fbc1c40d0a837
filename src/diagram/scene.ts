import type { MemoryReplayer } from '../languages/memory-replayer.ts';
import { GLOBALS, NONE, type SlotId } from '../languages/recording.ts';
import { isComposite, isUnset, partsOf, targetOf } from '../languages/values.ts';
import { historyOf, type NodeHistory } from './node-history.ts';
import type { Mark } from './shapes.ts';
import { Words } from './words.ts';

export interface SceneOptions {
  /** How the language writes a null pointer. */
  readonly nullText?: string;
  /** Whether a list's nodes are numbered from 0. */
  readonly showsIndexes?: boolean;
  /** The slots that the user has unfolded. */
  readonly opened?: ReadonlySet<SlotId>;
}

/** An item that is shown, or a run of items that are folded. */
export type Folded = SlotId | SlotId[];

/** How many items are never folded, and how many of a longer run are shown at its start and at its end. */
type Limits = readonly [most: number, first: number, last: number];
const LONG: Limits = [20, 6, 2];
const DEEP: Limits = [5, 1, 3];
const MOST_OBJECTS = 31;
/** A step may change thousands of slots, or a pointer may be thousands of links deep. Only this many are unfolded. */
const MOST_FOLLOWED = 12;

/** Decides what one step shows: which objects are in sight, what is folded, and which pointers become tags. */
export class Scene {
  readonly history: NodeHistory;
  readonly words: Words;
  readonly frames: Folded[];
  /** The objects in sight that are not nodes of a list, and the nodes of each row that is in sight. */
  readonly objects = new Set<SlotId>();
  readonly rows = new Map<SlotId, SlotId[]>();
  /** The objects that are left out for lack of room. */
  readonly rest: SlotId[] = [];
  /** For a slot, the pointers that are drawn as its tags. */
  readonly tags = new Map<SlotId, SlotId[]>();
  readonly changed: ReturnType<MemoryReplayer['changed']>;
  /** For each object that a variable leads to, the first pointer that was found to it. */
  readonly foundBy: Int32Array;
  /** The slots that are never folded, with all that they are part of. */
  private readonly kept = new Set<SlotId>();
  private readonly grids = new Map<SlotId, SlotId[] | undefined>();

  constructor(
    readonly memory: MemoryReplayer,
    readonly options: SceneOptions = {},
  ) {
    this.history = historyOf(memory.recording);
    this.words = new Words(memory, options.nullText);
    this.changed = memory.changed();
    this.foundBy = new Int32Array(memory.recording.slots.label.length).fill(NONE);
    const frames = memory.frames();
    const news = [this.changed.values, this.changed.statuses, memory.remark?.slots ?? []].flatMap((slots) =>
      [...slots].slice(-MOST_FOLLOWED),
    );
    for (const slot of news) if (!frames.includes(slot)) this.keep(slot);
    for (const frame of frames) if (this.partsOf(frame).some((part) => this.kept.has(part))) this.kept.add(frame);
    this.frames = this.fold(frames, DEEP, 0);
    const found = this.findObjects(frames, news);
    for (const frame of [GLOBALS, ...this.frames]) if (typeof frame === 'number') this.addTags(frame, () => true);
    this.chooseObjects(found);
  }

  partsOf(slot: SlotId): readonly SlotId[] {
    return partsOf(this.memory.valueOf(slot));
  }

  isArray(slot: SlotId): boolean {
    const value = this.memory.valueOf(slot);
    return isComposite(value) && value.kind === 'array';
  }

  /** A C string is one value, unless a pointer is on its way through it. */
  showsParts(slot: SlotId): boolean {
    const isText =
      this.words.text(slot) !== undefined && !this.partsOf(slot).some((part, i) => i > 0 && this.tags.has(part));
    return isComposite(this.memory.valueOf(slot)) && !isText;
  }

  isOnHeap(slot: SlotId): boolean {
    return this.memory.labelOf(slot).region === 'heap';
  }

  isGone(slot: SlotId): boolean {
    const status = this.memory.statusOf(slot);
    return status === 'freed' || status === 'ended';
  }

  /** What a pointer points to. One in a freed object no longer counts. */
  targetOf(slot: SlotId): SlotId | undefined {
    return this.isGone(slot) ? undefined : this.memory.targetOf(slot);
  }

  markOf(slot: SlotId): Mark | undefined {
    const { remark } = this.memory;
    const target = this.targetOf(slot);
    if (remark?.slots?.includes(slot) && (remark.isError || !this.isGone(slot)))
      return remark.isError ? 'blamed' : 'noted';
    if (target !== undefined && this.isGone(target)) return 'dangling';
    const value = this.changed.values.has(slot) ? this.memory.valueOf(slot) : undefined;
    return value !== undefined && !isComposite(value) && !isUnset(value) && !this.isGone(slot) ? 'changed' : undefined;
  }

  /** Keeps both ends of a long run, and what matters at this step with `margin` items on each side of it. */
  fold(items: readonly SlotId[], [most, first, last] = LONG, margin = 1, indexes?: ReadonlySet<number>): Folded[] {
    if (items.length <= most) return [...items];
    const isKept = items.map((item, i) => indexes?.has(i) ?? this.kept.has(item));
    const runs: Folded[] = [];
    items.forEach((item, i) => {
      const run = runs.at(-1);
      const isNear = isKept[i] || isKept[i - margin] || isKept[i + margin];
      if (i < first || i >= items.length - last || isNear || this.options.opened?.has(item)) runs.push(item);
      else if (Array.isArray(run)) run.push(item);
      else runs.push([item]);
    });
    return runs.flatMap((run): Folded[] => (Array.isArray(run) && run.length > 1 ? [run] : [run].flat()));
  }

  /** The rows of a 2D array. On the heap, its elements may be pointers to them. */
  gridOf(array: SlotId): SlotId[] | undefined {
    if (!this.isArray(array) || this.grids.has(array)) return this.grids.get(array);
    const rowOf = (element: SlotId): SlotId => {
      const target = this.isOnHeap(array) ? this.targetOf(element) : undefined;
      const root = target === undefined ? element : this.memory.rootOf(target);
      return this.foundBy[root] === element && !this.isGone(root) ? root : element;
    };
    const rows = this.partsOf(array).map(rowOf);
    const isRow = (row: SlotId): boolean => this.isArray(row) && this.words.isShort(this.partsOf(row)[0] ?? NONE);
    this.grids.set(array, rows.length > 0 && rows.every(isRow) ? rows : undefined);
    return this.grids.get(array);
  }

  /** An object, and the two levels of objects under it. */
  descendantsOf(object: SlotId, levels = 2): SlotId[] {
    const children = levels > 0 ? this.partsOf(object).flatMap((part) => this.targetOf(part) ?? []) : [];
    return [
      object,
      ...children
        .filter((child) => this.memory.parentOf(this.foundBy[child] as SlotId) === object)
        .flatMap((child) => this.descendantsOf(child, levels - 1)),
    ];
  }

  private keep(slot: SlotId): void {
    for (let part = slot; part !== NONE; part = this.memory.parentOf(part)) this.kept.add(part);
  }

  /** Breadth first from each variable in turn. Then come the objects that nothing leads to, and that are not garbage. */
  private findObjects(frames: readonly SlotId[], news: readonly SlotId[]): SlotId[] {
    const { memory, foundBy } = this;
    const found: SlotId[] = [];
    const isFound = new Uint8Array(foundBy.length);
    const add = (object: SlotId, pointer = NONE): void => {
      if (isFound[object] || !this.isOnHeap(object)) return;
      isFound[object] = 1;
      foundBy[object] = pointer;
      found.push(object);
    };
    const follow = (slot: SlotId): void => {
      const target = memory.targetOf(slot);
      if (target !== undefined) add(memory.rootOf(target), slot);
      else for (const part of this.partsOf(slot)) follow(part);
    };
    let done = 0;
    const spread = (): void => {
      for (; done < found.length; done++) if (!this.isGone(found[done] as SlotId)) follow(found[done] as SlotId);
    };
    for (const variable of [GLOBALS, ...frames].flatMap((frame) => this.partsOf(frame))) {
      follow(variable);
      spread();
    }
    const lost = memory.recording.collectsGarbage ? [] : memory.heap();
    for (const slot of [...lost, ...this.changed.statuses, ...news]) {
      if (this.isOnHeap(slot)) add(memory.rootOf(slot));
      spread();
    }
    return found;
  }

  private chooseObjects(found: readonly SlotId[]): void {
    const { memory, history, kept, foundBy } = this;
    for (const slot of [...kept]) {
      let object = slot;
      for (let i = 0; i < MOST_FOLLOWED && foundBy[object] !== NONE && history.row[object] === NONE; i++) {
        this.keep(foundBy[object] as SlotId);
        object = memory.rootOf(foundBy[object] as SlotId);
      }
    }
    const isWanted = (object: SlotId): boolean => kept.has(object) || this.options.opened?.has(object) === true;
    const rows = new Map<SlotId, SlotId[]>();
    let count = 0;
    for (const object of found) {
      const [row, pointer] = [history.row[object] as SlotId, foundBy[object] as SlotId];
      const nodes = rows.get(row);
      if (nodes) nodes.push(object);
      else if (row !== NONE) {
        rows.set(row, [object]);
        if (count++ < MOST_OBJECTS) kept.add(object);
      } else if (pointer !== NONE && memory.parentOf(pointer) !== NONE && this.gridOf(memory.parentOf(pointer)))
        continue;
      else if (count++ < MOST_OBJECTS || isWanted(object)) this.objects.add(object);
      else if (pointer === NONE || !this.isOnHeap(pointer)) this.rest.push(object);
    }
    const isNode = (slot: SlotId): boolean => history.linksOf(slot).forward.length > 0;
    for (const object of this.objects) if (!isNode(object)) this.addTags(object, isNode);
    for (const [row, nodes] of rows) {
      if (nodes.some(isWanted)) this.rows.set(row, nodes);
      else for (const node of nodes) this.rest.push(node);
    }
  }

  /** Makes a tag of each pointer that is in sight in a slot, if it points into the stack or its target suits. */
  private addTags(slot: SlotId, suits: (target: SlotId) => boolean): void {
    const value = this.memory.valueOf(slot);
    const target = targetOf(value);
    if (target !== undefined && !this.isGone(slot) && (suits(target) || !this.isOnHeap(target))) {
      this.tags.set(target, [...(this.tags.get(target) ?? []), slot]);
      this.keep(target);
    }
    for (const part of this.isArray(slot) ? this.fold(partsOf(value)) : partsOf(value))
      if (typeof part === 'number') this.addTags(part, suits);
  }
}
