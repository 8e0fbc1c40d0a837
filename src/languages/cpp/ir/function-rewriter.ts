import { samePlace } from '../../source.ts';
import type { CppFunction } from './cpp-types.ts';
import { OPERATORS } from './expressions.ts';
import { FunctionFacts, type ModuleContext, resultAddressIn } from './function-facts.ts';
import { hook, jumpsBack, setSite, sizeOf } from './hooks.ts';
import type { MetadataNode } from './metadata.ts';
import {
  ARITHMETIC,
  type Instruction,
  type IrFunction,
  isCall,
  labelsOf,
  type Operand,
  operandsOf,
  signatureOf,
} from './parse.ts';
import { type AllocationForm, NO_SITE, type Site, UNSET_WORD } from './sites.ts';

const ALLOCATORS: readonly (readonly [RegExp, AllocationForm])[] = [
  [/^@_Znwm(?!Pv)/, 'new'],
  [/^@_Znam(?!Pv)/, 'new[]'],
  [/^@((m|c|re)alloc|strn?dup)$/, 'malloc'],
];
/** These C functions read or write what each pointer leads to. Others, such as `printf`, may only print it. */
const USES_POINTERS = /^@(str(?!n)\w+|f?puts|f?gets|ato[ifl])$/;
const WRITES_TEXT = /^@(strcpy|strcat|gets|sprintf)$/;
/** These take a file first, or last. */
const TAKES_FILE =
  /^@(?:(f(?:printf|scanf|close|getc|seek|tell|eof)|getc|rewind)|f(?:read|write|putc|puts|gets)|putc)$/;
/** Which parameter is the format. */
const SCANS: Readonly<Record<string, number>> = { '@scanf': 0, '@fscanf': 1, '@sscanf': 1 };
/** How a value of each type becomes the 32 bits that are compared, and what those are if it was never set. */
const PATTERNS: Readonly<Record<string, readonly [conversions: readonly string[], pattern: number]>> = {
  i8: [['zext i8 $ to i32'], UNSET_WORD & 0xff],
  i16: [['zext i16 $ to i32'], UNSET_WORD & 0xffff],
  i32: [[], UNSET_WORD],
  i64: [['trunc i64 $ to i32'], UNSET_WORD],
  ptr: [['ptrtoint ptr $ to i32'], UNSET_WORD],
  float: [['bitcast float $ to i32'], UNSET_WORD],
  double: [['bitcast double $ to i64', 'trunc i64 $ to i32'], UNSET_WORD],
};

/** Adds the hooks to one of the student's functions. */
export class FunctionRewriter {
  private readonly facts: FunctionFacts;
  private readonly lines: string[] = [];
  /** What must run first in a block, since the call that it belongs after is the end of the block before. */
  private readonly deferred = new Map<string, string[]>();
  private site: Site;
  private block = '';
  private temporaries = 0;

  constructor(
    private readonly body: IrFunction,
    node: MetadataNode,
    private readonly module: ModuleContext,
  ) {
    this.facts = new FunctionFacts(body, node, module);
    this.site = this.facts.siteAt(undefined);
  }

  rewrite(): string[] {
    const { facts, lines } = this;
    const above = new Set<string>();
    const announcedAt = new Map<Instruction | undefined, Site | undefined>();
    for (const { label, instructions } of this.body.blocks) {
      lines.push(`${label}:`);
      if (above.size === 0) this.begin();
      above.add(label);
      this.block = label;
      const phis = instructions.filter(({ opcode }) => opcode === 'phi' || opcode === 'landingpad');
      lines.push(...phis.map(({ text }) => text), ...(this.deferred.get(label) ?? []));
      // A line that goes on from the one block before it has been announced there.
      const [jump, another] = facts.usersOf(`%${label}`).filter(({ opcode }) => opcode !== 'phi');
      let announced = another ? undefined : announcedAt.get(jump);
      for (const instruction of withoutLastScopeEnds(instructions.slice(phis.length))) {
        if (isStatement(instruction)) {
          this.site = facts.siteAt(instruction.metadata.dbg);
          if (!samePlace(this.site.place, announced?.place)) lines.push(hook('line', this.addSite()));
          announced = this.site;
        }
        announcedAt.set(instruction, announced);
        if (jumpsBack(instruction, above)) lines.push(hook('turn', this.addSite(this.loopOf(instruction))));
        if (instruction.text.includes('@llvm.trap()')) {
          this.returnWithoutValue();
          break;
        }
        if (isCall(instruction)) this.addCall(instruction);
        else this.add(instruction);
      }
    }
    return lines;
  }

