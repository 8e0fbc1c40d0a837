// A debugger's steps, in both directions.
import type { MemoryReplayer } from './memory-replayer.ts';
import { NONE, type SlotId } from './recording.ts';

/** `over` passes the calls that a line makes, `out` leaves the innermost call, and `breakpoint` only stops at one. */
export type Stride = 'over' | 'out' | 'breakpoint';

/**
 * The tick that a stride leads to, or the end of the run on that side. Any stride stops at a breakpoint on its way.
 * `breakpoints` are indexes into the recording's places.
 */
export function tickAfter(
  memory: MemoryReplayer,
  stride: Stride,
  direction: 1 | -1,
  breakpoints: ReadonlySet<number>,
): number {
  const { frame } = memory.recording.steps;
  const frames = memory.frames();
  const stops = new Set<SlotId>(
    stride === 'breakpoint' ? [] : [NONE, ...(stride === 'out' ? frames.slice(0, -1) : frames)],
  );
  // Between two calls from outside, there is no call to step over.
  if (stride === 'over' && frames.length === 0) return memory.tick + direction;
  let tick = memory.tick + direction;
  for (; tick > 0 && tick < memory.length; tick += direction)
    if (stops.has(frame[tick - 1] as SlotId) || isAtBreakpoint(memory, breakpoints, tick)) break;
  return tick;
}

/** The step that only shows what a line has returned is not another stop at that line. */
export function isAtBreakpoint(memory: MemoryReplayer, breakpoints: ReadonlySet<number>, tick = memory.tick): boolean {
  const { place, frame } = memory.recording.steps;
  const isAgain = place[tick - 1] === place[tick - 2] && frame[tick - 1] === frame[tick - 2];
  const isLeaving = isAgain && frame[tick] !== frame[tick - 1];
  return breakpoints.has(place[tick - 1] as number) && !isLeaving;
}
