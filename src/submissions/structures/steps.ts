import type { StructureName, StructureRole } from '../contract/roles.ts';
import type { Step } from '../contract/step.ts';
import type { Cast } from '../roles/cast.ts';

export const READERS = ['isEmpty', 'size', 'getFront', 'getRear', 'getAt', 'find', 'peek'] as const;
export type Reader = (typeof READERS)[number];

/** An item that no test adds. */
export const ABSENT = 99_999;

/** Where a step adds its item, in items that are in order from the front, or from the next to leave. */
export function indexToAdd({ action, index = 0 }: Step, structure: StructureName, size: number): number | undefined {
  if (action === 'addFront' || (action === 'push' && structure === 'stack')) return 0;
  if (action === 'addRear' || action === 'push') return size;
  return action === 'addAt' ? Math.max(0, Math.min(index, size)) : undefined;
}

/** Which item a step reads or deletes. It may be outside the items. */
export function indexToUse({ action, index }: Step, size: number): number | undefined {
  if (action === 'getFront' || action === 'deleteFront' || action === 'peek' || action === 'pop') return 0;
  if (action === 'getRear' || action === 'deleteRear') return size - 1;
  return action === 'getAt' || action === 'deleteAt' ? index : undefined;
}

export const isDelete = ({ action }: Step): boolean => action === 'pop' || action.startsWith('delete');

/** The reads that show what a structure holds. Of a long one they take a sample. */
export function readsOf(items: readonly number[], readers: readonly Reader[], onOther?: boolean): Step[] {
  const stride = Math.ceil(items.length / 8);
  const reads: Step[] = [];
  for (const action of readers) {
    const takesEach = action === 'getAt' || action === 'find';
    // The sample ends on the last item.
    for (
      let index = takesEach ? (items.length - 1) % stride : -1;
      index >= 0 && index < items.length;
      index += stride
    ) {
      reads.push({ action, onOther, index, item: items[index] });
    }
    if (action !== 'getAt') reads.push({ action, onOther, index: 0, item: ABSENT });
  }
  return reads;
}

/** The step as a student would write it, without the semicolon. */
export function formatStep(step: Step, structure: StructureName, { declaration, methods }: Cast): string {
  const [self, source] = step.onOther ? ['other', structure] : [structure, 'other'];
  switch (step.action) {
    case 'create':
      return `${declaration.name}<int> ${self}`;
    case 'copy':
      return `${declaration.name}<int> ${self}(${source})`;
    case 'assign':
      return `${self} = ${source}`;
    case 'assignSelf':
      return `${self} = ${self}`;
    case 'destroy':
      return `${self}.~${declaration.name}()`;
    default: {
      const { name, takes = [] } = methods[step.action as StructureRole] ?? {};
      return `${self}.${name}(${takes.map((kind) => (kind === 'item' ? step.item : step.index)).join(', ')})`;
    }
  }
}
