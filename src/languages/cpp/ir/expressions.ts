import type { CppFunction } from './cpp-types.ts';
import { ARITHMETIC, CASTS, globalIn, type Instruction, isCall, operandsOf, signatureOf } from './parse.ts';
import type { Variable } from './sites.ts';

export const OPERATORS: Readonly<Record<string, string>> = { add: '+', sub: '-', mul: '*', sdiv: '/', srem: '%' };

/** The names that a module's debug information gives to its symbols. */
export interface ModuleNames {
  readonly globals: ReadonlyMap<string, Variable>;
  functionOf(symbol: string): CppFunction | undefined;
  isField(name: string): boolean;
}

/** Puts the values of one function back into the student's words, as in `node->next`. */
export class Expressions {
  constructor(
    private readonly definitions: ReadonlyMap<string, Instruction>,
    /** By their addresses. */
    private readonly variables: ReadonlyMap<string, Variable>,
    private readonly names: ModuleNames,
  ) {}

  /** What is stored at an address. */
  at(address: string): string | undefined {
    const object = this.objectAt(address);
    if (object !== undefined) return object;
    const pointer = this.of(address);
    return pointer && `*${pointer}`;
  }

  of(value: string): string | undefined {
    const instruction = this.definitions.get(value);
    if (instruction === undefined || instruction.opcode === 'alloca')
      return /^-?\d+$/.test(value) ? value : this.objectAt(value);
    const { opcode } = instruction;
    if (isCall(instruction)) return this.ofCall(instruction);
    const [first = '', second = ''] = operandsOf(instruction).map((operand) => operand.value);
    if (opcode === 'load') return this.at(second);
    if (opcode === 'getelementptr') return value.startsWith('%arraydecay') ? this.at(second) : this.objectAt(value);
    if (CASTS.has(opcode)) return this.of(first);
    const pieces = ARITHMETIC.has(opcode) ? [this.of(first), OPERATORS[opcode], this.of(second)] : [undefined];
    return pieces.includes(undefined) ? undefined : pieces.join(' ').replace('+ -', '- ');
  }

  /** Undefined if the address is only the value of a pointer. */
  private objectAt(address: string): string | undefined {
    const variable = this.variables.get(address) ?? this.names.globals.get(globalIn(address) ?? '');
    if (variable) return variable.name;
    const instruction = this.definitions.get(address);
    if (instruction?.opcode === 'load') {
      const source = this.variables.get(operandsOf(instruction)[1]?.value ?? '');
      return source?.type.name.endsWith('&') ? source.name : undefined;
    }
    if (instruction && isCall(instruction)) {
      const callee = this.names.functionOf(signatureOf(instruction.text).callee);
      return callee?.returned.name.endsWith('&') ? this.ofCall(instruction) : undefined;
    }
    if (instruction?.opcode !== 'getelementptr') return undefined;
    const [type, base, ...indexes] = operandsOf(instruction);
    if (!type || !base) return undefined;
    if (indexes.length === 2 && !type.type.startsWith('[')) return this.member(base.value, this.fieldNamed(address));
    const array = indexes.length === 2 ? this.at(base.value) : this.of(base.value);
    return array && `${array}[${this.of(indexes.at(-1)?.value ?? '') ?? '…'}]`;
  }

  private member(object: string, name: string): string | undefined {
    const [variable, pointer] = [this.objectAt(object), this.of(object)];
    if (variable !== undefined) return `${variable}.${name}`;
    return pointer === 'this' ? name : pointer && `${pointer}->${name}`;
  }

  /** Clang names a field's address after the field, and adds a number if that name is taken. */
  private fieldNamed(address: string): string {
    let name = address.slice(1);
    while (/\d$/.test(name) && !this.names.isField(name)) name = name.slice(0, -1);
    return name;
  }

  private ofCall({ text }: Instruction): string | undefined {
    const { callee, parameters } = signatureOf(text);
    const { name, self: owner, passed } = this.names.functionOf(callee) ?? {};
    const [self = '', argument = ''] = parameters.map(({ value }) => value);
    if (name === 'operator->') return this.at(self);
    if (name === 'operator[]') return this.at(self)?.concat(`[${this.of(argument) ?? '…'}]`);
    if (name === undefined || name.startsWith('operator')) return undefined;
    const call = `${name}(${passed?.length ? '…' : ''})`;
    return owner ? this.member(self, call) : call;
  }
}
