import { targetAt, valueAt } from '../languages/changes.ts';
import { NONE, type Recording, type SlotId, type SlotLabel } from '../languages/recording.ts';
import { isComposite } from '../languages/values.ts';

/** Fields with these names are links even if they are always null. */
const LINK_NAME = /^(m?_|p)?(next|link|prev|previous|left|right)_?$/i;
const BACK_NAME = /prev|pred|prior|back|before|parent/i;

/** The fields by which a node leads to others like it. A list's node has one that leads forward, and a tree's more. */
export interface Links {
  readonly forward: readonly SlotId[];
  readonly back: readonly SlotId[];
}

interface Count {
  all: number;
  mutual: number;
}

/** Nodes that are linked at some time, and so share a row. */
interface Row {
  first: SlotId;
  last: SlotId;
  size: number;
}

/** What a whole recording tells about its nodes. Since it holds for every step, nodes keep their places. */
export class NodeHistory {
  /** For a list's node: its link forward, the first node of its row, and its position there. */
  readonly next: Int32Array;
  readonly row: Int32Array;
  readonly rank: Int32Array;
  /** Whether a slot on the heap ever holds a number or a string. */
  private readonly holdsData: Uint8Array;
  private readonly fields: (readonly SlotId[])[];
  /** For each type, and each of its fields that is a link: how often it is set to a node, and to one that points back. */
  private readonly counts = new Map<string, Map<string, Count>>();

  constructor(private readonly recording: Recording) {
    const { slots, changes } = recording;
    const { length } = slots.label;
    const column = (): Int32Array => new Int32Array(length).fill(NONE);
    [this.next, this.row, this.rank] = [column(), column(), column()];
    this.holdsData = new Uint8Array(length);
    this.fields = new Array(length);
    changes.slot.forEach((slot, i) => {
      if (this.label(slot).region !== 'heap') return;
      const value = valueAt(changes, i);
      if (value !== undefined && typeof value !== 'object') this.holdsData[slot] = 1;
      if (slots.parent[slot] === NONE && isComposite(value) && value.kind === 'object') this.fields[slot] = value.parts;
    });
    this.countLinks(column());
    this.fields.forEach((_, object) => {
      const { forward } = this.linksOf(object);
      if (forward.length === 1) this.next[object] = forward[0] as SlotId;
    });
    this.orderRows(column(), column());
  }

  linksOf(object: SlotId): Links {
    const counts = this.counts.get(this.label(object).type);
    const countOf = (field: SlotId): Count | undefined => counts?.get(this.label(field).name);
    const fields = this.fields[object] ?? [];
    const known = fields.filter(
      (field) => countOf(field) ?? (!this.holdsData[field] && LINK_NAME.test(this.label(field).name)),
    );
    // Where no two nodes are ever linked, a pointer to the node's own type tells.
    const isToOwnType = (field: SlotId): boolean => this.label(field).type === `${this.label(object).type}*`;
    const links = known.length > 0 ? known : fields.filter(isToOwnType);
    let back = links.length > 1 ? links.filter((field) => BACK_NAME.test(this.label(field).name)) : [];
    // Whatever their names, two links that mostly point at each other make a doubly linked list.
    if (links.length === 2 && back.length === 0) {
      const [all, mutual] = (['all', 'mutual'] as const).map((key) =>
        links.reduce((sum, field) => sum + (countOf(field)?.[key] ?? 0), 0),
      ) as [number, number];
      if (mutual > all / 3) back = links.slice(...(/left/i.test(this.label(links[0] as SlotId).name) ? [0, 1] : [1]));
    }
    return { forward: links.filter((field) => !back.includes(field)), back };
  }

  private label(slot: SlotId): SlotLabel {
    return this.recording.labels[this.recording.slots.label[slot] as number] as SlotLabel;
  }

  /** Goes through each time that a field of an object on the heap is set to point to such an object. */
  private forEachPointer(visit: (field: SlotId, from: SlotId, to: SlotId) => void): void {
    const { changes, slots } = this.recording;
    changes.slot.forEach((field, i) => {
      const from = slots.parent[field] as SlotId;
      const to = from === NONE ? undefined : targetAt(changes, i);
      if (to !== undefined && this.fields[from] && this.fields[to]) visit(field, from, to);
    });
  }

  /** A field is a link if it points to an object that has a pointer of the same name. */
  private countLinks(targets: Int32Array): void {
    this.forEachPointer((field, from, to) => {
      const others = this.fields[to] ?? [];
      const [{ type }, { name }] = [this.label(from), this.label(field)];
      if (!others.some((other) => this.label(other).name === name && !this.holdsData[other])) return;
      const counts = this.counts.get(type) ?? new Map<string, Count>();
      const count = counts.get(name) ?? { all: 0, mutual: 0 };
      this.counts.set(type, counts.set(name, count));
      count.all++;
      if (others.some((other) => targets[other] === from)) count.mutual++;
      targets[field] = to;
    });
  }

  /** A node goes beside the first one that it is linked with, and two rows that get linked become one. */
  private orderRows(left: Int32Array, right: Int32Array): void {
    const rows = new Map<SlotId, Row>();
    const rowOf = (node: SlotId): Row => rows.get(node) ?? { first: node, last: node, size: 1 };
    const join = (a: SlotId, b: SlotId): void => {
      if (a !== NONE) right[a] = b;
      if (b !== NONE) left[b] = a;
    };
    this.forEachPointer((field, from, to) => {
      const [a, b] = [rowOf(from), rowOf(to)];
      if (this.next[from] !== field || this.next[to] === NONE || a.first === b.first) return;
      const [small, large] = a.size < b.size ? [a, b] : [b, a];
      for (let node = small.first; node !== NONE; node = right[node] as SlotId) rows.set(node, large);
      rows.set(large.first, large);
      const before = a.size === 1 ? (left[to] as SlotId) : NONE;
      const after = b.size === 1 ? (right[from] as SlotId) : NONE;
      if (before !== NONE) {
        join(before, from);
        join(from, to);
      } else if (after !== NONE) {
        join(from, to);
        join(to, after);
      } else {
        join(a.last, b.first);
        [large.first, large.last] = [a.first, b.last];
      }
      large.size += small.size;
    });
    this.next.forEach((next, first) => {
      if (next === NONE || left[first] !== NONE) return;
      for (let [node, rank] = [first, 0]; node !== NONE; node = right[node] as SlotId, rank++) {
        this.row[node] = first;
        this.rank[node] = rank;
      }
    });
  }
}

const histories = new WeakMap<Recording, NodeHistory>();

export function historyOf(recording: Recording): NodeHistory {
  if (!histories.has(recording)) histories.set(recording, new NodeHistory(recording));
  return histories.get(recording) as NodeHistory;
}
