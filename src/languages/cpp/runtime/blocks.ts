import { Queue } from '../../../collections/queue.ts';
import type { Lifetime, Slot } from '../../values.ts';
import type { CppType } from '../ir/cpp-types.ts';
import { type AllocationForm, type Site, UNSET_BYTE, type Variable } from '../ir/sites.ts';
import { STACK_BYTES, TABLE_BYTES } from '../toolchain/compiler.ts';

/** The memory of one variable, or of one allocation. Its record is out of the program's reach. */
export class Block {
  lifetime: Lifetime = 'live';
  /** The student's line that was running when it was made, and the one when it was freed. */
  site: Site | undefined;
  freedAt: Site | undefined;
  /** Only if the student's own line allocated it, and not the library. */
  form: AllocationForm | undefined;
  /** What it was first used as. */
  type: CppType | undefined;
  variable: Pick<Variable, 'name' | 'type'> | undefined;
  slot: Slot | undefined;
  /** The container or string whose elements it holds. */
  owner: Slot | undefined;

  readonly end: number;

  constructor(
    readonly address: number,
    readonly size: number,
    readonly region: Slot['region'],
  ) {
    this.end = address + size;
  }
}

const GRAIN = 16;
/** Where the table `usable` of runtime.cpp is. */
const USABLE = { start: 16, end: TABLE_BYTES };
const PAGE = 2 ** 16;
/** The bytes behind each block. They hold a known value, so that a write past its end shows. */
const GAP = 4;
const GAP_BYTE = 0xfb;
/** An address is not used again until this much of its size was given back later, so that a stale pointer shows. */
const QUARANTINE = { heap: 2 ** 21, stack: 2 ** 17, global: 0 };
/** The record of a block takes more memory than a node does. */
const MAX_BLOCKS = 2_000_000;

/** A program's memory, and what each address above its stack belongs to. */
export class Blocks {
  /** The allocations that have not been freed, the oldest first. */
  readonly allocated = new Set<Block>();
  bytes: Uint8Array;
  view: DataView;
  /** Where the static data ends and the blocks begin. */
  readonly start: number;
  private readonly blocks: (Block | undefined)[] = [undefined];
  /** For each grain, the index of its block. */
  private owners: Int32Array;
  /** The addresses that were given back, by how many bytes they span. */
  private readonly spare = { heap: new Map<number, Queue<number>>(), stack: new Map<number, Queue<number>>() };
  private end: number;

  constructor(
    private readonly memory: WebAssembly.Memory,
    heapBase: number,
  ) {
    this.start = Math.ceil(heapBase / GRAIN + 1) * GRAIN;
    this.end = this.start;
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.owners = new Int32Array(2 * grainOf(this.start));
  }

  /** The block, live or not, that this address is in or just behind. */
  at(address: number): Block | undefined {
    return address < STACK_BYTES || address >= this.end
      ? undefined
      : this.blocks[this.owners[grainOf(address)] as number];
  }

  word(address: number): number {
    return address + 4 <= this.bytes.length ? this.view.getUint32(address, true) : 0;
  }

  /** Up to the first zero. */
  text(address: number, length = this.bytes.indexOf(0, address) - address): string {
    return new TextDecoder().decode(this.bytes.subarray(address, address + length));
  }

  addGlobal(address: number, variable: Variable): Block {
    const block = Object.assign(new Block(address, variable.type.size, 'global'), { variable });
    this.owners.fill(this.blocks.push(block) - 1, grainOf(address), grainOf(block.end + GAP - 1) + 1);
    this.bytes.fill(GAP_BYTE, block.end, block.end + GAP);
    this.setLifetime(block, 'live');
    return block;
  }

