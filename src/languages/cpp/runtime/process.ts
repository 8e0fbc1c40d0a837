import { type WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Argument, Frame, Leak, Observer, Process, StartOptions } from '../../program.ts';
import type { RunError } from '../../run-error.ts';
import type { ClassType, FunctionInfo } from '../../types.ts';
import type { Slot, Value } from '../../values.ts';
import { symbolListOf } from '../ir/instrument.ts';
import type { CppClass, CppFunction } from '../ir/type-table.ts';
import { STACK_BYTES } from '../toolchain/compiler.ts';
import { type Trap, trapOf } from '../toolchain/traps.ts';
import { Output } from '../toolchain/wasi.ts';
import type { Block } from './blocks.ts';
import { Caller } from './caller.ts';
import { STACK_OVERFLOW } from './checks.ts';
import { Exceptions, Thrown } from './exceptions.ts';
import type { Executable } from './executable.ts';
import { Hooks } from './hooks.ts';
import { Machine } from './machine.ts';
import { type CppSlot, slotOf } from './slots.ts';
import { StepCounter } from './step-counter.ts';
import { systemFor } from './system.ts';

const KEPT_OUTPUT_BYTES = 2 ** 20;
const STEPS_TO_START = 5_000_000;
const TRAPS: Readonly<Record<Trap, readonly [RunError['kind'], string]>> = {
  abort: ['abort', 'aborts the program'],
  'by-zero': ['division', 'divides by zero'],
  quotient: ['division', 'divides the lowest integer by -1, which overflows'],
  'bad-pointer': ['out-of-bounds', 'uses a bad pointer'],
  stray: ['out-of-bounds', 'gives the system a bad pointer'],
  overflow: ['stack-overflow', STACK_OVERFLOW],
};

/** One run of a C or C++ program. */
export class CppProcess implements Process {
  stepLimit = STEPS_TO_START;
  private readonly machine: Machine;
  private readonly counter: StepCounter;
  private readonly hooks: Hooks;
  private readonly exceptions: Exceptions;
  private readonly caller: Caller;
  private text = '';
  private readonly printed = new Output(KEPT_OUTPUT_BYTES);
  private readonly decoder = new TextDecoder();
  private readonly globalBlocks = new Set<Block>();
  /** Those that the tests have made. */
  private readonly objects = new Set<Block>();
  private initialize: (() => void) | undefined;

  constructor(executable: Executable, options: StartOptions) {
    const machine = new Machine(executable);
    this.machine = machine;
    this.counter = new StepCounter(machine);
    this.hooks = new Hooks(machine, this.counter);
    this.exceptions = new Exceptions(machine);
    const system = systemFor(machine, this.counter, this.printed, options);
    const { imports } = this.hooks;
    const env = WebAssembly.Module.imports(executable.module).map(({ name }) => [
      name,
      imports[name.replace(/^nemo_/, '') as keyof typeof imports] && name.startsWith('nemo_')
        ? imports[name.slice('nemo_'.length) as keyof typeof imports]
        : (this.exceptions.importFor(name) ?? (() => imports.notBuilt(name))),
    ]);
    const instance = new WebAssembly.Instance(executable.module, {
      wasi_snapshot_preview1: system.wasiImport,
      env: Object.fromEntries(env),
    });
    machine.attach(instance);

    const addresses = executable.symbols.map(({ module, index }) =>
      machine.blocks.word(machine.exports[symbolListOf(module)]?.value + 4 * index),
    );
    for (const [i, { variable }] of executable.symbols.entries()) {
      const address = addresses[i] as number;
      if (variable && address > 0)
        this.globalBlocks.add(machine.blocks.at(address) ?? machine.blocks.addGlobal(address, variable));
    }
    this.caller = new Caller(machine, this.hooks, addresses);
    this.initialize = () => system.initialize(instance as unknown as Parameters<WASI['initialize']>[0]);
  }

  get observer(): Observer | undefined {
    return this.machine.observer;
  }

  set observer(observer: Observer | undefined) {
    const { machine } = this;
    machine.observer = observer;
    machine.blocks.view.setInt32(
      machine.addresses.isObserved,
      Number(Boolean(observer?.line ?? observer?.read ?? observer?.write)),
      true,
    );
  }

  get steps(): number {
    return this.counter.steps;
  }

  get frames(): readonly Frame[] {
    return this.machine.frames;
  }

  globals(): Slot[] {
    return [...this.globalBlocks, ...this.objects].flatMap((block) => slotOf(this.machine, block) ?? []);
  }

  get output(): string {
    if (this.text.length < KEPT_OUTPUT_BYTES) this.text += this.decoder.decode(this.printed.take(), { stream: true });
    return this.text;
  }

  create(name: string, type: ClassType, maker?: FunctionInfo, args: readonly Argument[] = []): Slot {
    const { lifetime } = type as CppClass;
    const object = this.caller.makeSlot(type as CppClass, name);
    this.objects.add(object.block);
    if (maker?.kind === 'constructor') this.call(maker, object, args);
    else this.run(lifetime.get(maker ? 'copy' : 'create'), undefined, [object, ...args]);
    return object;
  }

  destroy(object: Slot): void {
    const { block, type } = object as CppSlot;
    this.run((type as CppClass).lifetime.get('destroy'), undefined, [object]);
    this.objects.delete(block);
    this.machine.blocks.release(block);
    this.machine.announceLifetime(block);
  }

  call(callee: FunctionInfo, self: Slot | undefined, args: readonly Argument[] = []): Value {
    if (callee.kind !== 'assignment') return this.run(callee as CppFunction, self as CppSlot, args);
    return this.run((callee.owner as CppClass).lifetime.get('assign'), undefined, [self ?? null, ...args]);
  }

  interrupt(): void {
    this.counter.interrupt();
  }

  leaks(): Leak[] {
    const { machine } = this;
    if (![...machine.blocks.allocated].some(({ site }) => site)) return [];
    const lost = machine.blocks.unreachable([...this.objects, ...this.caller.results]).filter(({ site }) => site);
    // What the library allocated for a lost object, such as a string's characters, is lost with it.
    const own = lost.filter(({ form }) => form);
    return (own.length > 0 ? own : lost).flatMap((block) => {
      const { site } = block;
      return site ? { place: site.place, function: site.function.name, object: slotOf(machine, block) } : [];
    });
  }

  /** @throws RunError */
  private run(callee: CppFunction | undefined, self: CppSlot | undefined, args: readonly Argument[]): Value {
    const { machine, counter, exceptions } = this;
    try {
      if (this.initialize) {
        // The constructors of global variables are the student's code too.
        counter.allow(Math.max(STEPS_TO_START, this.stepLimit));
        this.initialize();
        this.initialize = undefined;
      }
      counter.allow(this.stepLimit);
      return this.caller.call(callee, self, args);
    } catch (error) {
      if (error instanceof Thrown) throw error.uncaught;
      if (error instanceof WASIProcExit)
        throw machine.error('exit', 'ends the program by calling exit', { status: error.code });
      const trap = trapOf(error);
      if (trap === undefined) throw error;
      // An exception that leaves a destructor, or a function that is noexcept, aborts the program.
      if (trap === 'abort' && exceptions.pending) throw exceptions.pending.uncaught;
      // The stack grows down towards address 0, so running out of it looks like a bad pointer.
      const isOverflow = machine.stackPointer.value < STACK_BYTES / 3 || machine.stackPointer.value > STACK_BYTES;
      throw machine.error(...TRAPS[isOverflow ? 'overflow' : trap]);
    }
  }
}
