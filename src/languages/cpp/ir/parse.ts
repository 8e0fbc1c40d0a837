// Reads LLVM's assembly language, which is called IR. Nothing else looks at its text.

export interface Operand {
  readonly type: string;
  /** As in `%next`, `@count`, `7` or `null`. */
  readonly value: string;
  /** As in `sret(%struct.Point)` and `dereferenceable(8)`. */
  readonly attributes: readonly string[];
}

export interface Instruction {
  /** Without its metadata. */
  readonly text: string;
  readonly result: string | undefined;
  /** `dbg_declare` stands for the record that ties a variable to its address. */
  readonly opcode: string;
  /** As in `{ dbg: '!12' }`. */
  readonly metadata: Readonly<Record<string, string>>;
}

export interface BasicBlock {
  readonly label: string;
  readonly instructions: readonly Instruction[];
}

export interface IrFunction {
  /** The `define` line, without its metadata. */
  readonly header: string;
  readonly dbg: string | undefined;
  readonly blocks: readonly BasicBlock[];
}

export interface IrGlobal {
  readonly text: string;
  readonly dbg: string | undefined;
}

export interface IrModule {
  /** The target, types, declarations and attributes, which stay as they are. */
  readonly otherLines: readonly string[];
  readonly globals: readonly IrGlobal[];
  readonly functions: readonly IrFunction[];
  /** The text of each metadata node, by its number. */
  readonly metadata: ReadonlyMap<string, string>;
}

/** The IR is not as expected, so a program could not be checked. This is never the student's fault. */
export class IrError extends Error {
  constructor(text: string) {
    super(`The compiler's output is not understood: ${text.trim().slice(0, 200)}`);
  }
}

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));
export const CASTS = words('trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr bitcast');
export const ARITHMETIC = words(`
  add sub mul udiv sdiv urem srem shl lshr ashr and or xor fneg fadd fsub fmul fdiv frem icmp fcmp`);
const OTHER_OPCODES = words(`
  alloca load store getelementptr call invoke br switch indirectbr ret unreachable resume landingpad phi select freeze
  extractvalue insertvalue extractelement insertelement shufflevector va_arg atomicrmw cmpxchg fence dbg_declare dbg_label`);
const FLAGS = /^( (volatile|atomic|inbounds|nuw|nusw|nsw|exact|disjoint|nneg)\b)*/;
const CONSTANT_EXPRESSIONS = words('getelementptr inttoptr ptrtoint bitcast add sub blockaddress');

const NAME = String.raw`(?:[-\w.$]+|"[^"]*")`;
const INSTRUCTION = new RegExp(`^ +(?:(%${NAME}) = )?(?:(?:must|no)?tail )?#?(\\w+)`);
const LABEL = new RegExp(`^(${NAME}):`);
const ATTACHMENTS = /(?:,? ![\w.]+ !\d+)+(?=(?: \{)?$)/;
const OTHER_LINE = /^($|;|[%$]|source_filename |target |declare |attributes |module asm )/;
/** A `switch`, an `invoke` and a `landingpad` go on over these lines. */
const CONTINUATION = /\n(?= {10}\S| {4}i\d+ | {2}\])/g;

/** @throws IrError */
export function parseModule(ir: string): IrModule {
  const module = { otherLines: [] as string[], globals: [] as IrGlobal[], functions: [] as IrFunction[] };
  const metadata = new Map<string, string>();
  let blocks: { label: string; instructions: Instruction[] }[] | undefined;
  for (const line of ir.replace(CONTINUATION, ' ').split('\n')) {
    if (line.startsWith('!')) metadata.set(line.slice(0, line.indexOf(' ')), line.slice(line.indexOf('= ') + 2));
    else if (line.startsWith('@')) {
      const { text, attachments } = detach(line);
      module.globals.push({ text, dbg: attachments.dbg });
    } else if (line.startsWith('define ')) {
      const { text, attachments } = detach(line);
      // The first block need not have a label.
      blocks = [{ label: '', instructions: [] }];
      module.functions.push({ header: text, dbg: attachments.dbg, blocks });
    } else if (blocks === undefined) {
      if (!OTHER_LINE.test(line)) throw new IrError(line);
      module.otherLines.push(line.replace(/^declare !dbg !\d+/, 'declare'));
    } else if (line === '}') blocks = undefined;
    else if (line.startsWith(' ')) blocks.at(-1)?.instructions.push(parseInstruction(line));
    else if (line !== '') blocks.push({ label: LABEL.exec(line)?.[1] ?? refuse(line), instructions: [] });
  }
  const functions = module.functions.map((one) => ({
    ...one,
    blocks: one.blocks.filter(({ instructions }) => instructions.length > 0),
  }));
  return { ...module, functions, metadata };
}