  private begin(): void {
    const { signature, variables } = this.facts;
    if (signature.resultType !== 'void') this.lines.push(`  %nemo.result = alloca ${signature.resultType}`);
    const parameters = [...variables.values()].filter(({ isParameter }) => isParameter);
    this.lines.push(hook('enter', this.addSite(), parameters.length));
  }

  private add(instruction: Instruction): void {
    const { opcode, text, result = '' } = instruction;
    const operands = opcode === 'dbg_label' ? [] : operandsOf(instruction);
    const [first, second] = operands as [Operand, Operand];
    const getsBlock = opcode === 'alloca' && this.facts.escapes(result);
    if (opcode === 'dbg_declare') this.declare(first.value);
    if (getsBlock) this.allocateLocal(result, first.type, second?.value);
    if (getsBlock || opcode.startsWith('dbg_')) return;

    if (opcode === 'load') this.access(second.value, sizeOf(first.type), false);
    if (opcode === 'store') {
      this.access(second.value, sizeOf(first.type), true);
      this.noteComputed(first);
    }
    if (result.startsWith('%isnull')) this.checkDelete(instruction, first.value);
    else if (ARITHMETIC.has(opcode) || ['br', 'switch', 'select'].includes(opcode))
      for (const operand of operands.slice(0, ARITHMETIC.has(opcode) ? 2 : 1)) this.use(operand);
    if (/^(shl|[al]shr)$/.test(opcode) && first.type === 'i32' && second.value.startsWith('%'))
      this.lines.push(hook('index', this.addSite({ operator: '<<' }), second.value, 32));
    if (/^\s*\S+ = (add|sub|mul) nsw i(32|64) /.test(text)) this.checkOverflow(instruction, first, second);
    if (opcode === 'getelementptr') for (const index of operands.slice(2)) this.use(index);
    if (opcode === 'ret') this.leave(first);
    this.lines.push(text);
  }

  private checkOverflow({ opcode, result = '' }: Instruction, a: Operand, b: Operand): void {
    // Code that is written for a long of 64 bits, and keeps only the low ones, gets the same answer here.
    if (a.type === 'i32' && this.facts.isMasked(result)) return;
    // A loop's counter would pass the limit on steps long before it overflows.
    if (this.block.startsWith('for.inc') && Math.abs(Number(b.value)) === 1) return;
    const operator = OPERATORS[opcode] as string;
    const site = this.addSite({ operator });
    this.lines.push(hook(a.type === 'i32' ? 'compute32' : 'compute64', site, operator.charCodeAt(0), a.value, b.value));
  }

  private allocateLocal(address: string, type: string, count: string | undefined): void {
    const size = count ? this.compute(`mul i32 ${count}, ${sizeOf(type)}`) : sizeOf(type);
    const site = this.addSite({ expression: this.facts.variables.get(address)?.name });
    this.lines.push(`  ${address} = ${hook('local', site, size).trim()}`);
  }

  private declare(address: string | undefined): void {
    const variable = this.facts.variables.get(address ?? '');
    if (variable && address) this.lines.push(hook('declare', this.module.tables.variables.push(variable) - 1, address));
  }

