import type { RunError } from '../../run-error.ts';
import { nameLine } from '../../source.ts';
import type { Site } from '../ir/sites.ts';
import { STACK_BYTES } from '../toolchain/compiler.ts';
import type { CppFrame } from './call-stack.ts';
import { overflowError } from './checks.ts';
import type { Machine } from './machine.ts';

/** A call is first looked at after this many steps, and again each time that its steps have doubled. */
const FIRST_LOOK = 50_000;
const SHORTEST_LOOK = 4000;
/** A call that is stopped at a greater depth, and in no loop, was on its way to a stack overflow. */
const DEEP = 500;
/** A larger state is not compared, and none more often than this in one look. */
const MAX_STATE = { blocks: 20_000, bytes: 2 ** 22, comparisons: 20 };

/** A stretch of a long call in which every turn of a loop is seen. */
interface Look {
  readonly until: number;
  readonly isLast: boolean;
  readonly blocks: number;
  readonly printed: number;
  /** A turn that the later ones are compared with. */
  anchor?: {
    readonly frame: CppFrame;
    readonly site: Site;
    readonly stack: Uint8Array;
    state?: Uint8Array;
  };
  comparisons: number;
}

/**
 * Counts steps, and stops a call that takes too many. The program counts the turns of its loops down by itself, as
 * fuel, and reports when that runs out. A loop is called endless only if the whole state of the program repeats.
 */
export class StepCounter {
  private spent = 0;
  private granted = 0;
  private start = 0;
  private end = 0;
  private nextLook = 0;
  private look: Look | undefined;
  private alarm: { readonly steps: number; readonly action: () => void } | undefined;

  constructor(private readonly machine: Machine) {}

  get steps(): number {
    const { blocks, addresses } = this.machine;
    return this.spent + this.granted - blocks.view.getInt32(addresses.fuel, true);
  }

  /** Begins a call from outside. */
  allow(steps: number): void {
    this.start = this.steps;
    [this.end, this.nextLook, this.look] = [this.start + steps, this.start + FIRST_LOOK, undefined];
    this.refuel();
  }

  setAlarm(steps: number, action: () => void): void {
    this.alarm = { steps, action };
  }

  interrupt(): void {
    this.end = Math.min(this.end, this.steps);
    this.refuel();
  }

  /** @throws RunError */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > Math.min(this.end, this.nextLook) || this.look || this.alarm) this.advance();
  }

  /** The fuel has run out in a loop, which has no site if it is the library's. @throws RunError */
  turn(site: Site | undefined): void {
    this.advance();
    const frame = this.machine.frames.at(-1);
    if (!site || !frame) return;
    frame.announced = undefined;
    if (!this.look) return;
    if (!frame.loop || site.place.line < frame.loop.place.line) frame.loop = site;
    if (this.repeats(this.look, frame, site)) throw this.stop(this.look, true);
  }

  private advance(): void {
    const { steps, look, machine, alarm } = this;
    if (alarm && steps >= alarm.steps) {
      this.alarm = undefined;
      alarm.action();
    }
    if (look && steps > look.until) {
      const { loop } = machine.frames.find((frame) => frame.loop) ?? {};
      if (look.isLast || (loop && machine.executable.stoppedLoops.has(nameLine(loop.place))))
        throw this.stop(look, false);
      this.look = undefined;
    }
    if (!this.look && steps > Math.min(this.end, this.nextLook)) {
      const taken = steps - this.start;
      const [blocks, printed] = [machine.blocks.allocated.size, machine.printedBytes];
      this.look = {
        until: steps + Math.max(SHORTEST_LOOK, taken / 64),
        isLast: steps > this.end,
        blocks,
        printed,
        comparisons: 0,
      };
      this.nextLook = steps + taken;
      for (const frame of machine.frames) frame.loop = undefined;
    }
    this.refuel();
  }

  private refuel(): void {
    const { blocks, addresses, observer } = this.machine;
    this.spent = this.steps;
    const left = Math.floor(Math.min(this.end, this.nextLook, this.alarm?.steps ?? this.end) - this.spent);
    this.granted = this.look || observer?.line ? 0 : Math.max(0, Math.min(left, FIRST_LOOK));
    blocks.view.setInt32(addresses.fuel, this.granted, true);
  }

  private repeats(look: Look, frame: CppFrame, site: Site): boolean {
    const { blocks, frames, stackPointer } = this.machine;
    const { anchor } = look;
    if (look.comparisons > MAX_STATE.comparisons) return false;
    const stack = blocks.bytes.subarray(stackPointer.value, STACK_BYTES);
    if (anchor?.frame === frame && anchor.site === site) {
      if (!areEqual(anchor.stack, stack)) return false;
      look.comparisons++;
      const state = this.state();
      if (state && areEqual(state, anchor.state)) return true;
      anchor.state ??= state;
      return false;
    }
    // The loop that does not end is the outermost of those that turn.
    const isOuter =
      anchor && (anchor.frame === frame ? site.place.line < anchor.site.place.line : !frames.includes(anchor.frame));
    if (anchor && !isOuter) return false;
    look.anchor = { frame, site, stack: stack.slice() };
    return false;
  }

  /** All that the program's future depends on, besides its stack. */
  private state(): Uint8Array | undefined {
    const { blocks, frames, inputs } = this.machine;
    if (blocks.allocated.size > MAX_STATE.blocks) return undefined;
    const ranges = [
      { address: STACK_BYTES, end: blocks.start },
      ...blocks.allocated,
      ...frames.flatMap((frame) => frame.blocks),
    ];
    const size = ranges.reduce((sum, { address, end }) => sum + end - address, 4);
    if (size > MAX_STATE.bytes) return undefined;
    const state = new Uint8Array(size);
    new DataView(state.buffer).setUint32(0, inputs);
    let at = 4;
    for (const { address, end } of ranges) {
      state.set(blocks.bytes.subarray(address, end), at);
      at += end - address;
    }
    return state;
  }

  /** Loops inside the one that goes on keep ending and starting again, so the outermost is named. */
  private stop(look: Look, isEndless: boolean): RunError {
    const { machine } = this;
    const depth = machine.frames.findIndex((frame) => frame.loop);
    const { loop } = machine.frames[depth] ?? {};
    if (loop) Object.assign(machine.frames[depth] as CppFrame, { callSite: loop });
    const calls = machine.calls(loop ? machine.frames.slice(0, depth + 1) : machine.frames);
    if (isEndless)
      return machine.error(
        'endless',
        'never gets out of this loop: it comes back to the same state again and again',
        {},
        calls,
      );
    if (!loop && machine.frames.length > DEEP) return overflowError(machine);
    if (loop) machine.executable.stoppedLoops.add(nameLine(loop.place));
    const growth = [
      machine.blocks.allocated.size > look.blocks + 10 && 'allocating memory',
      machine.printedBytes > look.printed && 'printing',
    ].filter(Boolean);
    const kept = growth.length > 0 ? `, and kept ${growth.join(' and ')}` : '';
    return machine.error(
      'limit',
      `was stopped${loop ? ' in this loop' : ''}. It ran for too many steps${kept}`,
      {},
      calls,
    );
  }
}

function areEqual(a: Uint8Array, b: Uint8Array | undefined): boolean {
  let same = 0;
  while (same < a.length && a[same] === b?.[same]) same++;
  return same === a.length && same === b?.length;
}
