// QuickJS, through the C functions of @jitl/quickjs-wasmfile-release-sync. That package's own loader is asynchronous and
// shares one memory among all runs, while a process must start at once, with memory of its own. Its functions have
// shortened names, so this file, function-table.ts and heap.ts hold for just the version that package.json pins.
import { addTracker } from './function-table.ts';
import { type Address, Heap, Tag } from './heap.ts';

type CFunction = (...args: number[]) => number;

/** What QuickJS asks of us. Each may throw, which ends the run at once: no `catch` of the student's sees that. */
export interface Host {
  /** A function of `newFunction` is called. It may give a handle as its result. */
  call(id: number, argv: Address, argc: number): Address | undefined;
  /** Is called after every 10,000 jumps and calls, also in a regular expression or in the library. */
  poll(): void;
  /** A promise is rejected while it has no handler, or gets its first one after that. */
  trackRejection?(promise: Address, reason: Address, isHandled: boolean): void;
  now(): number;
  outOfMemory(): never;
}

/** An engine's memory at rest, from which any number of others can start. */
export interface Image {
  readonly runtime: Address;
  readonly context: Address;
  readonly scratch: Address;
  /** Those that are in use. Any other below them is all zeros. */
  readonly pages: readonly (readonly [start: Address, bytes: Uint8Array])[];
}

export const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const PAGE = 2 ** 16;
const FIRST_PAGES = 256;
/** Of the 5 MB that it was linked with. */
const STACK_BYTES = 4.5 * 2 ** 20;
/** These addresses are well inside the stack, which need not be cleared. */
const STACK = { start: 2 ** 18, end: 5 * 2 ** 20 };
const MAX_ARGUMENTS = 32;
/** The offset of `host_promise_rejection_tracker` in a runtime. */
const TRACKER = 160;
const EXPORTS = {
  ...{ initialize: 'u', malloc: 'v', free: 'M', setMaxStackSize: 'D', newRuntime: 'K', newContext: 'N' },
  ...{ freeValue: 'P', newNumber: 'Y', newString: '_', runJobs: 'ga', getProperty: 'ha', call: 'ma' },
  ...{ takeException: 'na', evaluate: 'pa', newFunction: 'Da', enablePolling: 'Fa' },
} as const;

/** Each new memory brings the next full garbage collection nearer, so those of closed engines are used again. */
const spareMemories: WebAssembly.Memory[] = [];

function isBlank(words: Int32Array, page: Address): boolean {
  for (let at = page >> 2; at < (page + PAGE) >> 2; at++) if (words[at] !== 0) return false;
  return true;
}

/** A value that JavaScript threw. */
export class Thrown {
  constructor(readonly value: Address) {}
}

/** A handle is the address of a value that stays alive until it is released. All go when the engine does. */
export class QuickJs {
  readonly heap: Heap;
  private readonly c: Readonly<Record<keyof typeof EXPORTS, CFunction>>;
  private readonly memory: WebAssembly.Memory;
  private readonly runtime: Address;
  private readonly context: Address;
  /** Room for the addresses of a call's arguments. */
  private readonly scratch: Address;
  private isClosed = false;

