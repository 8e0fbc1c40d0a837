import type { Argument, Frame, Leak, Observer, Process, StartOptions } from '../../program.ts';
import { attempt, RunError } from '../../run-error.ts';
import type { ClassType, FunctionInfo } from '../../types.ts';
import { NO_RESULT, type Slot, targetOf, UNDEFINED, type Value } from '../../values.ts';
import { HOOKS, type JsClass } from '../source/tables.ts';
import { memoryError, overflowError, uncaughtError } from './errors.ts';
import { Exceptions } from './exceptions.ts';
import { type Address, Tag } from './heap.ts';
import { Hooks } from './hooks.ts';
import { type Executable, Machine } from './machine.ts';
import { ObjectSlot } from './object-slot.ts';
import { QuickJs, Thrown } from './quickjs.ts';
import { Slots } from './slots.ts';
import { StepCounter } from './step-counter.ts';
import { System } from './system.ts';

/** Each call takes some of the real stack, and that of a browser's worker has room for few more. */
export const MAX_DEPTH = 700;
const STEPS_TO_START = 1_000_000;

/** One run of a TypeScript or JavaScript program. */
export class JsProcess implements Process {
  stepLimit = STEPS_TO_START;
  readonly stepCost = 10;
  readonly collectsGarbage = true;
  readonly machine: Machine;
  private readonly engine: QuickJs;
  private readonly counter: StepCounter;
  private readonly exceptions: Exceptions;
  private readonly hooks: Hooks;
  private readonly system: System;
  private readonly handles = new Map<Argument, Address>();
  private readonly makers = new Map<ClassType, Address>();
  /** What stopped the engine in the middle of something, after which it cannot go on. */
  private fatal: RunError | undefined;

  constructor(executable: Executable, options: StartOptions) {
    const host = {
      call: (id: number, argv: Address, argc: number): Address | undefined => {
        slots.time++;
        return id < HOOKS.length ? void answers[id]?.(argv, argc) : this.answer(argv);
      },
      poll: () => this.counter.poll(),
      trackRejection: (promise: Address, reason: Address, isHandled: boolean): void => {
        slots.time++;
        if (isHandled) this.exceptions.handle(promise);
        else this.exceptions.reject(promise, reason);
      },
      now: () => this.system.now,
      outOfMemory: (): never => {
        throw memoryError(this.machine);
      },
    };
    this.engine = new QuickJs(executable.module, host, executable.image);
    const slots = new Slots(this.engine.heap, executable.tables);
    this.machine = new Machine(executable, slots, options.maxDepth ?? MAX_DEPTH);
    this.counter = new StepCounter(this.machine);
    this.exceptions = new Exceptions(this.machine, this.engine);
    this.hooks = new Hooks(this.machine, this.counter, this.exceptions);
    this.system = new System(this.machine, this.counter, options);
    const answers = HOOKS.map((name) => this.hooks[name].bind(this.hooks));
  }

  get observer(): Observer | undefined {
    return this.machine.observer;
  }

