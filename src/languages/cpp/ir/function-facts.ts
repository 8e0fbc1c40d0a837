import { type CppFunction, plainName } from './cpp-types.ts';
import { Expressions, type ModuleNames } from './expressions.ts';
import type { Metadata, MetadataNode } from './metadata.ts';
import {
  ARITHMETIC,
  CASTS,
  globalIn,
  type Instruction,
  type IrFunction,
  isCall,
  localsUsedBy,
  type Operand,
  operandsOf,
  type Signature,
  signatureOf,
} from './parse.ts';
import type { HookTables, Scope, Site, Variable } from './sites.ts';
import type { TypeTable } from './type-table.ts';

/** What the functions of one module share. */
export interface ModuleContext extends ModuleNames {
  readonly metadata: Metadata;
  readonly types: TypeTable;
  readonly tables: HookTables;
}

/** What is known about the values of one of the student's functions. */
export class FunctionFacts {
  readonly info: CppFunction;
  readonly signature: Signature;
  readonly instructions: readonly Instruction[];
  readonly expressions: Expressions;
  /** By their addresses. */
  readonly variables = new Map<string, Variable>();
  private readonly definitions = new Map<string, Instruction>();
  private readonly users = new Map<string, Instruction[]>();
  private readonly scopes = new Map<MetadataNode, Scope>();

  constructor(
    { header, blocks }: IrFunction,
    node: MetadataNode,
    private readonly module: ModuleContext,
  ) {
    this.info = module.types.function(node);
    this.signature = signatureOf(header);
    this.instructions = blocks.flatMap(({ instructions }) => instructions);
    for (const instruction of this.instructions) {
      if (instruction.result) this.definitions.set(instruction.result, instruction);
      if (instruction.opcode === 'dbg_declare') this.declare(instruction);
      else for (const value of localsUsedBy(instruction)) this.users.set(value, [...this.usersOf(value), instruction]);
    }
    this.expressions = new Expressions(this.definitions, this.variables, module);
  }

  definitionOf(value: string): Instruction | undefined {
    return this.definitions.get(value);
  }

  usersOf(value: string | undefined): readonly Instruction[] {
    return this.users.get(value ?? '') ?? [];
  }

  /** Where an instruction is. One without a line is where its function is. */
  siteAt(location: string | undefined): Site {
    const node = this.module.metadata.node(location);
    const place = node?.number('line') ? { file: node.file, line: node.number('line') } : this.info.place;
    return { place, function: this.info, scope: this.scopeOf(node?.node('scope')) };
  }

  /** Whether a pointer to a local may outlive it. Such a local gets a block of its own, which is checked. */
  escapes(address: string): boolean {
    if (this.definitions.get(address)?.opcode !== 'alloca') return false;
    if (!this.variables.has(address) && !address.startsWith('%ref.tmp')) return false;
    return this.usersOf(address).some((user) => {
      if (user.opcode === 'store') return operandsOf(user)[0]?.value === address;
      return user.opcode !== 'load' && !user.text.includes('@llvm.lifetime.');
    });
  }

  /** The address that another is computed from, and the instructions that add each field and index to it. */
  pathTo(address: string): { base: string; steps: Instruction[] } {
    const instruction = this.definitions.get(address);
    if (instruction?.opcode !== 'getelementptr') return { base: globalIn(address) ?? address, steps: [] };
    const { base, steps } = this.pathTo(operandsOf(instruction)[1]?.value ?? '');
    return { base, steps: [...steps, instruction] };
  }

  /** Whether the compiler itself vouches for an address: it is a plain local, a parameter's copy, or the library's. */
  isTrusted(base: string): boolean {
    if (base.startsWith('@')) return !this.module.globals.has(base);
    const isParameter = this.signature.parameters.some(({ value }) => value === base);
    return isParameter || (this.definitions.get(base)?.opcode === 'alloca' && !this.escapes(base));
  }

  /** Whether an address is that of a variable. A result that is made in memory may be the caller's. */
  isVariable(base: string): boolean {
    return this.variables.has(base) || base === resultAddressIn(this.signature.parameters);
  }

  /** The load or the call that a value comes from unchanged. Only such a value can be one that was never set. */
  originOf({ type, value }: Operand): Operand | undefined {
    const instruction = this.definitions.get(value);
    // A bit field is read together with its neighbors, which need not be set.
    if (instruction === undefined || value.startsWith('%bf.')) return undefined;
    if (CASTS.has(instruction.opcode)) return this.originOf(operandsOf(instruction)[0] as Operand);
    const mayBeUnset =
      instruction.opcode === 'load' ? !this.isAlwaysSet(operandsOf(instruction)[1]?.value ?? '') : isCall(instruction);
    return mayBeUnset ? { type, value, attributes: [] } : undefined;
  }

  /** Whether a value, or the sum or product that it is part of, is used only by an `&`. */
  isMasked(value: string): boolean {
    const [user, another] = this.usersOf(value);
    if (!user || another) return false;
    return user.opcode === 'and' || (/^(add|sub|mul)$/.test(user.opcode) && this.isMasked(user.result ?? ''));
  }

  /** Whether a plain local is set as it is declared, and only ever to constants and to results of arithmetic. */
  private isAlwaysSet(address: string): boolean {
    const stores = this.usersOf(address).filter(({ opcode }) => opcode === 'store');
    const declaration = this.instructions[this.instructions.indexOf(stores[0] as Instruction) - 1];
    const isSet = (store: Instruction): boolean => {
      const { value = '' } = operandsOf(store)[0] ?? {};
      return !value.startsWith('%') || ARITHMETIC.has(this.definitions.get(value)?.opcode ?? '');
    };
    const isDeclaredThere = declaration?.opcode === 'dbg_declare' && operandsOf(declaration)[0]?.value === address;
    return isDeclaredThere && !this.escapes(address) && stores.every(isSet);
  }

  private declare(instruction: Instruction): void {
    const [address, reference, expression] = operandsOf(instruction);
    const node = this.module.metadata.node(reference?.type);
    const name = plainName(node?.text('name') ?? '');
    // The compiler's own variables begin with two underscores.
    if (!address || !node || name.startsWith('__') || this.variables.has(address.value)) return;
    const isParameter = node.number('arg') > 0;
    const owner = isParameter ? this.module.types.function(node.node('scope') as MetadataNode) : undefined;
    if (owner && name !== 'this') owner.parameterNames[node.number('arg') - (owner.self ? 2 : 1)] = name;
    const isIndirect = expression?.type.includes('DW_OP_deref');
    this.variables.set(address.value, {
      name,
      type: this.module.types.type(node.node('type')),
      place: { file: node.file, line: node.number('line') },
      scope: this.scopeOf(node.node('scope')),
      isParameter,
      isIndirect,
      startsUnset: !isParameter && !isIndirect,
    });
  }

  private scopeOf(node: MetadataNode | undefined): Scope | undefined {
    if (node === undefined || node.kind === 'DISubprogram') return undefined;
    if (!this.scopes.has(node)) this.scopes.set(node, { parent: this.scopeOf(node.node('scope')) });
    return this.scopes.get(node);
  }
}

/** Where a function puts its result, if that is made in memory. */
export const resultAddressIn = ([first]: readonly Operand[]): string | undefined =>
  first?.attributes.some((one) => one.startsWith('sret')) ? first.value : undefined;
