import { type WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Argument, Frame, Leak, Observer, Process, StartOptions } from '../../program.ts';
import { attempt, type RunError } from '../../run-error.ts';
import type { ClassType, FunctionInfo, Type } from '../../types.ts';
import type { Slot, Value } from '../../values.ts';
import type { CppClass, CppFunction, CppType } from '../ir/cpp-types.ts';
import { symbolListOf } from '../ir/instrument.ts';
import { STACK_BYTES, TABLE_BYTES } from '../toolchain/compiler.ts';
import { type Trap, trapOf } from '../toolchain/traps.ts';
import { Block } from './blocks.ts';
import { Caller } from './caller.ts';
import { overflowError } from './checks.ts';
import { Exceptions, Thrown } from './exceptions.ts';
import type { Executable } from './executable.ts';
import { Hooks } from './hooks.ts';
import { Machine } from './machine.ts';
import { type CppSlot, slotOf } from './slots.ts';
import { StepCounter } from './step-counter.ts';
import { System } from './system.ts';

/** Deep enough for recursion over the longest list that is tested. */
const MAX_DEPTH = 4000;
const STEPS_TO_START = 5_000_000;
const TRAPS: Readonly<Record<Exclude<Trap, 'overflow'>, readonly [RunError['kind'], string]>> = {
  abort: ['abort', 'aborts the program'],
  'by-zero': ['division', 'divides by zero'],
  quotient: ['division', 'divides the most negative integer by -1, which overflows'],
  'bad-pointer': ['out-of-bounds', 'uses a bad pointer'],
  stray: ['out-of-bounds', 'passes a bad pointer to the system'],
};

/** One run of a C or C++ program. */
export class CppProcess implements Process {
  stepLimit = STEPS_TO_START;
  private readonly machine: Machine;
  private readonly counter: StepCounter;
  private readonly hooks: Hooks;
  private readonly exceptions: Exceptions;
  private readonly caller: Caller;
  private readonly system: System;
  private initialize: (() => void) | undefined;

  constructor(executable: Executable, options: StartOptions) {
    const machine = new Machine(executable, options.maxDepth ?? MAX_DEPTH);
    this.machine = machine;
    this.counter = new StepCounter(machine);
    this.hooks = new Hooks(machine, this.counter);
    this.exceptions = new Exceptions(machine);
    this.system = new System(machine, this.counter, options);
    const system = this.system.wasi;
    const { imports } = this.hooks;
    const hooks = new Map(Object.entries(imports).map(([name, hook]) => [`nemo_${name}`, hook]));
    const env = WebAssembly.Module.imports(executable.module).map(({ name }) => [
      name,
      hooks.get(name) ?? this.exceptions.importFor(name) ?? (() => imports.notBuilt(name)),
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
        machine.globalBlocks.add(machine.blocks.at(address) ?? machine.blocks.addGlobal(address, variable));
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
    return this.machine.globals();
  }

  get output(): string {
    return this.system.output;
  }

  create(name: string, type: ClassType, maker?: FunctionInfo, args: readonly Argument[] = []): Slot {
    const { lifetime } = type as CppClass;
    const object = this.caller.makeSlot(type as CppClass, name);
    this.machine.globalBlocks.add(object.block);
    if (maker?.kind === 'constructor') this.call(maker, object, args);
    else this.run(lifetime.get(maker ? 'copy' : 'create'), undefined, [object, ...args]);
    return object;
  }

  destroy(object: Slot): void {
    const { block, type } = object as CppSlot;
    this.run((type as CppClass).lifetime.get('destroy'), undefined, [object]);
    this.machine.globalBlocks.delete(block);
    this.machine.blocks.release(block);
    this.machine.announceLifetime(block);
  }

  declare(name: string, type: Type): Slot {
    const variable = this.caller.makeSlot(type as CppType, name);
    this.machine.globalBlocks.add(variable.block);
    return variable;
  }

  assign(variable: Slot, value: Value): void {
    this.observer?.write?.(variable, true);
    this.caller.assign(variable as CppSlot, value);
  }

  call(callee: FunctionInfo, self: Slot | undefined, args: readonly Argument[] = []): Value {
    if (callee.kind !== 'assignment') return this.run(callee as CppFunction, self as CppSlot, args);
    return this.run((callee.owner as CppClass).lifetime.get('assign'), undefined, [self ?? null, ...args]);
  }

  runMain(args: readonly string[]): number {
    // With other input, a loop that was stopped before may end.
    this.machine.executable.stoppedLoops.clear();
    const main = [...this.machine.executable.functions].find(({ name, owner }) => name === 'main' && !owner);
    const ending = attempt(() => {
      const status = this.run(main, undefined, [args.length + 1, ['program', ...args]]);
      // That runs the destructors of global variables, and writes what files still have in their buffers.
      this.guard(() => this.machine.exports.exit?.(typeof status === 'number' ? status : 0));
    });
    if (ending?.kind !== 'exit') throw ending;
    return ending.details.status ?? 0;
  }

  setAlarm(steps: number, action: () => void): void {
    this.counter.setAlarm(steps, action);
  }

  writtenFiles(): ReadonlyMap<string, Uint8Array> {
    return this.system.writtenFiles();
  }

  interrupt(): void {
    this.counter.interrupt();
  }

  leaks(): Leak[] {
    const { machine } = this;
    if (![...machine.blocks.allocated].some(({ site }) => site)) return [];
    // After exit(), the calls that were under way still hold what they point to.
    const { value } = machine.stackPointer;
    const stack = [new Block(value, STACK_BYTES - value, 'stack'), ...machine.frames.flatMap(({ blocks }) => blocks)];
    const lost = machine.blocks
      .unreachable([...machine.globalBlocks, ...this.caller.results, ...stack])
      .filter(({ site }) => site);
    // What the library allocated for a lost object, such as a string's characters, is lost with it.
    const own = lost.filter(({ form }) => form);
    return (own.length > 0 ? own : lost).flatMap((block) => {
      const { site } = block;
      return site ? { place: site.place, function: site.function.name, object: slotOf(machine, block) } : [];
    });
  }

  private run(...call: Parameters<Caller['call']>): Value {
    const { counter } = this;
    return this.guard(() => {
      if (this.initialize) {
        // The constructors of global variables are the student's code too.
        counter.allow(Math.max(STEPS_TO_START, this.stepLimit));
        this.initialize();
        this.initialize = undefined;
      }
      counter.allow(this.stepLimit);
      return this.caller.call(...call);
    });
  }

  /** @throws RunError in place of whatever stops the program */
  private guard<T>(run: () => T): T {
    const { machine, exceptions } = this;
    try {
      return run();
    } catch (error) {
      if (error instanceof Thrown) throw error.uncaught;
      if (error instanceof WASIProcExit)
        throw machine.error('exit', 'ends the program by calling exit', { status: error.code });
      const trap = trapOf(error);
      if (trap === undefined) throw error;
      // An exception that leaves a destructor, or a function that is noexcept, aborts the program.
      if (trap === 'abort' && exceptions.pending) throw exceptions.pending.uncaught;
      // The stack grows down towards address 0, so running out of it looks like a bad pointer.
      const isOverflow = machine.stackPointer.value < TABLE_BYTES || machine.stackPointer.value > STACK_BYTES;
      throw isOverflow || trap === 'overflow' ? overflowError(machine) : machine.error(...TRAPS[trap]);
    }
  }
}
