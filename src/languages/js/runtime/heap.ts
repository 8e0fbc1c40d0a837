// Reads QuickJS's values from its memory, as a debugger does. No code of the student's runs for that, so private fields
// and closures can be seen, and so can a run that was stopped. The offsets are those of the structs in quickjs.c.

export type Address = number;

/** The upper half of a value. Any other tag is part of a floating-point number. */
export const Tag = {
  ...{ bigInt: -9, symbol: -8, string: -7, rope: -6, object: -1 },
  ...{ int: 0, bool: 1, null: 2, undefined: 3, uninitialized: 4, exception: 6, shortBigInt: 7 },
} as const;

const FLOAT_OFFSET = 0x7ff80000 - Tag.bigInt + 1;
const OBJECT = { flags: 4, shape: 20, values: 24, data: 32, elements: 36, variables: 36, length: 40 };
const SHAPE = { count: 32, deleted: 36, prototype: 44, properties: 48 };
const CODE = { variables: 36, variableCount: 64, sourceLength: 72, source: 84 };
const RECORD = { isDeleted: -4, next: 4, key: 16, value: 24 };
const FLAG = { enumerable: 4, type: 0x30, accessor: 0x10, fastArray: 0x800 };
const KINDS: Readonly<Record<number, 'plain' | 'array' | 'error' | 'function' | 'builtin' | 'map' | 'set'>> = {
  ...{ 1: 'plain', 2: 'array', 3: 'error', 8: 'array', 35: 'map', 36: 'set' },
  ...{ 13: 'function', 16: 'function', 54: 'function', 58: 'function', 12: 'builtin', 14: 'builtin', 15: 'builtin' },
};
const TYPED_ARRAYS: Readonly<
  Record<number, new (buffer: ArrayBuffer, at: number, length: number) => ArrayLike<number>>
> = {
  ...{ 21: Uint8ClampedArray, 22: Int8Array, 23: Uint8Array, 24: Int16Array, 25: Uint16Array },
  ...{ 26: Int32Array, 27: Uint32Array, 31: Float32Array, 32: Float64Array },
};
const float = new DataView(new ArrayBuffer(8));

export interface Property {
  readonly name: string;
  /** Of its value or, for an accessor, of the address of its getter. */
  readonly address: Address;
  readonly isAccessor: boolean;
  readonly isEnumerable: boolean;
}

/** A method that ends in `At` takes the address of a value. The others take that of an object. */
export class Heap {
  words!: Int32Array;
  bytes!: Uint8Array;
  private readonly names = new Map<number, string | undefined>();

  constructor(
    buffer: ArrayBuffer,
    private readonly runtime: Address,
  ) {
    this.attach(buffer);
  }

  attach(buffer: ArrayBuffer): void {
    [this.words, this.bytes] = [new Int32Array(buffer), new Uint8Array(buffer)];
  }

  word(address: Address): number {
    return this.words[address >> 2] as number;
  }

  /** Adds a reference, so that the address never comes to mean something else. */
  keep(address: Address): void {
    this.words[address >> 2] = this.word(address) + 1;
  }

  /** Undoes `keep`. Something else must still refer to it. */
  unkeep(address: Address): void {
    this.words[address >> 2] = this.word(address) - 1;
  }

  tagAt(value: Address): number {
    return this.word(value + 4);
  }

  /** 0 if it is no object. */
  objectAt(value: Address): Address {
    return this.tagAt(value) === Tag.object ? this.word(value) : 0;
  }

  /** Undefined for all but a number, a string, a boolean and null. A string may be cut after `limit` characters. */
  primitiveAt(value: Address, limit = Number.POSITIVE_INFINITY): number | string | boolean | null | undefined {
    const tag = this.tagAt(value);
    const content = this.word(value);
    if (tag === Tag.int) return content;
    if (tag === Tag.bool) return content !== 0;
    if (tag === Tag.null) return null;
    if (tag === Tag.string) return this.textOf(content, limit);
    if (tag === Tag.rope) {
      const left = String(this.primitiveAt(content + 16, limit));
      return left.length < limit ? left + this.primitiveAt(content + 24, limit - left.length) : left;
    }
    if (tag >= Tag.bigInt && tag <= Tag.shortBigInt) return undefined;
    float.setInt32(0, tag + FLOAT_OFFSET);
    float.setInt32(4, content);
    return float.getFloat64(0);
  }

  bigIntAt(value: Address): bigint {
    const content = this.word(value);
    if (this.tagAt(value) === Tag.shortBigInt) return BigInt(content);
    const limbs = new Uint32Array(this.words.buffer, content + 8, this.word(content + 4));
    const digits = Array.from(limbs, (limb) => limb.toString(16).padStart(8, '0'));
    return BigInt.asIntN(32 * limbs.length, BigInt(`0x${digits.reverse().join('')}`));
  }

  /** `function` is one that is written in JavaScript. */
  kindOf(object: Address): (typeof KINDS)[number] | undefined {
    return KINDS[this.word(object + OBJECT.flags) >>> 16];
  }

