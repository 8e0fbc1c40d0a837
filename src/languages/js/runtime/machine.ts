import type { Frame, Observer } from '../../program.ts';
import { type CallSite, type ErrorKind, RunError } from '../../run-error.ts';
import type { Place } from '../../source.ts';
import type { Slot, Value } from '../../values.ts';
import { type JsFunction, type REGISTERS, type Site, type Tables, TOP_LEVEL } from '../source/tables.ts';
import { type Address, type Heap, Tag } from './heap.ts';
import type { ObjectSlot } from './object-slot.ts';
import type { Image } from './quickjs.ts';
import { type Slots, VariableSlot } from './slots.ts';

/** A program that is ready to start. */
export interface Executable {
  readonly module: WebAssembly.Module;
  readonly image: Image;
  /** The handle of what `library/loader.js` returns. */
  readonly loader: Address;
  readonly registers: Readonly<Record<(typeof REGISTERS)[number], Address>>;
  readonly tables: Tables;
  readonly main: string | undefined;
  readonly hidden: ReadonlySet<string>;
  /** The loops that have run into a limit, which later runs do not wait as long for. */
  readonly stoppedLoops: Set<Site>;
}

export class JsFrame implements Frame {
  readonly function: JsFunction;
  /** Where it was when it made the call that is under way, or ended. */
  pausedAt: Site | undefined = undefined;
  /** A closure over the variables that are in scope, and their names. They are known only while it is observed. */
  scope: Address;
  names: readonly string[];
  /** The object that an arrow function was called on, as a method. It has no `this` of its own to tell. */
  receiver: Slot | undefined = undefined;
  /** The latest object that it called a method on, by the method's name. */
  receivers: Map<string, Address> | undefined = undefined;
  /** Tells the observer what its present line has written. */
  reports: (() => void)[] | undefined = undefined;
  /** The outermost of its loops that has turned lately. */
  loop: Site | undefined = undefined;
  isThrowing = false;
  private lastVariables: Slot[] | undefined = undefined;

  constructor(
    private readonly machine: Machine,
    info: JsFunction,
    scope: Address,
  ) {
    this.function = info;
    this.scope = scope;
    this.names = info.site.locals;
  }

  get site(): Site {
    return this.pausedAt ?? this.machine.site;
  }

  get place(): Place {
    return this.site.place;
  }

  variables(): Slot[] {
    if (!this.scope) return this.lastVariables ?? [];
    const { heap, slots, watchesLines } = this.machine;
    const addresses = heap.variablesOf(this.scope);
    const own = this.names.flatMap((name) => {
      const address = addresses.get(name);
      if (address === undefined || !this.machine.isWorthShowing(name, address)) return [];
      return slots.variable(name, address, 'stack', !watchesLines);
    });
    return this.receiver ? [this.receiver, ...own] : own;
  }

  /** Keeps its variables for the picture of an error, although the call is about to end. */
  freeze(): void {
    if (this.machine.watchesLines) this.lastVariables = this.variables();
  }
}

/** The state of one run that the hooks share. */
export class Machine {
  frames: JsFrame[] = [];
  observer: Observer | undefined;
  watchesLines = false;
  /** The variables of each file that has begun to run, by their names. */
  readonly modules = new Map<string, Map<string, Address>>();
  /** The objects that the tests have made, by their names. */
  readonly made = new Map<string, Slot>();
  readonly heap: Heap;

  constructor(
    readonly executable: Executable,
    readonly slots: Slots,
    readonly maxDepth: number,
  ) {
    this.heap = slots.heap;
  }

  get(register: keyof Executable['registers']): number {
    return this.heap.word(this.executable.registers[register]);
  }

  set(register: keyof Executable['registers'], value: number): void {
    this.heap.words[this.executable.registers[register] >> 2] = value;
  }

  get site(): Site {
    return this.executable.tables.sites[this.get('site')] as Site;
  }

  observe(observer: Observer | undefined): void {
    this.observer = observer;
    this.watchesLines = Boolean(observer?.line ?? observer?.read ?? observer?.write);
    this.set('calls', Number(observer !== undefined));
    this.set('lines', Number(this.watchesLines));
  }

  push(frame: JsFrame): void {
    const caller = this.frames.at(-1);
    if (caller) caller.pausedAt = this.site;
    this.set('site', (frame.pausedAt ?? frame.function.site).id);
    frame.pausedAt = undefined;
    this.frames.push(frame);
  }

  pop(): void {
    const frame = this.frames.pop();
    if (frame) frame.pausedAt = this.site;
    const caller = this.frames.at(-1);
    if (!caller?.pausedAt) return;
    this.set('site', caller.pausedAt.id);
    caller.pausedAt = undefined;
  }

  /** A variable that points to an object, and that the student's code does not have. */
  pointerTo(name: string, object: ObjectSlot, region: Slot['region']): Slot {
    return new VariableSlot(name, region, (): Value => object.pointer);
  }

  globals(): Slot[] {
    const globals: Slot[] = [];
    for (const [file, variables] of this.modules) {
      if (this.executable.hidden.has(file)) continue;
      for (const [name, address] of variables)
        if (this.isWorthShowing(name, address)) globals.push(this.slots.variable(name, address, 'global'));
    }
    return [...globals, ...this.made.values()];
  }

  /** Not a variable whose declaration is still to come, a function under its own name, a module, or an unused `this`. */
  isWorthShowing(name: string, variable: Address): boolean {
    const { heap, slots } = this;
    const value = heap.valueOf(variable);
    const object = heap.objectAt(value);
    if (!object) return name !== 'this' && heap.tagAt(value) !== Tag.uninitialized;
    if (this.notData.has(object)) return false;
    return heap.kindOf(object) === 'plain' || slots.definitionOf(object)?.name !== name;
  }

  /** The global object, and what the library's modules export. */
  readonly notData = new Set<Address>();

  /** The calls of the student's own that are under way. */
  calls(frames: readonly JsFrame[] = this.frames): CallSite[] {
    const own = frames.filter(({ place }) => !this.executable.hidden.has(place.file));
    return own.map((frame) => ({ function: frame.function.name, place: frame.place }));
  }

  /** @param does completes a sentence about the innermost function */
  error(kind: ErrorKind, does: string, details?: RunError['details'], calls = this.calls()): RunError {
    const name = calls.at(-1)?.function ?? TOP_LEVEL;
    const who = { [TOP_LEVEL]: 'The program', anonymous: 'A function' }[name as 'anonymous'];
    return new RunError(kind, `${typeof who === 'string' ? who : `${name}()`} ${does}.`, calls, details);
  }
}
