import { hash } from '../../grid/random.ts';
import type { CallStack } from './call-stack.ts';

const NANOSECONDS_A_STEP = 100_000n;
/** The offset of the time to sleep in WASI's subscription, and the size of its event. */
const [TIMEOUT_AT, EVENT_BYTES] = [24, 32];

/** System calls for a clock that goes by steps, sleep that takes no time, and chance that is the same each run. */
export function repeatableCalls(stack: CallStack, memory: () => DataView): WebAssembly.ModuleImports {
  let [slept, draws] = [0n, 0];
  return {
    clock_time_get: (_clock: number, _precision: bigint, result: number) => {
      memory().setBigUint64(result, slept + BigInt(Math.floor(stack.steps)) * NANOSECONDS_A_STEP, true);
      return 0;
    },
    poll_oneoff: (subscription: number, event: number, _count: number, result: number) => {
      slept += memory().getBigUint64(subscription + TIMEOUT_AT, true);
      new Uint8Array(memory().buffer, event, EVENT_BYTES).fill(0);
      memory().setUint32(result, 1, true);
      return 0;
    },
    random_get: (start: number, count: number) => {
      const bytes = new Uint8Array(memory().buffer, start, count);
      bytes.set(bytes.map(() => hash(0, draws++)));
      return 0;
    },
  };
}
