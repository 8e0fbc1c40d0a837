import { File, type WASI } from '@bjorn3/browser_wasi_shim';
import { hash } from '../../../grid/random.ts';
import type { StartOptions } from '../../program.ts';
import { createSystem, type Output } from '../toolchain/wasi.ts';
import type { Machine } from './machine.ts';
import type { StepCounter } from './step-counter.ts';

const NANOSECONDS_A_STEP = 100_000n;
/** The offset of the time to sleep in WASI's subscription, and the size of its event. */
const [TIMEOUT_AT, EVENT_BYTES] = [24, 32];
/** Printing this much counts as a step, so that no step takes long. */
const BYTES_A_STEP = 32;

/** The system calls of a run. Its clock goes by steps, sleep takes no time, and chance is the same each time. */
export function systemFor(machine: Machine, counter: StepCounter, output: Output, { files = {} }: StartOptions): WASI {
  const root = new Map(
    Object.entries(files).map(([name, data]) => [
      name,
      new File(typeof data === 'string' ? new TextEncoder().encode(data) : data),
    ]),
  );
  const system = createSystem(['program'], root, (_fd, memory, start, count) => {
    machine.printedBytes += count;
    output.append(memory, start, count);
    counter.spend(count / BYTES_A_STEP);
  });
  let slept = 0n;
  const { fd_read: read } = system.wasiImport;
  Object.assign(system.wasiImport, {
    fd_read: (fd: number, pieces: number, count: number, result: number) => {
      const status = read?.(fd, pieces, count, result);
      machine.inputs += machine.blocks.word(result);
      return status;
    },
    clock_time_get: (_clock: number, _precision: bigint, result: number) => {
      machine.inputs++;
      machine.blocks.view.setBigUint64(result, slept + BigInt(Math.floor(counter.steps)) * NANOSECONDS_A_STEP, true);
      return 0;
    },
    poll_oneoff: (subscription: number, event: number, _count: number, result: number) => {
      const { view, bytes } = machine.blocks;
      slept += view.getBigUint64(subscription + TIMEOUT_AT, true);
      bytes.fill(0, event, event + EVENT_BYTES);
      view.setUint32(result, 1, true);
      return 0;
    },
    random_get: (start: number, count: number) => {
      for (let at = start; at < start + count; at++) machine.blocks.bytes[at] = hash(0, machine.inputs++);
      return 0;
    },
  });
  return system;
}