  /** Memory without a value. Undefined if there is no more. */
  allocate(size: number, region: 'heap' | 'stack'): Block | undefined {
    const span = spanOf(size);
    const spare = this.spare[region].get(span);
    const reused = spare && spare.getSize() * span > QUARANTINE[region] ? spare.peek() : undefined;
    if (reused !== undefined) spare?.dequeue();
    const address = reused ?? this.extend(span);
    if (address === undefined || this.allocated.size >= MAX_BLOCKS) return undefined;
    const block = new Block(address, size, region);
    this.blocks[this.owners[grainOf(address)] as number] = block;
    this.fill(UNSET_BYTE, address, block.end);
    this.fill(GAP_BYTE, block.end, block.end + GAP);
    this.setLifetime(block, 'live');
    if (region === 'heap') this.allocated.add(block);
    return block;
  }

  release(block: Block): void {
    const [span, spare] = [spanOf(block.size), this.spare[block.region === 'heap' ? 'heap' : 'stack']];
    this.setLifetime(block, block.region === 'heap' ? 'freed' : 'ended');
    if (block.region === 'heap') this.allocated.delete(block);
    if (!spare.has(span)) spare.set(span, new Queue());
    spare.get(span)?.enqueue(block.address);
  }

  /** Also tells runtime.cpp, which then lets most uses of a live block pass without a call. */
  setLifetime(block: Block, lifetime: Lifetime): void {
    const [first, last] = [USABLE.start + grainOf(block.address), USABLE.start + grainOf(block.end)];
    block.lifetime = lifetime;
    this.fill(lifetime === 'live' ? GRAIN : 0, first, Math.min(last, USABLE.end));
    if (last < USABLE.end) this.bytes[last] = lifetime === 'live' ? block.size % GRAIN : 0;
  }

  /** Whether a byte of a live block is in the room of a vector, behind its last item. */
  isSpare(address: number): boolean {
    const entry = USABLE.start + grainOf(address);
    return entry < USABLE.end && (this.bytes[entry] as number) <= address % GRAIN;
  }

  /** Whether something wrote past the block's end. */
  isOverrun({ end }: Block): boolean {
    return this.bytes[end] !== GAP_BYTE;
  }

  /** Most blocks are a few bytes, for which a loop is faster than a call. */
  fill(byte: number, from: number, to: number): void {
    if (to - from > 64) this.bytes.fill(byte, from, to);
    else for (let at = from; at < to; at++) this.bytes[at] = byte;
  }

  /** The allocations that neither the static data nor these blocks lead to. Any word may be a pointer. */
  unreachable(roots: Iterable<Block>): Block[] {
    const reached = new Set([new Block(STACK_BYTES, this.start - STACK_BYTES, 'global'), ...roots]);
    // The set grows as it is gone through.
    for (const { address, end } of reached) {
      for (let at = address; at + 4 <= end; at += 4) {
        const block = this.at(this.view.getUint32(at, true));
        if (block?.lifetime === 'live' && block.region === 'heap') reached.add(block);
      }
    }
    return [...this.allocated].filter((block) => !reached.has(block));
  }

  private extend(span: number): number | undefined {
    const [address, end] = [this.end, this.end + span];
    if (end > this.bytes.length) {
      try {
        this.memory.grow(Math.ceil((end - this.bytes.length) / PAGE) + 8);
      } catch {
        return undefined;
      }
      [this.bytes, this.view] = [new Uint8Array(this.memory.buffer), new DataView(this.memory.buffer)];
    }
    if (grainOf(end) > this.owners.length) {
      const larger = new Int32Array(2 * grainOf(end));
      larger.set(this.owners);
      this.owners = larger;
    }
    this.owners.fill(this.blocks.length, grainOf(address), grainOf(end));
    this.end = end;
    return address;
  }
}

const grainOf = (address: number): number => (address - STACK_BYTES) >>> 4;

/** With the gap, and rounded up to one of a few sizes, so that what is given back can be used again. */
function spanOf(size: number): number {
  const unit = size < 128 ? GRAIN : 2 ** (Math.floor(Math.log2(size)) - 2);
  return Math.ceil((size + GAP) / unit) * unit;
}
