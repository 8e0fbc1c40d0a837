import { lifetimeAt, targetAt } from './changes.ts';
import { NONE, RESULT, type Recording, type SlotId } from './recording.ts';

/** A pointer to a leaked object, by the variable or object that had it, and the step until which it did. */
interface Hold {
  readonly object: SlotId;
  until: number;
}

/** The step at which the last pointer to each of these objects was lost. */
export function stepsOfLeaks(
  { slots, labels, changes, steps }: Recording,
  leaked: ReadonlySet<SlotId>,
): Map<SlotId, number> {
  const rootOf = (slot: SlotId): SlotId => (slots.parent[slot] === NONE ? slot : rootOf(slots.parent[slot] as SlotId));
  const last = steps.changes.length - 1;
  const holds = new Map<SlotId, Hold[]>();
  const current = new Map<SlotId, Hold>();
  const [ends, lost] = [new Map<SlotId, number>(), new Map<SlotId, number>()];
  for (let step = 0, i = 0; step <= last; step++) {
    for (; i < (steps.changes[step] as number); i++) {
      const [slot, lifetime] = [changes.slot[i] as SlotId, lifetimeAt(changes, i)];
      if (lifetime) {
        if (lifetime === 'live') ends.delete(slot);
        else ends.set(slot, step);
        if (leaked.has(slot) && !lost.has(slot)) lost.set(slot, step);
        continue;
      }
      Object.assign(current.get(slot) ?? {}, { until: step });
      current.delete(slot);
      const target = targetAt(changes, i);
      if (target === undefined || !leaked.has(rootOf(target))) continue;
      const isResult = labels[slots.label[slot] as number]?.name === RESULT;
      const hold = { object: rootOf(target), until: isResult ? step + 1 : last };
      if (!isResult) current.set(slot, hold);
      if (!holds.has(rootOf(slot))) holds.set(rootOf(slot), []);
      holds.get(rootOf(slot))?.push(hold);
    }
  }
  // An object is held for as long as something holds it that is itself held.
  const containers = [...holds.keys()].filter((container) => !leaked.has(container));
  for (const container of containers) {
    const end = (leaked.has(container) ? lost : ends).get(container) ?? last;
    for (const { object, until } of holds.get(container) ?? []) {
      if (Math.min(end, until) <= (lost.get(object) ?? 0)) continue;
      lost.set(object, Math.min(end, until));
      containers.push(object);
    }
  }
  return lost;
}
