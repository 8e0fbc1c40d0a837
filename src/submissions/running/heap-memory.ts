import type { Site } from '../building/sites.ts';

/** What one `new` gave out. */
export interface Allocation {
  readonly address: number;
  readonly size: number;
  /** The calls that were under way at its `new`, and at its `delete`, the outermost first. */
  readonly madeIn: readonly Site[];
  deletedIn: readonly Site[] | undefined;
}

/** Each byte of memory that has not been given a value. As a pointer, four of them are far outside the memory. */
export const UNSET_BYTE = 0xaa;
export const UNSET_WORD = 0xaaaaaaaa;
/** Each byte of memory that was deleted. */
export const DELETED_BYTE = 0xdd;

const GRAIN = 16;
const PAGE = 2 ** 16;
/** Until this much was given out no address is used twice, so that a pointer to a deleted node always shows. */
const FRESH_BYTES = 32 * 2 ** 20;

/** The memory behind a program's `new` and `delete`. Its records are out of the program's reach. */
export class HeapMemory {
  /** In the order in which they were made. */
  readonly live = new Set<Allocation>();
  readonly start: number;
  private readonly blocks: Allocation[] = [];
  /** For each grain, the index of the block that it belongs to. */
  private owners = new Int32Array(1024);
  /** The addresses of deleted blocks, by how many grains they span. */
  private readonly spare = new Map<number, number[]>();
  private end: number;
  private capacity: number;

  constructor(
    private readonly memory: WebAssembly.Memory,
    start: number,
  ) {
    this.start = Math.ceil(start / GRAIN) * GRAIN;
    this.end = this.start;
    this.capacity = memory.buffer.byteLength;
  }

  /** Undefined if the memory is full. */
  allocate(size: number, madeIn: readonly Site[]): Allocation | undefined {
    const grains = grainsFor(size);
    const reused = this.end - this.start > FRESH_BYTES ? this.spare.get(grains)?.pop() : undefined;
    const address = reused ?? this.extend(grains);
    if (address === undefined) return undefined;
    const block = { address, size, madeIn, deletedIn: undefined };
    this.blocks[this.owners[(address - this.start) / GRAIN] as number] = block;
    this.live.add(block);
    return block;
  }

  release(block: Allocation, deletedIn: readonly Site[]): void {
    block.deletedIn = deletedIn;
    this.live.delete(block);
    const grains = grainsFor(block.size);
    const addresses = this.spare.get(grains);
    if (addresses) addresses.push(block.address);
    else this.spare.set(grains, [block.address]);
  }

  /** The block, live or deleted, that this address is in or just behind. */
  blockAt(address: number): Allocation | undefined {
    if (address < this.start || address >= this.end) return undefined;
    return this.blocks[this.owners[(address - this.start) >>> 4] as number];
  }

  private extend(grains: number): number | undefined {
    const [address, end] = [this.end, this.end + grains * GRAIN];
    if (end > this.capacity) {
      try {
        this.memory.grow(Math.ceil((end - this.capacity) / PAGE) + 2);
      } catch {
        return undefined;
      }
      this.capacity = this.memory.buffer.byteLength;
    }
    const first = (address - this.start) / GRAIN;
    if (first + grains > this.owners.length) {
      const larger = new Int32Array(2 * (first + grains));
      larger.set(this.owners);
      this.owners = larger;
    }
    this.owners.fill(this.blocks.length, first, first + grains);
    this.end = end;
    return address;
  }
}

/** With a gap behind the block, in which a step past the end of an array lands. */
function grainsFor(size: number): number {
  return Math.ceil((size + 4) / GRAIN);
}
