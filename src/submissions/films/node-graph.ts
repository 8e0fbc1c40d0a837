import type { FieldInfo, FieldValue, NodeFilm, Thing, ThingState } from './node-film.ts';

/** The things of a film as they are at one moment, for asking questions of. */
export class NodeGraph {
  /** Undefined for a thing that has not been made yet. */
  readonly states: (ThingState | undefined)[] = [];

  constructor(private readonly film: Pick<NodeFilm, 'structureFields' | 'nodeFields' | 'things'>) {}

  thing(id: number): Thing {
    return this.film.things[id] as Thing;
  }

  fieldsOf(id: number): readonly FieldInfo[] {
    return this.thing(id).isNode ? this.film.nodeFields : this.film.structureFields;
  }

  isLive(id: number): boolean {
    return this.states[id]?.status === 'live';
  }

  /** The structures that exist now. */
  structures(): number[] {
    return this.film.things.flatMap(({ isNode }, id) => (!isNode && this.isLive(id) ? id : []));
  }

  /** What each of its pointers holds. A node's link to the next comes first. */
  pointersOf(id: number): FieldValue[] {
    const values = this.isLive(id) ? (this.states[id]?.values ?? []) : [];
    return values.filter((_, field) => this.fieldsOf(id)[field]?.kind === 'pointer');
  }

  /** These things, and all that can be reached from them. A deleted node is reached, but leads nowhere. */
  reachedFrom(roots: readonly number[]): Set<number> {
    const reached = new Set(roots);
    // Grows as it is gone through.
    for (const id of reached)
      for (const value of this.pointersOf(id)) if (typeof value === 'number') reached.add(value);
    return reached;
  }

  /** The nodes from this one on by their links to the next, each once. */
  chainFrom(first: FieldValue | undefined): number[] {
    const chain = new Set<number>();
    for (let id = first; typeof id === 'number' && !chain.has(id); id = this.pointersOf(id)[0]) chain.add(id);
    return [...chain];
  }

  itemOf(id: number): FieldValue | undefined {
    return this.states[id]?.values[this.film.nodeFields.findIndex(({ kind }) => kind === 'item')];
  }

  /** As in `the node of 20`. */
  nameNode(id: number): string {
    const item = this.itemOf(id);
    const node = this.states[id]?.status === 'deleted' ? 'deleted node' : 'node';
    return typeof item === 'number' ? `the ${node} of ${item}` : `a ${node} without an item`;
  }

  /** Completes "It now …". */
  describePointer(value: FieldValue | undefined): string {
    if (typeof value === 'number') return `points to ${this.nameNode(value)}`;
    if (value === 'null') return 'is nullptr';
    return value === 'unset' ? 'has no value' : 'points to something that is no node';
  }
}
