import { MemoryReplayer } from '../../languages/memory-replayer.ts';
import type { Recording, SlotId, Status } from '../../languages/recording.ts';
import { nameLine } from '../../languages/source.ts';
import { isUnset } from '../../languages/values.ts';
import type { Flag } from '../../timeline/timeline.ts';

const EVENTS: Readonly<Record<Status, string>> = {
  live: 'was allocated',
  leaked: 'was lost',
  freed: 'was freed',
  ended: 'went out of scope',
};

/**
 * Where an error at the end of a recording began: the step that freed or made the `object` that it is about, and the
 * one that last set the `badSlot`, which is the pointer that was followed or the variable without a value.
 */
export function causesOf(recording: Recording, badSlot: SlotId | undefined, object: SlotId | undefined): Flag[] {
  if (badSlot === undefined && object === undefined) return [];
  const memory = new MemoryReplayer(recording);
  memory.seek(memory.length);
  const crash = memory.placeAt();
  const nameOf = (slot: SlotId): string => memory.labelOf(slot).name || 'the memory';
  const causes = [
    object !== undefined && {
      tick: memory.tickOfStatus(object),
      label: `${nameOf(memory.rootOf(object))} ${EVENTS[memory.statusOf(object) ?? 'live']}`,
    },
    badSlot !== undefined && {
      tick: memory.tickOfLastWrite(badSlot),
      label: `${nameOf(badSlot)} ${isUnset(memory.valueOf(badSlot)) ? 'was created without a value' : 'was last set'}`,
    },
  ];
  return causes.flatMap((cause) => {
    if (!cause || cause.tick === undefined) return [];
    memory.seek(cause.tick);
    // A variable ends with the last line of its function, and not with the line that called that.
    const place = cause.label.endsWith(EVENTS.ended) ? memory.placeAt(cause.tick - 1) : memory.previousPlace();
    return place ? { tick: cause.tick, label: `${nameLine(place, crash)}, where ${cause.label}` } : [];
  });
}