  constructor(module: WebAssembly.Module, host: Host, image?: Image) {
    const end = (image?.pages.at(-1)?.[0] ?? 0) + PAGE;
    const initial = Math.max(FIRST_PAGES, end / PAGE + 1);
    const used = image && initial === FIRST_PAGES ? spareMemories.pop() : undefined;
    if (used) new Uint8Array(used.buffer).fill(0, 0, STACK.start).fill(0, STACK.end, end + PAGE);
    this.memory = used ?? new WebAssembly.Memory({ initial, maximum: MAX_MEMORY_BYTES / PAGE });
    // It has no file, no environment and no time zone.
    const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]);
    const imports = {
      ...Object.fromEntries(unused),
      a: this.memory,
      s: (_context: Address, _self: Address, argc: number, argv: Address, id: number) => host.call(id, argv, argc) ?? 0,
      i: () => host.poll() ?? 0,
      p: () => host.now(),
      k: (bytes: number) => (bytes >>> 0 > MAX_MEMORY_BYTES ? host.outOfMemory() : this.grow(bytes)),
    };
    const { exports } = new WebAssembly.Instance(module, { a: imports });
    const named = Object.entries(EXPORTS).map(([name, short]) => [name, exports[short]]);
    const c: QuickJs['c'] = Object.fromEntries(named);
    this.c = c;
    for (const [start, bytes] of image?.pages ?? []) new Uint8Array(this.memory.buffer).set(bytes, start);
    if (!image) c.initialize();
    this.runtime = image?.runtime ?? c.newRuntime();
    this.context = image?.context ?? c.newContext(this.runtime, 0);
    this.scratch = image?.scratch ?? c.malloc(4 * MAX_ARGUMENTS);
    c.setMaxStackSize(this.runtime, STACK_BYTES);
    c.enablePolling(this.runtime);
    this.heap = new Heap(this.memory.buffer, this.runtime);
    this.heap.words[(this.runtime + TRACKER) >> 2] = addTracker(exports, (_context, promise, reason, isHandled) => {
      const value = c.malloc(8);
      new DataView(this.memory.buffer).setBigInt64(value, reason, true);
      host.trackRejection?.(Number(BigInt.asUintN(32, promise)), value, isHandled !== 0);
      c.free(value);
    });
  }

  close(): void {
    const { memory } = this;
    if (!this.isClosed && memory.buffer.byteLength === FIRST_PAGES * PAGE) spareMemories.push(memory);
    this.isClosed = true;
  }

  image(): Image {
    const { runtime, context, scratch, memory } = this;
    const pages: [Address, Uint8Array][] = [];
    const { words } = this.heap;
    for (let start = 0; start < memory.buffer.byteLength; start += PAGE) {
      const isOnStack = start >= STACK.start && start < STACK.end;
      if (!isOnStack && !isBlank(words, start)) pages.push([start, new Uint8Array(memory.buffer, start, PAGE).slice()]);
    }
    return { runtime, context, scratch, pages };
  }

  /** @throws Thrown */
  evaluate(code: string): Address {
    return this.withText(code, (text, length) =>
      this.withText('', (name) => this.checked(this.c.evaluate(this.context, text, length, name, 0, 0))),
    );
  }

  newFunction(id: number): Address {
    return this.withText('', (name) => this.c.newFunction(this.context, name, 0, 0, id));
  }

  newString(text: string): Address {
    return this.withText(text, (address) => this.c.newString(this.context, address));
  }

  newNumber(number: number): Address {
    return this.c.newNumber(this.context, number);
  }

  /** For a boolean, null or an object. */
  newValue(tag: number, content: number): Address {
    const handle = this.c.malloc(8);
    this.heap.words[handle >> 2] = content;
    this.heap.words[(handle >> 2) + 1] = tag;
    if (tag === Tag.object) this.heap.keep(content);
    return handle;
  }

  release(handle: Address): void {
    this.c.freeValue(this.context, handle);
  }

  /** @throws Thrown */
  get(object: Address, key: Address): Address {
    return this.checked(this.c.getProperty(this.context, object, key));
  }

  /** @throws Thrown */
  call(callee: Address, self: Address, args: readonly Address[] = []): Address {
    const count = Math.min(args.length, MAX_ARGUMENTS);
    for (let i = 0; i < count; i++) this.heap.words[(this.scratch >> 2) + i] = args[i] as Address;
    return this.checked(this.c.call(this.context, callee, self, count, this.scratch));
  }

  /** Runs the next thing that a promise has waiting, and tells whether there was any. @throws Thrown */
  runJob(): boolean {
    const result = this.c.runJobs(this.runtime, 1, this.scratch);
    const count = this.heap.primitiveAt(result);
    if (typeof count !== 'number') throw new Thrown(result);
    this.release(result);
    return count > 0;
  }

  private checked(handle: Address): Address {
    if (this.heap.tagAt(handle) === Tag.exception) throw new Thrown(this.c.takeException(this.context, handle));
    return handle;
  }

  private withText(text: string, use: (address: Address, length: number) => Address): Address {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.c.malloc(bytes.length);
    this.heap.bytes.set(bytes, address);
    const result = use(address, bytes.length - 1);
    this.c.free(address);
    return result;
  }

  private grow(bytes: number): number {
    const { memory } = this;
    const wanted = Math.min(MAX_MEMORY_BYTES, Math.max(bytes, 2 * memory.buffer.byteLength));
    memory.grow(Math.ceil((wanted - memory.buffer.byteLength) / PAGE));
    this.heap.attach(memory.buffer);
    return 1;
  }
}
