import { shorten } from '../../../text/plain.ts';
import { type Lifetime, literal, type Slot, UNSET, type Value } from '../../values.ts';
import { alignmentOf, arrayOf, type Container, type CppType } from '../ir/cpp-types.ts';
import { UNSET_BYTE, UNSET_WORD } from '../ir/sites.ts';
import type { Block, Blocks } from './blocks.ts';
import { elementsOf } from './containers.ts';

/** Of a longer array or container, only so many elements are parts of its value, and fewer if they are large. */
const MOST = { elements: 1000, inContainer: 200, bytes: 16_000, fewest: 8 };
const LONGEST_TEXT = 1000;

/** What a slot needs to know of its program. */
export interface SlotMemory {
  readonly blocks: Blocks;
  /** The block, or the plain local, that an address is in. */
  blockAt(address: number): Block | undefined;
}

/** Bytes of a running program, read as a type. */
export class CppSlot implements Slot {
  private readonly parts: CppSlot[] = [];

  constructor(
    private readonly memory: SlotMemory,
    readonly block: Block,
    /** From its parent's address, or from 0. The elements of a container move, so theirs is set each time that is read. */
    private offset: number,
    readonly type: CppType,
    readonly name: string,
    readonly parent: CppSlot | undefined = undefined,
  ) {}

  get address(): number {
    return this.offset + (this.parent && this.parent.type.layout.form !== 'container' ? this.parent.address : 0);
  }

  get region(): Slot['region'] {
    return this.block.region;
  }

  get lifetime(): Lifetime {
    return this.block.lifetime;
  }

  read(): Value {
    const { address, type } = this;
    const { layout, size } = type;
    const { view, bytes } = this.memory.blocks;
    if (layout.form === 'record') return { kind: 'object', parts: layout.members.map((_, i) => this.part(i)) };
    if (layout.form === 'array') {
      const length = layout.length ?? 0;
      const most = Math.max(MOST.fewest, Math.min(MOST.elements, MOST.bytes / layout.element.size));
      const parts = Array.from({ length: Math.min(length, most) }, (_, i) => this.part(i));
      return { kind: 'array', parts, omitted: length - parts.length };
    }
    if (address + size > bytes.length) return UNSET;
    if (size >= 4 ? view.getInt32(address, true) === UNSET_WORD : bytes[address] === UNSET_BYTE) return UNSET;
    switch (layout.form) {
      case 'container':
        return this.readContainer(layout);
      case 'pointer':
        return this.readPointer(layout.target);
      case 'string':
        return this.readString();
      case 'float':
        if (size === 16) return readLongDouble(view, address);
        return size === 4 ? Number(view.getFloat32(address, true).toPrecision(7)) : view.getFloat64(address, true);
      case 'bool':
        return bytes[address] !== 0;
      case 'char':
        return literal(
          `'${JSON.stringify(String.fromCharCode(bytes[address] as number))
            .slice(1, -1)
            .replace('\\u0000', '\\0')}'`,
        );
      case 'enum':
        return literal(layout.names.get(Number(this.readInteger(true))) ?? String(this.readInteger(true)));
      case 'item':
        return view.getInt32(address, true);
      case 'opaque':
        return literal(type.name);
      default: {
        const exact = this.readInteger(layout.form === 'signed');
        return Number.isSafeInteger(Number(exact)) ? Number(exact) : literal(String(exact));
      }
    }
  }

  /** The outermost part at an address whose type is wanted, or else the innermost part that holds the address. */
  find(address: number, isWanted: (type: CppType) => boolean): CppSlot {
    const { layout } = this.type;
    const offset = address - this.address;
    if (offset === 0 && isWanted(this.type)) return this;
    let index = -1;
    if (layout.form === 'record')
      index = layout.members.findIndex((one) => offset >= one.offset && offset < one.offset + one.type.size);
    if (layout.form === 'array' && offset < this.type.size) index = Math.floor(offset / layout.element.size);
    if (layout.form === 'container')
      index = this.parts.findIndex((part) => address >= part.address && address < part.address + part.type.size);
    return index >= 0 ? this.part(index).find(address, isWanted) : this;
  }

  private part(index: number): CppSlot {
    const { layout } = this.type;
    if (this.parts[index]) return this.parts[index];
    const member = layout.form === 'record' ? layout.members[index] : undefined;
    const type = member?.type ?? ('element' in layout ? layout.element : this.type);
    const offset = member?.offset ?? index * type.size;
    this.parts[index] = new CppSlot(this.memory, this.block, offset, type, member?.name ?? String(index), this);
    return this.parts[index];
  }

