import type { Site } from '../building/sites.ts';
import { type Allocation, UNSET_WORD } from '../running/heap-memory.ts';
import { isUnset, type Trial } from '../structures/trial.ts';
import type { DrawnFields } from './fields.ts';
import type { FieldPlace, FieldValue, Thing, ThingState } from './node-film.ts';
import { NodeGraph } from './node-graph.ts';

/** An endless loop may make millions. */
const MOST_THINGS = 3000;
/** Other blocks, such as a string's, are made by the standard library on lines without these. */
const MAKES_NODE = /\bnew\s+(?!std::|string\b|\w+\s*\[)|alloc\b|make_unique/;
const SCANNED_BYTES = 2 ** 16;

/** Knows which blocks of a running program's memory are its structures and its nodes, and reads them. */
export class NodeMemory {
  readonly things: Thing[] = [];
  readonly graph: NodeGraph;
  readonly nodeClass: string | undefined;
  private readonly addresses: number[] = [];
  private readonly ids = new Map<number, number>();
  private readonly lines: ReadonlyMap<string, readonly string[]>;
  /** The nodes from left to right. */
  private readonly order: number[] = [];

  constructor(
    private readonly trial: Trial,
    private readonly fields: DrawnFields,
  ) {
    this.graph = new NodeGraph({ ...fields, things: this.things });
    this.nodeClass = fields.nodeClass;
    this.lines = new Map(trial.sandbox.executable.files.map(({ name, text }) => [name, text.split('\n')]));
  }

  /** Gives the structures that are new since the last time. */
  adoptStructures(call: number): number[] {
    return this.trial.specimens.flatMap((specimen, row) =>
      specimen && !this.ids.has(specimen.address)
        ? this.adopt(specimen.address, { isNode: false, row, rank: 0, call })
        : [],
    );
  }

  /** Undefined if the block is no node. */
  adoptNode({ address, size, madeIn }: Allocation, call: number): number | undefined {
    const { nodeFields } = this.fields;
    const fits = nodeFields.length > 0 && nodeFields.every(({ offset }) => offset < size);
    if (!fits || this.things.length >= MOST_THINGS || !MAKES_NODE.test(this.textOf(madeIn.at(-1)))) return undefined;
    return this.adopt(address, { isNode: true, row: this.trial.made.at(-1)?.onOther ? 1 : 0, rank: 0, call });
  }

  liveThings(call: number): number[] {
    return [...this.adoptStructures(call), ...[...this.things.keys()].filter((id) => this.graph.isLive(id))];
  }

  thingAround(address: number): number | undefined {
    return this.ids.get(this.trial.sandbox.heap.blockAt(address)?.address ?? -1);
  }

  addressOf({ thing, field }: FieldPlace): number {
    return (this.addresses[thing] as number) + (this.graph.fieldsOf(thing)[field]?.offset ?? 0);
  }

  fieldAt(address: number): FieldPlace | undefined {
    const thing = this.thingAround(address);
    if (thing === undefined) return undefined;
    return {
      thing,
      field: this.graph.fieldsOf(thing).findIndex((_, field) => this.addressOf({ thing, field }) === address),
    };
  }

  read(thing: number): ThingState {
    const values = this.graph.fieldsOf(thing).map(({ kind }, field): FieldValue => {
      const address = this.addressOf({ thing, field });
      if (kind === 'pointer') return this.pointerAt(address);
      const number = this.trial.sandbox.word(address);
      return isUnset(number) ? 'unset' : number;
    });
    return { status: 'live', values };
  }

  pointerAt(address: number): FieldValue {
    const pointer = this.trial.sandbox.word(address);
    if (pointer === 0) return 'null';
    if (pointer >>> 0 === UNSET_WORD) return 'unset';
    const id = this.ids.get(pointer);
    return id !== undefined && this.graph.thing(id).isNode ? id : 'elsewhere';
  }

  /** Without the number that the compiler may have added. */
  nameOfVariable(site: Site): string {
    const { variable = '' } = site;
    const words: readonly string[] = this.textOf(site).match(/\w+/g) ?? [];
    return words.includes(variable) ? variable : variable.replace(/\d+$/, '');
  }

  /** The live nodes that nothing leads to. Ask between calls. */
  lostNodes(call: number): number[] {
    const linked = this.graph.reachedFrom(this.graph.structures());
    const unlinked = this.liveThings(call).filter((id) => !linked.has(id));
    // What is not drawn, such as a static pool or a vector of pointers, may hold them still.
    const held = unlinked.length > 0 ? this.heldBlocks() : new Set();
    return unlinked.filter((id) => !held.has(this.addresses[id]));
  }

  /** Puts each node that the call made beside the ones that it is linked to. */
  rankNewNodes(call: number): void {
    const { graph, order } = this;
    const unranked = new Set(
      [...this.things.keys()].filter((id) => graph.thing(id).isNode && graph.thing(id).call === call),
    );
    for (const structure of unranked.size > 0 ? graph.structures() : []) {
      const chain = graph.chainFrom(graph.pointersOf(structure)[0]);
      for (const [i, id] of chain.entries()) {
        if (!unranked.delete(id)) continue;
        graph.thing(id).row = graph.thing(structure).row;
        order.splice(order.indexOf(chain[i - 1] ?? -1) + 1, 0, id);
      }
    }
    order.push(...unranked);
    for (const [rank, id] of order.entries()) graph.thing(id).rank = rank;
  }

  /** The addresses of all that the structures and the global variables lead to, taking any word for a pointer. */
  private heldBlocks(): Set<number> {
    const { sandbox, specimens } = this.trial;
    const held = new Set<number>();
    // Grows as blocks are found.
    const words = [...specimens.map((specimen) => specimen?.address ?? 0), ...sandbox.globals()];
    for (const word of words) {
      const block = sandbox.heap.blockAt(word);
      if (!block || block.deletedIn || held.has(block.address)) continue;
      held.add(block.address);
      for (let at = 0; at < Math.min(block.size, SCANNED_BYTES); at += 4) words.push(sandbox.word(block.address + at));
    }
    return held;
  }

  private adopt(address: number, thing: Thing): number {
    this.ids.set(address, this.things.length);
    this.addresses.push(address);
    return this.things.push(thing) - 1;
  }

  private textOf(site: Site | undefined): string {
    return (site && this.lines.get(site.file)?.[site.line - 1]) ?? '';
  }
}
