import type { Observer } from '../../program.ts';
import { type CallSite, type ErrorKind, RunError } from '../../run-error.ts';
import { partsOf, type Slot, targetOf } from '../../values.ts';
import type { Site } from '../ir/sites.ts';
import { type Block, Blocks } from './blocks.ts';
import type { CppFrame, FrameMemory } from './call-stack.ts';
import type { Executable } from './executable.ts';
import { slotOf } from './slots.ts';

type Exports = Record<string, WebAssembly.Global & ((...args: number[]) => number)>;

/** The state of one run: its WebAssembly instance, its blocks and its calls. */
export class Machine implements FrameMemory {
  readonly frames: CppFrame[] = [];
  /** The global variables, and the objects that the tests have made. */
  readonly globalBlocks = new Set<Block>();
  observer: Observer | undefined;
  exports!: Exports;
  blocks!: Blocks;
  table!: WebAssembly.Table;
  /** The addresses of the variables that runtime.cpp shares. */
  readonly addresses = { site: 0, fuel: 0, isObserved: 0 };
  /** Goes up whenever the program learns something from outside, such as the time. */
  inputs = 0;
  printedBytes = 0;
  /** The patterns for "never set" that the program has also really computed or read. */
  readonly realPatterns = new Set<number>();

  constructor(
    readonly executable: Executable,
    readonly maxDepth: number,
  ) {}

  /** The imports need the machine before there is an instance. */
  attach({ exports }: WebAssembly.Instance): void {
    this.exports = exports as Exports;
    this.table = exports.__indirect_function_table as WebAssembly.Table;
    this.blocks = new Blocks(exports.memory as WebAssembly.Memory, this.exports.__heap_base?.value);
    for (const name of ['site', 'fuel', 'isObserved'] as const)
      this.addresses[name] = this.exports[`nemo_${name}`]?.value;
  }

  get siteNumber(): number {
    return this.blocks.view.getInt32(this.addresses.site, true);
  }

  set siteNumber(site: number) {
    this.blocks.view.setInt32(this.addresses.site, site, true);
  }

  get site(): Site | undefined {
    return this.frames.length > 0 ? this.executable.sites[this.siteNumber] : undefined;
  }

  /** The student's innermost line, outside their own version of `new` or `delete`. */
  get studentsSite(): Site | undefined {
    return this.frames.findLast((frame) => this.isShown(frame) && !/^operator (new|delete)/.test(frame.function.name))
      ?.site;
  }

  get stackPointer(): WebAssembly.Global {
    return this.exports.__stack_pointer as WebAssembly.Global;
  }

  blockAt(address: number): Block | undefined {
    let block = this.blocks.at(address);
    for (let depth = this.frames.length - 1; !block && depth >= 0; depth--)
      block = this.frames[depth]?.plainLocalAt(address);
    return block;
  }

  /** Tells the observer, if the block has a slot. */
  announceLifetime(block: Block): void {
    const slot = this.observer?.changeLifetime && (block.slot ?? (block.form && slotOf(this, block)));
    if (slot) this.observer?.changeLifetime?.(slot);
  }

  /** Ends the innermost call. */
  popFrame(): void {
    const frame = this.frames.pop() as CppFrame;
    for (const block of frame.blocks) this.blocks.release(block);
    if (this.observer?.changeLifetime) {
      for (const { block } of frame.locals)
        if (block) this.announceLifetime(Object.assign(block, { lifetime: 'ended' }));
    }
    const caller = this.frames.at(-1);
    if (caller) caller.callSite = undefined;
    this.siteNumber = frame.returnTo;
  }

  calls(frames: readonly CppFrame[] = this.frames): CallSite[] {
    return frames
      .filter((frame) => this.isShown(frame))
      .map((frame) => ({ function: frame.function.name, place: frame.place }));
  }

  /** @param does completes a sentence that begins with the function's name */
  error(kind: ErrorKind, does: string, details?: RunError['details'], calls = this.calls()): RunError {
    const last = calls.at(-1);
    return new RunError(kind, `${last ? `${last.function}()` : 'The program'} ${does}.`, calls, details);
  }

  /** The slot that the innermost call means by a name, or by a chain of members such as `node->next`. */
  slotNamed(expression = ''): Slot | undefined {
    const membersOf = (slot: Slot | undefined): readonly Slot[] => partsOf((targetOf(slot?.read()) ?? slot)?.read());
    const variables = this.frames.at(-1)?.variables() ?? [];
    const visible = [
      ...variables.toReversed(),
      ...membersOf(variables.find(({ name }) => name === 'this')),
      ...this.globals(),
    ];
    const [first, ...members] = expression.split(/->|\./);
    const start = visible.find(({ name }) => name === first);
    return members.reduce((slot, member) => membersOf(slot).find(({ name }) => name === member), start);
  }

  globals(): Slot[] {
    return [...this.globalBlocks].flatMap((block) => slotOf(this, block) ?? []);
  }

  private isShown({ function: { place } }: CppFrame): boolean {
    return !this.executable.hidden.has(place.file);
  }
}