  /** Whether it still has the same properties, at the same addresses, as when `layoutOf` gave this. */
  hasLayout(object: Address, layout: readonly number[]): boolean {
    const shape = this.word(object + OBJECT.shape);
    return (
      shape === layout[0] &&
      this.word(object + OBJECT.values) === layout[1] &&
      this.word(shape + SHAPE.count) === layout[2] &&
      this.word(shape + SHAPE.deleted) === layout[3]
    );
  }

  layoutOf(object: Address): number[] {
    const shape = this.word(object + OBJECT.shape);
    return [shape, this.word(object + OBJECT.values), this.word(shape + SHAPE.count), this.word(shape + SHAPE.deleted)];
  }

  /** What all closures of one function share. */
  codeOf(closure: Address): Address {
    return this.word(closure + OBJECT.data);
  }

  prototypeOf(object: Address): Address {
    return this.word(this.word(object + OBJECT.shape) + SHAPE.prototype);
  }

  /** Its own, with the private ones, in the order in which they were made. */
  propertiesOf(object: Address): Property[] {
    const [shape, values] = [this.word(object + OBJECT.shape), this.word(object + OBJECT.values)];
    const properties: Property[] = [];
    for (let i = 0; i < this.word(shape + SHAPE.count); i++) {
      const flags = this.word(shape + SHAPE.properties + 8 * i) >>> 26;
      const name = this.nameOf(this.word(shape + SHAPE.properties + 8 * i + 4));
      const isAccessor = (flags & FLAG.type) === FLAG.accessor;
      if (name !== undefined && (isAccessor || (flags & FLAG.type) === 0))
        properties.push({ name, address: values + 8 * i, isAccessor, isEnumerable: (flags & FLAG.enumerable) !== 0 });
    }
    return properties;
  }

  /** The address of the value of one of its own properties. */
  find(object: Address, name: string): Address | undefined {
    return this.propertiesOf(object).find((property) => property.name === name && !property.isAccessor)?.address;
  }

  /** Where an array's values begin, 8 bytes apart. Undefined if it has holes, and keeps them as properties. */
  elementsOf(array: Address): { start: Address; length: number } | undefined {
    if (!(this.word(array + OBJECT.flags) & FLAG.fastArray)) return undefined;
    return { start: this.word(array + OBJECT.elements), length: this.word(array + OBJECT.length) };
  }

  /** Undefined unless it is a typed array. */
  numbersOf(array: Address): ArrayLike<number> | undefined {
    const View = TYPED_ARRAYS[this.word(array + OBJECT.flags) >>> 16];
    const buffer = this.words.buffer as ArrayBuffer;
    return View && new View(buffer, this.word(array + OBJECT.elements), this.word(array + OBJECT.length));
  }

  /** The first entries of a Map or a Set. */
  entriesOf(map: Address, limit: number): { entries: { key: Address; value: Address }[]; size: number } {
    const head = this.word(map + OBJECT.data) + 4;
    const entries = [];
    for (
      let at = this.word(head + RECORD.next);
      at !== head && entries.length < limit;
      at = this.word(at + RECORD.next)
    )
      if (!this.bytes[at + RECORD.isDeleted]) entries.push({ key: at + RECORD.key, value: at + RECORD.value });
    return { entries, size: this.word(head + 8) };
  }

  /** The variables that a function holds on to. A variable has one address, whichever closure has it. */
  variablesOf(closure: Address): Map<string, Address> {
    const [code, addresses] = [this.word(closure + OBJECT.data), this.word(closure + OBJECT.variables)];
    const variables = new Map<string, Address>();
    for (let i = 0; i < this.word(code + CODE.variableCount); i++) {
      const name = this.nameOf(this.word(this.word(code + CODE.variables) + 8 * i + 4));
      if (name !== undefined) variables.set(name, this.word(addresses + 4 * i));
    }
    return variables;
  }

  /** The address of a variable's value, which moves when its scope ends. */
  valueOf(variable: Address): Address {
    return this.word(variable + 16);
  }

  /** The last characters of a function's text. */
  endOfSource(closure: Address, count: number): string {
    const code = this.word(closure + OBJECT.data);
    const [start, length] = [this.word(code + CODE.source), this.word(code + CODE.sourceLength)];
    return String.fromCharCode(...this.bytes.subarray(start + Math.max(0, length - count), start + length));
  }

  /** Undefined for a symbol, unless that is a private name. */
  private nameOf(atom: number): string | undefined {
    if (atom <= 0) return atom === 0 ? undefined : String(atom & 0x7fffffff);
    const known = this.names.get(atom);
    if (known !== undefined || this.names.has(atom)) return known;
    const string = this.word(this.word(this.runtime + 56) + 4 * atom);
    this.keep(string);
    const text = this.textOf(string, 200);
    const name = this.word(string + 8) >>> 30 === 1 || text.startsWith('#') ? text : undefined;
    this.names.set(atom, name);
    return name;
  }

  private textOf(string: Address, limit: number): string {
    const length = Math.min(this.word(string + 4) & 0x7fffffff, limit);
    const units = new (this.word(string + 4) < 0 ? Uint16Array : Uint8Array)(
      this.words.buffer as ArrayBuffer,
      string + 16,
      length,
    );
    let text = '';
    for (let at = 0; at < length; at += 4096) text += String.fromCharCode(...units.subarray(at, at + 4096));
    return text;
  }
}
