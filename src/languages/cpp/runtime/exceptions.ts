// Clang turns each call inside a `try` into a call of an `invoke_` import, as Emscripten's compiler does. A C++
// exception is then a JavaScript one, which that import catches.
import { quote } from '../../../text/plain.ts';
import type { RunError } from '../../run-error.ts';
import type { Machine } from './machine.ts';

/** An exception on its way. */
export class Thrown {
  /** What the latest handler's variable is made from. */
  adjusted = 0;
  handlers = 0;
  isRethrown = false;

  constructor(
    readonly object: number,
    readonly type: number,
    readonly destructor: number,
    /** What to report if nothing catches it. */
    readonly uncaught: RunError,
  ) {}
}

/** These are the whole messages of the exceptions that libc++'s containers throw. */
const CONTAINER_NAME = /^(vector|deque|basic_string|array::at)$/;

type Import = (...args: number[]) => unknown;

/** Throws and catches for one run. */
export class Exceptions {
  /** The one that was thrown last, until it is caught. */
  pending: Thrown | undefined;
  private readonly objects = new Map<number, Thrown>();
  private readonly caught: Thrown[] = [];
  private selector = 0;

  constructor(private readonly machine: Machine) {}

  /** Undefined if the import has nothing to do with exceptions. */
  importFor(name: string): Import | undefined {
    if (name.startsWith('invoke_'))
      return (index, ...args) => this.invoke(index, args, name.startsWith('invoke_j') ? 0n : 0);
    if (name.startsWith('__cxa_find_matching_catch')) return (...types) => this.match(types);
    return Object.hasOwn(this.imports, name) ? this.imports[name] : undefined;
  }

  private readonly imports: Readonly<Record<string, Import>> = {
    __cxa_allocate_exception: (size) => this.machine.blocks.allocate(size, 'heap')?.address,
    __cxa_free_exception: (object) => this.release(object),
    __cxa_throw: (object, type, destructor) => {
      const { machine } = this;
      const uncaught = machine.error('exception', this.describe(object, type));
      // The library is built without unwinding, so what it allocated for this call is lost, but not by the student.
      for (const block of machine.blocks.allocated)
        if (!block.form && block.site === machine.site) block.site = undefined;
      this.objects.set(object, new Thrown(object, type, destructor, uncaught));
      this.raise(object);
    },
    __cxa_rethrow: () => {
      const thrown = this.caught.at(-1);
      if (!thrown) throw this.machine.error('exception', 'uses throw; outside any catch');
      thrown.isRethrown = true;
      this.raise(thrown.object);
    },
    __resumeException: (object) => this.raise(object),
    __cxa_get_exception_ptr: (object) => this.objects.get(object)?.adjusted,
    __cxa_begin_catch: (object) => {
      const thrown = this.objects.get(object) as Thrown;
      thrown.handlers++;
      thrown.isRethrown = false;
      this.caught.push(thrown);
      return thrown.adjusted;
    },
    __cxa_end_catch: () => {
      const thrown = this.caught.pop() as Thrown;
      if (--thrown.handlers > 0 || thrown.isRethrown) return;
      if (this.pending === thrown) this.pending = undefined;
      if (thrown.destructor) this.machine.table.get(thrown.destructor)(thrown.object);
      this.release(thrown.object);
    },
    llvm_eh_typeid_for: (type) => type,
    getTempRet0: () => this.selector,
  };

  /** What the student's line did, if nothing catches this exception. */
  private describe(object: number, type: number): string {
    const { blocks, exports, studentsSite } = this.machine;
    const address = exports.nemo_messageOf?.(type, object);
    if (!address) return 'throws an exception that is never caught';
    // The second word of a type's description points to its mangled name.
    const [text, name] = [blocks.text(address), blocks.text(blocks.word(type + 4))];
    const [, standard] = /^St\d+(out_of_range|length_error)$/.exec(name) ?? [];
    if (!standard || !CONTAINER_NAME.test(text)) return `throws an exception that is never caught: ${quote(text, 120)}`;
    const does =
      standard === 'out_of_range'
        ? `uses an index that is outside ${studentsSite?.expression ?? 'a container'}`
        : 'asks for a size that is negative or too large';
    return `${does}. The ${standard} exception that this throws is never caught`;
  }

  private raise(object: number): never {
    this.pending = this.objects.get(object);
    throw this.pending;
  }

  private release(object: number): void {
    const block = this.machine.blocks.at(object);
    if (block) this.machine.blocks.release(block);
    this.objects.delete(object);
  }

  private invoke(index: number, args: readonly number[], nothing: unknown): unknown {
    const { machine } = this;
    const [depth, stackPointer, { pending }] = [machine.frames.length, machine.stackPointer.value, this];
    try {
      const result = machine.table.get(index)(...args);
      // A destructor that runs on the way may throw and catch one of its own.
      this.pending = pending;
      return result;
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      machine.stackPointer.value = stackPointer;
      this.unwind(depth);
      machine.blocks.view.setInt32(machine.exports.__THREW__?.value, 1, true);
      return nothing;
    }
  }

  /** Ends the calls that an exception has left. */
  unwind(depth: number): void {
    const { frames, observer } = this.machine;
    for (let frame = frames.at(-1); frame && frames.length > depth; frame = frames.at(-1)) {
      observer?.leave?.(frame, () => undefined);
      this.machine.popFrame();
    }
  }

  /** Chooses the first of a `try`'s handlers that takes the exception. Type 0 is `catch (...)`. */
  private match(types: readonly number[]): number {
    const thrown = this.pending as Thrown;
    [this.selector, thrown.adjusted] = [0, thrown.object];
    for (const type of types) {
      const adjusted = type === 0 ? thrown.object : this.machine.exports.nemo_match?.(type, thrown.type, thrown.object);
      if (adjusted === -1) continue;
      [this.selector, thrown.adjusted] = [type, adjusted as number];
      break;
    }
    return thrown.object;
  }
}