  private readContainer(container: Container): Value {
    const { blocks } = this.memory;
    const { count, addresses } = elementsOf(blocks, this.address, container, MOST.inContainer);
    this.parts.length = Math.min(this.parts.length, addresses.length);
    const parts = addresses.map((address, i) => {
      (blocks.at(address) as Block).owner = this;
      return Object.assign(this.part(i), { offset: address });
    });
    return { kind: 'array', parts, omitted: count - parts.length };
  }

  private readInteger(isSigned: boolean): number | bigint {
    const { view } = this.memory.blocks;
    if (this.type.size === 4) return isSigned ? view.getInt32(this.address, true) : view.getUint32(this.address, true);
    return (isSigned ? BigInt.asIntN : BigInt.asUintN)(8 * this.type.size, view.getBigUint64(this.address, true));
  }

  /** libc++ keeps a short string inside the object, with its length in the last byte. */
  private readString(): string {
    const { blocks } = this.memory;
    const last = blocks.bytes[this.address + 11] as number;
    const [start, length] =
      last < 0x80 ? [this.address, last] : [blocks.word(this.address), blocks.word(this.address + 4)];
    if (start !== this.address) Object.assign(blocks.at(start) ?? {}, { owner: this });
    return shorten(blocks.text(start, Math.min(length, 4 * LONGEST_TEXT)), LONGEST_TEXT);
  }

  private readPointer(pointee: CppType): Value {
    const { blocks } = this.memory;
    const address = blocks.word(this.address);
    if (address === 0) return null;
    const target = slotAt(this.memory, address, pointee);
    if (target) return { kind: 'pointer', target };
    const isText = pointee.layout.form === 'char' && address < blocks.start;
    if (isText) return shorten(blocks.text(address), LONGEST_TEXT);
    return literal(pointee.name === 'function' ? 'a function' : this.name === 'this' ? 'a temporary' : 'an address');
  }
}

/** It has a sign, 15 bits of exponent and 112 of fraction, of which the first 48 are shown. */
function readLongDouble(view: DataView, address: number): number {
  const high = view.getBigInt64(address + 8, true);
  const [exponent, fraction] = [Number((high >> 48n) & 0x7fffn), Number(BigInt.asUintN(48, high))];
  const magnitude = (1 + fraction / 2 ** 48) * 2 ** (exponent - 16383);
  return Number((high < 0 ? -magnitude : magnitude).toPrecision(14));
}

/** The whole of a block. One on the heap keeps the type that it is first seen as, and has no slot until then. */
export function slotOf(memory: SlotMemory, block: Block, seenAs?: CppType, seenAt?: number): CppSlot | undefined {
  if (block.owner) return block.owner as CppSlot;
  if (block.slot) return block.slot as CppSlot;
  const { variable, size, form } = block;
  let type = variable?.type ?? block.type ?? seenAs;
  if (type?.layout.form === 'array' && type.layout.length === undefined) type = type.layout.element;
  if (type === undefined || type.size === 0) return undefined;
  // As `strdup` makes them.
  const isText = !variable && !form && type.layout.form === 'char' && seenAt === block.address;
  const isArray =
    form === 'new[]' ||
    (size >= 2 * type.size && (form === 'malloc' || isText)) ||
    (variable && type !== variable.type);
  // The library may put something in front of an object, as make_shared does.
  const isLibrarys = !variable && !form && seenAt !== undefined;
  const start = isLibrarys ? seenAt - block.address : form === 'new[]' ? headerOf(type, size) : 0;
  const whole = isArray ? arrayOf(type, Math.floor((size - start) / type.size)) : type;
  block.slot = new CppSlot(memory, block, block.address + start, whole, variable?.name ?? '');
  return block.slot as CppSlot;
}

/** `new[]` puts the length in front of objects that need a destructor. It is not written yet when the block is first seen. */
function headerOf(type: CppType, blockSize: number): number {
  const hasDestructor = type.kind === 'class' && type.methods.some(({ kind }) => kind === 'destructor');
  return hasDestructor ? Math.max(4, alignmentOf(type)) : blockSize % type.size;
}

/** What a pointer to this type points to. */
function slotAt(memory: SlotMemory, address: number, pointee: CppType): CppSlot | undefined {
  const block = memory.blockAt(address);
  const isWanted = (type: CppType): boolean =>
    type.name === pointee.name ||
    pointee.size === 0 ||
    (type.kind === 'class' && type.bases.some((base) => isWanted(base as CppType)));
  return block && slotOf(memory, block, pointee, address)?.find(address, isWanted);
}