function refuse(text: string): never {
  throw new IrError(text);
}

function detach(line: string): { text: string; attachments: Record<string, string> } {
  const [found = ''] = ATTACHMENTS.exec(line) ?? [];
  const pairs = Array.from(found.matchAll(/!([\w.]+) (!\d+)/g), ([, name, node]) => [name, node]);
  return { text: found ? line.replace(ATTACHMENTS, '') : line, attachments: Object.fromEntries(pairs) };
}

function parseInstruction(line: string): Instruction {
  const [, result, opcode = ''] = INSTRUCTION.exec(line) ?? [];
  if (![OTHER_OPCODES, ARITHMETIC, CASTS].some((known) => known.has(opcode))) refuse(line);
  const { text, attachments } = detach(line);
  return { text, result, opcode, metadata: attachments };
}

/** Splits at each separator that is outside brackets and quotes. */
export function split(text: string, separator: ',' | ' '): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/"[^"]*"|[()[\]{}<>, ]/g)) {
    if ('([{<'.includes(mark)) depth++;
    else if (')]}>'.includes(mark)) depth--;
    else if (mark === separator && depth === 0) {
      pieces.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter((piece) => piece !== '');
}

function parseOperand(text: string): Operand {
  const [type = '', ...rest] = split(text, ' ');
  const expression = rest.findIndex((word) => CONSTANT_EXPRESSIONS.has(word));
  const value = rest.splice(expression < 0 ? -1 : expression).join(' ');
  return { type, value, attributes: rest };
}

/** What stands between the commas. A type alone, as in `load i32, ptr %x`, has no value. */
export function operandsOf({ text, opcode }: Instruction): Operand[] {
  const rest = text.replace(INSTRUCTION, '').replace(opcode.endsWith('cmp') ? /^( samesign)? \w+/ : FLAGS, '');
  if (opcode === 'dbg_declare') return split(rest.slice(1, -1), ',').map(parseOperand);
  if (CASTS.has(opcode)) return [parseOperand(rest.slice(0, rest.lastIndexOf(' to ')))];
  const pieces = split(rest, ',').filter((piece) => !/^align \d+$/.test(piece));
  // Of two numbers, only the first has its type in front.
  const type = ARITHMETIC.has(opcode) ? `${parseOperand(pieces[0] ?? refuse(text)).type} ` : '';
  return pieces.map((piece, i) => parseOperand(i > 0 ? type + piece : piece));
}

export const isCall = ({ opcode }: Instruction): boolean => opcode === 'call' || opcode === 'invoke';

/** A call or a definition. */
export interface Signature {
  /** As in `@malloc`, or `%3` for a call through a pointer. */
  readonly callee: string;
  readonly resultType: string;
  readonly parameters: readonly Operand[];
}

const CALLEE = new RegExp(String.raw`^([@%]${NAME}|null)\((.*)\)$`);

/** @throws IrError */
export function signatureOf(text: string): Signature {
  const all = split(text, ' ');
  const at = all.findIndex((word) => CALLEE.test(word));
  const [, callee = '', list = ''] = CALLEE.exec(all[at] ?? '') ?? refuse(text);
  // A call of a function with `...` has the types of its parameters after its result's.
  const resultType = all.slice(0, at).findLast((word) => !word.startsWith('(')) ?? refuse(text);
  return {
    callee,
    resultType,
    parameters: split(list, ',')
      .filter((one) => one !== '...')
      .map(parseOperand),
  };
}

/** The blocks that an instruction can jump to. An `invoke` goes to the first if nothing is thrown. */
export function labelsOf({ text }: Instruction): string[] {
  return Array.from(text.matchAll(new RegExp(`\\blabel %(${NAME})`, 'g')), ([, label = '']) => label);
}

/** The local values that an instruction uses. */
export function localsUsedBy({ text, result }: Instruction): string[] {
  return (text.match(new RegExp(`%${NAME}`, 'g')) ?? []).slice(result ? 1 : 0);
}

/** The global variable that a constant is, or points into. */
export function globalIn(value: string): string | undefined {
  return value.startsWith('%') ? undefined : new RegExp(`@${NAME}`).exec(value)?.[0];
}

/** A global variable's definition, in the pieces that it can be put together from. Undefined for a declaration. */
export function definitionOf({
  text,
}: IrGlobal): { start: string; type: string; value: string; rest: string[] } | undefined {
  const [first = '', ...rest] = split(text, ',');
  const all = split(first, ' ');
  const at = all.findIndex((word) => word === 'global' || word === 'constant');
  const [type, ...value] = all.slice(at + 1);
  if (at < 0 || type === undefined || value.length === 0) return undefined;
  return { start: all.slice(0, at + 1).join(' '), type, value: value.join(' '), rest };
}
