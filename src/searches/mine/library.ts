import heap from '../../collections/heap.ts?raw';
import list from '../../collections/list.ts?raw';
import queue from '../../collections/queue.ts?raw';
import stack from '../../collections/stack.ts?raw';
import type { SourceFile } from '../../languages/source.ts';
import aquarium from './files/aquarium.ts?raw';
import collections from './files/collections.ts?raw';

export const FILE_NAME = 'search.ts';

export function filesOf(texts: Readonly<Record<string, string>>): SourceFile[] {
  return Object.entries(texts).map(([name, text]) => ({ name: `${name}.ts`, text }));
}

/** What a student's search may import. */
export const LIBRARY = filesOf({ aquarium, collections, heap, list, queue, stack });
