import type { Frame, Memory } from '../languages/program.ts';
import { Recorder } from '../languages/recorder.ts';
import { UNKNOWN } from '../languages/types.ts';
import { type Lifetime, partsOf, type Slot, targetOf, UNDEFINED, type Value } from '../languages/values.ts';
import type { Kind } from './methods.ts';
import type { ItemValue } from './value.ts';

/** How many links a node has. */
export type Links = 1 | 2;

type Variable = 'head' | 'tail' | 'current' | 'new node' | 'old node';
type Link = '.next' | '.previous';
/** A pointer, as in `current.next`. */
export type Pointer = `${Variable}${'' | Link | `${Link}${Link}`}`;

const NOWHERE = { file: '', line: 0 };

class OwnSlot implements Slot {
  readonly type: Slot['type'];
  lifetime: Lifetime = 'live';
  value: Value = { kind: 'object', parts: [] };

  constructor(
    readonly name: string,
    type: string,
    readonly region: Slot['region'],
    readonly parent: Slot | undefined = undefined,
  ) {
    this.type = { kind: 'unknown', name: type };
  }

  read(): Value {
    return this.value;
  }

  /** Gives an object one more field. */
  add(name: string, value?: Value, type = ''): OwnSlot {
    const field = new OwnSlot(name, type, this.region, this);
    if (value !== undefined) field.value = value;
    this.value = { kind: 'object', parts: [...partsOf(this.value), field] };
    return field;
  }
}

/** The nodes and pointers that the pseudocode works on. Each change to them is recorded. */
export class RecordedList implements Memory {
  readonly output = '';
  readonly recorder = new Recorder(this);
  frames: Frame[] = [];
  /** The nodes that `current` has pointed at in this call, in order. */
  visited: Slot[] = [];
  /** The arguments of the call under way. */
  index = 0;
  item: Value = null;
  private readonly structure: OwnSlot;
  private readonly fields: Readonly<Record<'head' | 'tail' | 'size', OwnSlot>>;
  private readonly locals = new Map<string, OwnSlot>();

  /** A stack or a queue holds a list. */
  constructor(
    kind: Kind,
    private readonly links: Links,
  ) {
    this.structure = new OwnSlot(kind.toLowerCase(), kind, 'global');
    const list = kind === 'List' ? this.structure : this.structure.add('list', undefined, 'List');
    this.fields = { head: list.add('head', null), tail: list.add('tail', null), size: list.add('size', 0) };
  }

  get size(): number {
    return this.fields.size.value as number;
  }

  set size(size: number) {
    this.write(this.fields.size, size);
  }

  globals(): Slot[] {
    return [this.structure];
  }

  /** Begins a call, whose arguments are its first variables. */
  enter(name: string, args: ReadonlyMap<'index' | 'item', ItemValue>): void {
    const method = {
      name,
      owner: undefined,
      place: NOWHERE,
      parameters: [],
      parameterNames: [],
      references: [],
      result: UNKNOWN,
    };
    const info = { ...method, kind: 'method', isPublic: true, hasBody: true } as const;
    this.frames = [{ function: info, place: NOWHERE, variables: () => [...this.locals.values()] }];
    [this.visited, this.index] = [[], Number(args.get('index'))];
    for (const [parameter, value] of args)
      this.write(this.variable(parameter), value === undefined ? UNDEFINED : value);
    this.item = this.locals.get('item')?.value ?? null;
  }

  leave(): void {
    this.frames = [];
    this.locals.clear();
  }

  /** The node that a pointer points at, if any. */
  at(pointer: Pointer): Slot | undefined {
    return targetOf(this.slotOf(pointer).value);
  }

  itemAt(pointer: Pointer): Value | undefined {
    return partsOf(this.at(pointer)?.read())[0]?.read();
  }

  point(pointer: Pointer, node: Slot | undefined): void {
    if (pointer === 'current' && node) this.visited.push(node);
    this.write(this.slotOf(pointer), node ? { kind: 'pointer', target: node } : null);
  }

  /** Its links point at nothing. */
  makeNode(): void {
    const node = new OwnSlot('', 'Node', 'heap');
    node.add('item', this.item);
    if (this.links === 2) node.add('previous', null);
    node.add('next', null);
    this.point('new node', node);
  }

  deleteOldNode(): void {
    const node = this.at('old node') as OwnSlot;
    node.lifetime = 'freed';
    this.recorder.changeLifetime(node);
    this.locals.delete('old node');
  }

  private slotOf(pointer: Pointer): OwnSlot {
    const [name = '', ...links] = pointer.split('.');
    return links.reduce(
      (slot, link) => partsOf(targetOf(slot.value)?.read()).find((field) => field.name === link) as OwnSlot,
      name === 'head' || name === 'tail' ? this.fields[name] : this.variable(name),
    );
  }

  private variable(name: string): OwnSlot {
    if (!this.locals.has(name)) this.locals.set(name, new OwnSlot(name, '', 'stack'));
    return this.locals.get(name) as OwnSlot;
  }

  private write(slot: OwnSlot, value: Value): void {
    slot.value = value;
    this.recorder.write(slot, true);
  }
}
