import { type Change, NONE, RESULT, type Recording, type SlotId } from './recording.ts';
import { targetOf, type Value } from './values.ts';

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
      const [slot, change] = [changes.slot[i] as SlotId, changes.value[i] as Change];
      if (typeof change === 'object' && change?.kind === 'status') {
        if (change.status === 'live') ends.delete(slot);
        else ends.set(slot, step);
        if (leaked.has(slot) && !lost.has(slot)) lost.set(slot, step);
        continue;
      }
      Object.assign(current.get(slot) ?? {}, { until: step });
      current.delete(slot);
      const target = targetOf(change as Value<SlotId>);
      if (target === undefined || !leaked.has(rootOf(target))) continue;
      const isResult = labels[slots.label[slot] as number]?.name === RESULT;
      const hold = { object: rootOf(target), until: isResult ? step + 1 : last };
      if (!isResult) current.set(slot, hold);
      if (!holds.has(rootOf(slot))) holds.set(rootOf(slot), []);
      holds.get(rootOf(slot))?.push(hold);
    }
  }
  // An object is held for as long as something holds it that is itself held.
  const holders = [...holds.keys()].filter((holder) => !leaked.has(holder));
  for (const holder of holders) {
    const end = (leaked.has(holder) ? lost : ends).get(holder) ?? last;
    for (const { object, until } of holds.get(holder) ?? []) {
      if (Math.min(end, until) <= (lost.get(object) ?? 0)) continue;
      lost.set(object, Math.min(end, until));
      holders.push(object);
    }
  }
  return lost;
}

/** The recording with each of these objects marked as leaked from its step on. */
export function withLeaks(recording: Recording, lost: ReadonlyMap<SlotId, number>): Recording {
  const byStep = new Map<number, SlotId[]>();
  for (const [object, step] of lost)
    byStep
      .set(step, byStep.get(step) ?? [])
      .get(step)
      ?.push(object);
  const changes = { slot: [] as SlotId[], value: [] as Change[] };
  let copied = 0;
  const ends = recording.steps.changes.map((end, step) => {
    for (; copied < end; copied++) {
      changes.slot.push(recording.changes.slot[copied] as SlotId);
      changes.value.push(recording.changes.value[copied] as Change);
    }
    for (const object of byStep.get(step) ?? []) {
      changes.slot.push(object);
      changes.value.push({ kind: 'status', status: 'leaked' });
    }
    return changes.slot.length;
  });
  return { ...recording, changes, steps: { ...recording.steps, changes: ends } };
}