  set observer(observer: Observer | undefined) {
    this.machine.observe(observer);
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

  create(name: string, type: ClassType, _maker?: FunctionInfo, args: readonly Argument[] = []): Slot {
    const { machine } = this;
    if (!this.makers.has(type)) {
      const wanted = (type as JsClass).maker ?? type;
      const maker = this.load(type.place.file).find((one) => machine.slots.definitionOf(one) === wanted);
      this.makers.set(type, this.engine.newValue(maker ? Tag.object : Tag.null, maker ?? 0));
    }
    const handles = [this.makers.get(type) as Address, ...args.map((one) => this.handleOf(one))];
    const object = targetOf(this.run(this.stepLimit, () => this.take(this.ask('make', handles))));
    if (!(object instanceof ObjectSlot))
      throw new RunError('exception', `${type.name}() does not create an object.`, []);
    machine.made.set(name, machine.pointerTo(name, object, 'global'));
    return object;
  }

  destroy(object: Slot): void {
    const { made } = this.machine;
    for (const [name, variable] of made) if (targetOf(variable.read()) === object) made.delete(name);
  }

  /** Calls a method by its name, as the student's own code would. A getter counts as a method. */
  call({ name }: FunctionInfo, self: Slot | undefined, args: readonly Argument[] = []): Value {
    const { engine, hooks } = this;
    const { heap } = engine;
    return this.run(this.stepLimit, () => {
      const object = this.handleOf(self ?? null);
      hooks.receiver = heap.objectAt(object);
      const member = engine.get(object, this.handleOf(name));
      const method = heap.objectAt(member);
      if (!method || heap.kindOf(method) === 'plain') return this.take(member);
      const result = this.take(engine.call(member, object, args.map(this.handleOf, this)));
      engine.release(member);
      return result === UNDEFINED && hooks.hasFallenOff ? NO_RESULT : result;
    });
  }

  runMain(args: readonly string[]): number {
    const { engine, exceptions, machine } = this;
    // With other input, a loop that was stopped before may end.
    machine.executable.stoppedLoops.clear();
    this.system.keepsErrors = true;
    const ending = attempt(() =>
      this.run(this.stepLimit, () => {
        this.ask('start', [this.handleOf(machine.executable.main ?? ''), this.handleOf(JSON.stringify(args))]);
        do {
          while (engine.runJob()) this.counter.spend(1);
          if (exceptions.firstUnhandled) throw exceptions.firstUnhandled;
        } while (this.take(this.ask('runTask')));
        return Number(this.take(this.ask('exitCode'))) || 0;
      }),
    );
    if (!(ending instanceof RunError)) return ending;
    if (ending.kind !== 'exit') throw ending;
    return ending.details.status ?? 0;
  }

  /** Runs a file if that has not been done, unobserved, and gives the functions and classes that it has or exports. */
  load(file: string): Address[] {
    const { machine } = this;
    const { heap, observer } = machine;
    machine.observe(undefined);
    const exported = this.run(STEPS_TO_START, () => this.ask('load', [this.handleOf(file)]));
    machine.observe(observer);
    const members = heap.objectAt(exported) ? heap.propertiesOf(heap.objectAt(exported)) : [];
    const values = [
      exported,
      ...members.flatMap(({ address, isAccessor }) => (isAccessor ? [] : address)),
      ...Array.from(machine.modules.get(file)?.values() ?? [], (variable) => heap.valueOf(variable)),
    ];
    return [...new Set(values.map((value) => heap.objectAt(value)))].filter((one) => machine.slots.definitionOf(one));
  }

  setAlarm(steps: number, action: () => void): void {
    this.counter.setAlarm(steps, action);
  }

  writtenFiles(): ReadonlyMap<string, Uint8Array> {
    return this.system.written;
  }

  interrupt(): void {
    this.counter.interrupt();
  }

  watch({ name }: Slot, action: () => void): void {
    this.hooks.watches.set(name, action);
  }

  close(): void {
    this.fatal = new RunError('abort', 'The run is over.', []);
    this.engine.close();
  }

  leaks(): Leak[] {
    return [];
  }

  private answer(argv: Address): Address | undefined {
    const { heap, notData } = this.machine;
    const [request = '', first = '', second = ''] = [0, 8, 16].map((at) => String(heap.primitiveAt(argv + at) ?? ''));
    // If it were freed, the next object at its address would be hidden too.
    if (request === 'hide') heap.keep(heap.objectAt(argv + 8));
    if (request === 'hide') return void notData.add(heap.objectAt(argv + 8));
    const text = this.system.answer(request, first, second);
    // As JSON, a text has no null character to end it too soon.
    return text === undefined ? undefined : this.engine.newString(JSON.stringify(text));
  }

  private ask(method: string, args: readonly Address[] = []): Address {
    const { loader } = this.machine.executable;
    const callee = this.engine.get(loader, this.handleOf(method));
    const result = this.engine.call(callee, loader, args);
    this.engine.release(callee);
    return result;
  }

  private take(handle: Address): Value {
    this.machine.slots.time++;
    const value = this.machine.slots.valueAt(handle);
    this.engine.release(handle);
    return value;
  }

  private pointTo(object: ObjectSlot): Address {
    object.handle ||= this.engine.newValue(Tag.object, object.address);
    return object.handle;
  }

  private handleOf(argument: Argument): Address {
    const { engine, handles } = this;
    if (argument instanceof ObjectSlot) return this.pointTo(argument);
    let handle = handles.get(argument);
    if (handle !== undefined) return handle;
    if (typeof argument === 'number') handle = engine.newNumber(argument);
    else if (typeof argument === 'string') handle = engine.newString(argument);
    else handle = engine.newValue(typeof argument === 'boolean' ? Tag.bool : Tag.null, Number(argument === true));
    handles.set(argument, handle);
    return handle;
  }

  /** @throws RunError in place of whatever stops the program */
  private run<T>(steps: number, action: () => T): T {
    const { machine } = this;
    if (this.fatal) throw this.fatal;
    if (machine.frames.length > 0) machine.frames = [];
    this.counter.allow(steps);
    try {
      return action();
    } catch (error) {
      if (error instanceof Thrown) {
        const origin = this.exceptions.originOf(error.value);
        // The picture of an error shows the calls that it has ended.
        machine.frames = [...(origin?.frames ?? [])];
        throw uncaughtError(machine, error.value, origin);
      }
      // The stack of this very thread is full. Firefox calls that an InternalError.
      const isOverflow = error instanceof Error && /call stack|too much recursion/i.test(error.message);
      if (!isOverflow && !(error instanceof RunError)) throw error;
      this.fatal = error instanceof RunError ? error : overflowError(machine);
      throw this.fatal;
    } finally {
      machine.slots.time++;
    }
  }
}