  private addCall(instruction: Instruction): void {
    const { facts, lines, module } = this;
    const { text, result, metadata } = instruction;
    if (/^[^(]* asm /.test(text)) return void lines.push(text);
    const { callee, parameters } = signatureOf(text);
    const values = parameters.map(({ value }) => value);
    const [first = '', second = '', third = ''] = values;
    if (callee.startsWith('@llvm.lifetime.')) {
      if (facts.escapes(first)) lines.push(hook('scope', first, Number(callee.includes('start'))));
      return;
    }
    if (/^@llvm\.mem(cpy|move|set)/.test(callee)) {
      if (!callee.includes('set')) this.access(second, third, false);
      this.access(first, third, true);
      return void lines.push(text);
    }

    const known = module.functionOf(callee);
    const isLibrary = known ? !module.types.isStudents(known.place.file) : /^@(?!_Z)|^@_Z\w{0,3}St/.test(callee);
    const usesFile = TAKES_FILE.exec(callee);
    const file = usesFile && parameters.at(usesFile[1] ? 0 : -1);
    if (file?.type === 'ptr') {
      const site = this.addSite({ callee, expression: facts.expressions.of(file.value) });
      lines.push(hook('use', site, this.compute(`ptrtoint ptr ${file.value} to i32`), 0));
    }
    for (const parameter of parameters) {
      const isReference = parameter.attributes.some((one) => /^(dereferenceable|byval)\(/.test(one));
      if (isReference || (parameter.type === 'ptr' && USES_POINTERS.test(callee)))
        this.access(parameter.value, 1, false);
      else if (isLibrary && !parameter.value.startsWith('%exn') && callee !== '@free') this.use(parameter, callee);
    }
    if (callee === '@free' || callee === '@realloc')
      lines.push(hook('freeing', this.addSite({ form: 'malloc', expression: facts.expressions.of(first) }), first));
    const resultAddress = resultAddressIn(parameters);
    const isResultInMemory = resultAddress !== undefined && !/^%(tmp|agg\.tmp\.ensured)/.test(resultAddress);
    const usesResult = isResultInMemory || facts.usersOf(result).length > 0;
    lines.push(
      setSite(this.addSite({ callee, usesResult, expression: known?.self ? facts.expressions.at(first) : undefined })),
      text,
    );

    const after = instruction.opcode === 'invoke' ? [] : lines;
    const [next = ''] = labelsOf(instruction);
    // Calls that never return share one block.
    if (after !== lines && next.startsWith('invoke.cont')) this.deferred.set(next, after);
    const format = SCANS[callee];
    const texts =
      format === undefined
        ? WRITES_TEXT.test(callee)
          ? [first]
          : []
        : parameters.slice(format + 1).flatMap(({ type, value }) => (type === 'ptr' ? value : []));
    for (const text of texts)
      after.push(hook('wroteText', this.addSite({ callee }), text, values[format ?? -1] ?? 'null'));
    const [, form] = ALLOCATORS.find(([symbol]) => symbol.test(callee)) ?? [];
    if (form && result) {
      const type = module.metadata.node(metadata.heapallocsite);
      after.push(
        hook('allocated', this.addSite({ form, type: type?.kind ? module.types.type(type) : undefined }), result),
      );
      return;
    }
    // The student's own functions report their writes themselves.
    const isSilent = !known || !module.tables.functions.has(known);
    const mayWrite = isSilent && !/^@(free$|_Zd[la]|_ZNK)/.test(callee) && !isLookup(known);
    for (const { type, value } of parameters) {
      const { base } = facts.pathTo(value);
      const isChanged = mayWrite
        ? !facts.isTrusted(base) || facts.isVariable(base)
        : value === resultAddress && facts.isVariable(base);
      if (type === 'ptr' && value !== 'null' && isChanged)
        after.push(hook('changed', this.addSite({ callee, through: facts.expressions.of(value) }), value));
    }
  }

  /** `delete` first tests its pointer for null. The call that frees the block comes after the destructor's. */
  private checkDelete({ metadata }: Instruction, pointer: string): void {
    const { facts } = this;
    const isArray = facts.instructions.some((one) => one.metadata.dbg === metadata.dbg && one.text.includes('@_ZdaPv'));
    const site = this.addSite({ form: isArray ? 'new[]' : 'new', expression: facts.expressions.of(pointer) });
    this.lines.push(hook('freeing', site, pointer));
  }

  private access(address: string, size: string | number, isWrite: boolean): void {
    const { facts, lines } = this;
    const { base, steps } = facts.pathTo(address);
    for (const step of steps) {
      const [type, array, , index] = operandsOf(step);
      const length = Number(/^\[(\d+) x /.exec(type?.type ?? '')?.[1]);
      // An array of one at the end of a struct is an old way to write one of any length.
      if (index && length > 1 && !(Number(index.value) >= 0 && Number(index.value) < length))
        lines.push(
          hook('index', this.addSite({ through: facts.expressions.at(array?.value ?? '') }), index.value, length),
        );
    }
    if (!facts.isTrusted(base)) {
      const site = this.addSite({
        isWrite,
        expression: facts.expressions.at(address),
        through: facts.expressions.of(base),
      });
      lines.push(hook('access', site, base, address, size));
    } else if (isWrite && facts.isVariable(base)) lines.push(hook('wrote', address));
  }

  private use(operand: Operand, callee?: string): void {
    const { facts } = this;
    const origin = facts.originOf(operand);
    if (origin === undefined) return;
    const definition = facts.definitionOf(origin.value) as Instruction;
    const address = definition.opcode === 'load' ? operandsOf(definition)[1]?.value : undefined;
    const isBool = facts.usersOf(origin.value).some(({ result }) => result?.startsWith('%loadedv'));
    // Any one or two bytes of an array or a file can look like the pattern.
    if (/^i(8|16)$/.test(origin.type) && !isBool && !facts.variables.has(address ?? '')) return;
    this.compare(origin, this.addSite({ expression: facts.expressions.of(origin.value), callee }));
  }

  /** A program may really arrive at the pattern, as a hash can. From then on it does not count as unset. */
  private noteComputed(operand: Operand): void {
    const { opcode = '' } = this.facts.definitionOf(operand.value) ?? {};
    const isNarrow = /^i(8|16)$/.test(operand.type) && !operand.value.startsWith('%storedv');
    const isConstant = Number(operand.value) === UNSET_WORD;
    if (isNarrow || isConstant || /^(mul|xor|or|shl|trunc)$/.test(opcode)) this.compare(operand, NO_SITE);
  }

  private compare({ type, value }: Operand, site: number): void {
    const [conversions, pattern] = PATTERNS[type] ?? [];
    const bits = conversions?.reduce((from, conversion) => this.compute(conversion.replace('$', () => from)), value);
    if (bits !== undefined) this.lines.push(hook('use', site, bits, pattern as number));
  }

  private leave({ type, value }: Operand): void {
    const inMemory = resultAddressIn(this.facts.signature.parameters) ?? 'null';
    if (type !== 'void') this.lines.push(`  store ${type} ${value}, ptr %nemo.result`);
    this.lines.push(hook('leave', type === 'void' ? inMemory : '%nemo.result'));
  }

  /** Clang traps where a function ends without its `return`. Other compilers go on, and often nothing uses the result. */
  private returnWithoutValue(): void {
    const { resultType } = this.facts.signature;
    this.lines.push(hook('noReturn'), hook('leave', 'null'));
    this.lines.push(resultType === 'void' ? '  ret void' : `  ret ${resultType} zeroinitializer`);
  }

  /** The line on which the loop begins. */
  private loopOf({ metadata }: Instruction): Partial<Site> {
    const start = this.module.metadata.node(metadata['llvm.loop'])?.items()[1];
    return start?.kind === 'DILocation' ? { place: { file: start.file, line: start.number('line') } } : {};
  }

  private compute(expression: string): string {
    const name = `%nemo.${this.temporaries++}`;
    this.lines.push(`  ${name} = ${expression}`);
    return name;
  }

  private addSite(details: Partial<Site> = {}): number {
    return this.module.tables.sites.push({ ...this.site, ...details }) - 1;
  }
}

/** Whether a method of the library only finds an element. A map's `[]` may add one. */
const isLookup = (callee: CppFunction | undefined): boolean =>
  /^(operator\[\]|at|begin|end|front|back|top)$/.test(callee?.name ?? '') && !callee?.self?.name.includes('map<');

/** Leaving a function ends its variables anyway, and they must still be there when its `return` is the next line. */
function withoutLastScopeEnds(block: readonly Instruction[]): readonly Instruction[] {
  if (block.at(-1)?.opcode !== 'ret') return block;
  const kept = block.findLastIndex(({ opcode, text }) => opcode !== 'ret' && !text.includes('@llvm.lifetime.end'));
  return [...block.slice(0, kept + 1), ...block.slice(-1)];
}

/** Whether the instruction does what its line says. A plain jump and the end of a scope have the line of some brace. */
function isStatement({ opcode, text, metadata }: Instruction): boolean {
  return metadata.dbg !== undefined && !(opcode === 'br' && !text.includes(',')) && !text.includes('@llvm.lifetime.');
}
