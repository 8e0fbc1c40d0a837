import type { Argument } from '../../program.ts';
import { RunError } from '../../run-error.ts';
import { NO_RESULT, partsOf, targetOf, UNSET, type Value } from '../../values.ts';
import { arrayOf, type CppClass, type CppFunction, type CppType, withoutReference } from '../ir/cpp-types.ts';
import { resultAddressIn } from '../ir/function-facts.ts';
import type { Operand } from '../ir/parse.ts';
import { UNSET_BYTE } from '../ir/sites.ts';
import type { Block } from './blocks.ts';
import { accessError } from './checks.ts';
import type { Hooks } from './hooks.ts';
import type { Machine } from './machine.ts';
import { CppSlot } from './slots.ts';

const LONG_STRING = 0x80000000;

const irTypeOf = ({ layout, size }: CppType): string =>
  layout.form === 'float' ? (size === 4 ? 'float' : 'double') : size === 8 ? 'i64' : 'i32';

/** Calls a program's functions from outside, passing each value in the way that the function's IR expects. */
export class Caller {
  /** The results that may own memory. They are never destroyed, so what they own is no leak. */
  readonly results: Block[] = [];
  /** The arguments and the result of the latest call, which stay readable until the next. */
  private temporaries: Block[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly hooks: Hooks,
    /** Of the program's symbols. */
    private readonly addresses: readonly number[],
  ) {}

  /** Memory without a value. */
  makeSlot(type: CppType, name: string): CppSlot {
    const block = this.machine.blocks.allocate(Math.max(8, type.size), 'stack');
    if (!block) throw this.machine.error('memory', 'runs out of memory');
    block.variable = { name, type };
    block.slot = new CppSlot(this.machine, block, block.address, type, name);
    return block.slot as CppSlot;
  }

  /** @throws RunError, and whatever the program throws */
  call(
    callee: CppFunction | undefined,
    self: CppSlot | undefined,
    args: readonly (Argument | readonly string[])[],
  ): Value {
    const { machine, hooks } = this;
    if (!callee?.definition) throw noBody(callee);
    const { definition, returned, passed, owner } = callee;
    for (const block of this.temporaries.splice(0)) machine.blocks.release(block);
    const result = returned.kind === 'void' ? undefined : this.temporary(returned);
    const { parameters, resultType } = definition.signature;
    const isResultInMemory = result !== undefined && resultAddressIn(parameters) !== undefined;
    const values: (number | bigint)[] = isResultInMemory ? [result.address] : [];
    if (callee.self && self)
      values.push(self.address + ((self.type as CppClass).baseOffsets?.get(owner as CppClass) ?? 0));
    for (const [i, type] of passed.entries()) values.push(this.pass(args[i] ?? null, type, parameters[values.length]));

    hooks.hasNoResult = false;
    const scalar = machine.table.get(this.addresses[definition.symbol] as number)(...values);
    if (hooks.hasNoResult) return NO_RESULT;
    if (result === undefined) return null;
    if (!isResultInMemory) this.store(result.address, resultType, scalar);
    else if (returned.kind !== 'item' && this.owns(returned)) this.results.push(this.temporaries.shift() as Block);
    return returned === withoutReference(returned) ? result.read() : this.follow(result);
  }

  assign({ address, type }: CppSlot, value: Value): void {
    const { bytes } = this.machine.blocks;
    const source = partsOf(value)[0]?.parent as CppSlot | undefined;
    const target = targetOf(value) as CppSlot | undefined;
    bytes.fill(value === null ? 0 : UNSET_BYTE, address, address + type.size);
    if (source) bytes.copyWithin(address, source.address, source.address + type.size);
    if (target) this.store(address, 'i32', target.address);
    if (type.kind === 'item') this.store(address + 4, 'i32', address);
  }

  private owns({ layout }: CppType): boolean {
    if (layout.form === 'record') return layout.members.some(({ type }) => this.owns(type));
    return ['pointer', 'string', 'container', 'opaque'].includes(layout.form);
  }

