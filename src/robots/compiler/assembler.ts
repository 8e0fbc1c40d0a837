import { type Instruction, type LanguageId, type Op, type Program, RETURN, type Value } from '../machine/program.ts';
import type { Block, Operand, Statement, Syntax, Test } from './syntax.ts';

/** Turns any language's tree into instructions. */
export function assemble(syntax: Syntax, language: LanguageId): Program {
  const assembler = new Assembler();
  const entry = assembler.block(syntax.main, RETURN);
  const entries = new Map(Array.from(syntax.definitions, ([name, { body }]) => [name, assembler.block(body, RETURN)]));
  const { instructions, operands } = assembler;
  for (const instruction of instructions) {
    if (instruction.op === 'call') instruction.branch = entries.get(instruction.name) as number;
  }
  const lines = new Set(instructions.map(({ line }) => line));
  const spans = Array.from(syntax.definitions.values(), ({ firstLine, lastLine }) => [firstLine, lastLine] as const);
  return {
    language,
    instructions,
    entry,
    lines,
    spans,
    notes: syntax.notes,
    endNote: syntax.endNote,
    ...layOut(operands),
  };
}

function layOut(operands: readonly Operand[]): Pick<Program, 'slots' | 'variables' | 'texts'> {
  const sorted = operands.flatMap((operand) => (operand.kind === 'text' ? [operand.text] : [])).sort();
  const texts = new Map(sorted.map((text, rank) => [text, { text, rank }]));
  const slots = operands.map((operand): Value | undefined => {
    if (operand.kind === 'variable') return undefined;
    return operand.kind === 'number' ? operand.value : texts.get(operand.text);
  });
  const names = operands.flatMap((operand, slot) =>
    operand.kind === 'variable' ? [[slot, operand.name] as const] : [],
  );
  return { slots, texts: [...texts.values()], variables: new Map(names.sort(([, a], [, b]) => (a < b ? -1 : 1))) };
}

/** Works from the end of a block to its start, so that what follows a statement is known when it is assembled. */
class Assembler {
  readonly instructions: Instruction[] = [];
  /** By slot. */
  readonly operands: Operand[] = [];
  private readonly slots = new Map<string, number>();

  /** Returns the block's first instruction, or `next` if it has none. */
  block(statements: Block, next: number): number {
    return statements.reduceRight((following, statement) => this.statement(statement, following), next);
  }

  private statement(statement: Statement, next: number): number {
    const { line } = statement;
    switch (statement.kind) {
      case 'action':
        return this.emit(statement.action, line, { next });
      case 'place': {
        const left = this.slot({ kind: 'number', value: statement.x });
        const right = this.slot({ kind: 'number', value: statement.y });
        return this.emit('place', line, { next, left, right, direction: statement.facing });
      }
      case 'call':
        return this.emit('call', line, { next, name: statement.name });
      case 'print':
        return this.emit('print', line, { next, left: this.slot(statement.value) });
      case 'assign': {
        const target = this.slot({ kind: 'variable', name: statement.name });
        return this.emit('assign', line, { next, target, left: this.slot(statement.value) });
      }
      case 'calculate': {
        const target = this.slot({ kind: 'variable', name: statement.name });
        const [left, right] = [this.slot(statement.left), this.slot(statement.right)];
        return this.emit('calculate', line, { next, target, left, right, operator: statement.operator });
      }
      case 'if':
        return this.test(statement.test, line, this.block(statement.yes, next), this.block(statement.no, next));
      case 'while': {
        const test = this.test(statement.test, line, RETURN, next);
        this.closeLoop(test, statement.body);
        return test;
      }
      case 'repeat': {
        const first = this.closeLoop(this.emit('endIteration', line, { branch: next }), statement.body);
        return this.emit('startLoop', line, { next: first, branch: next, left: this.slot(statement.count) });
      }
    }
  }

  /** The body leads to the test and the test to the body, whose first instruction is returned. */
  private closeLoop(test: number, body: Block): number {
    const first = this.block(body, test);
    (this.instructions[test] as Instruction).next = first;
    return first;
  }

  private test(test: Test, line: number, next: number, branch: number): number {
    if (test.kind !== 'compare') {
      return this.emit(test.kind, line, { next, branch, direction: test.direction, isNegated: test.isNegated });
    }
    const [left, right] = [this.slot(test.left), this.slot(test.right)];
    return this.emit('compare', line, { next, branch, left, right, operator: test.operator });
  }

  private slot(operand: Operand): number {
    const key = JSON.stringify(operand);
    if (!this.slots.has(key)) this.slots.set(key, this.operands.push(operand) - 1);
    return this.slots.get(key) as number;
  }

  private emit(op: Op, line: number, fields: Partial<Instruction>): number {
    const { next = RETURN, branch = next, left = 0, right = 0, target = 0 } = fields;
    const { operator = '+', direction = 0, isNegated = false, name = '' } = fields;
    return (
      this.instructions.push({ op, line, next, branch, left, right, target, operator, direction, isNegated, name }) - 1
    );
  }
}