  /** What a reference that was returned refers to. */
  private follow(reference: CppSlot): Value {
    const { machine } = this;
    const [address, site] = [machine.blocks.word(reference.address), this.hooks.returnedAt];
    const error =
      site && accessError(machine, { ...site, through: undefined, expression: undefined }, address, address, 1);
    if (!error || !site) return targetOf(reference.read())?.read() ?? UNSET;
    const message = error.message.replace(
      /^The program (uses|follows)/,
      `${site.function.name}() returns a reference ${error.kind === 'null' ? 'through' : 'to'}`,
    );
    throw new RunError(error.kind, message, [{ function: site.function.name, place: site.place }], error.details);
  }

  private temporary(type: CppType): CppSlot {
    const slot = this.makeSlot(type, '');
    this.temporaries.push(slot.block);
    return slot;
  }

  private pass(value: Argument | readonly string[], declared: CppType, parameter?: Operand): number | bigint {
    const irType = parameter?.type;
    const type = withoutReference(declared);
    if (Array.isArray(value)) return this.passTexts(value, type);
    if (type.kind === 'class' && (typeof value === 'number' || (type === declared && typeof value === 'object')))
      return this.passStruct(value as CppSlot | number, type, type === declared ? parameter : undefined);
    if (typeof value === 'object') return (value as CppSlot | null)?.address ?? 0;
    if (irType !== 'ptr') return irType === 'i64' ? BigInt(value) : Number(value);
    const { blocks } = this.machine;
    const { address } = this.temporary(type);
    if (typeof value !== 'string') {
      this.store(address, irTypeOf(type), value);
      if (type.kind === 'item') this.store(address + 4, 'i32', address);
      return address;
    }
    const text = new TextEncoder().encode(`${value}\0`);
    const characters = blocks.allocate(text.length + 8, 'heap')?.address ?? 0;
    blocks.bytes.set(text, characters);
    if (type.kind !== 'string') return characters;
    for (const [i, word] of [characters, text.length - 1, LONG_STRING + text.length].entries())
      this.store(address + 4 * i, 'i32', word);
    return address;
  }

  /** A struct that is passed by value is copied. One with a single member is passed as that member. */
  private passStruct(value: CppSlot | number, type: CppType, byValue: Operand | undefined): number | bigint {
    const copy = this.temporary(type);
    this.assign(copy, typeof value === 'number' ? null : value.read());
    const members = partsOf(copy.read()) as CppSlot[];
    const key = typeof value === 'number' && members.find((member) => /number|unsigned/.test(member.type.kind));
    if (key) this.store(key.address, irTypeOf(key.type), value);
    const [only, second] = members;
    if (!byValue || !only || second || byValue.attributes.some((one) => one.startsWith('byval'))) return copy.address;
    const { blocks } = this.machine;
    if (byValue.type === 'i64') return blocks.view.getBigInt64(only.address, true);
    return only.type.layout.form === 'float' ? Number(only.read()) : blocks.word(only.address);
  }

  /** As `argv` is: an array of pointers that ends in a null. */
  private passTexts(texts: readonly string[], type: CppType): number {
    const pointee = (pointer: CppType): CppType =>
      pointer.layout.form === 'pointer' ? pointer.layout.target : pointer;
    const { address } = this.makeSlot(arrayOf(pointee(type), texts.length + 1), 'arguments');
    this.store(address + 4 * texts.length, 'i32', 0);
    for (const [i, text] of texts.entries()) {
      const bytes = new TextEncoder().encode(`${text}\0`);
      const slot = this.makeSlot(arrayOf(pointee(pointee(type)), bytes.length), `argv[${i}]`);
      this.machine.blocks.bytes.set(bytes, slot.address);
      this.store(address + 4 * i, 'i32', slot.address);
    }
    return address;
  }

  private store(address: number, irType: string, value: number | bigint | boolean): void {
    const { view } = this.machine.blocks;
    if (irType === 'i64') view.setBigInt64(address, BigInt(value), true);
    else if (irType === 'double') view.setFloat64(address, Number(value), true);
    else if (irType === 'float') view.setFloat32(address, Number(value), true);
    else view.setUint32(address, Number(value), true);
  }
}

function noBody(callee: CppFunction | undefined): RunError {
  if (callee === undefined)
    return new RunError('compile', 'The class cannot be created, copied or destroyed as the tests need.', []);
  const { name, place } = callee;
  return new RunError('compile', `${name}() is declared, but has no body.`, [{ function: name, place }]);
}
