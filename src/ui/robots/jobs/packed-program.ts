import type { Direction } from '../../../grid/direction.ts';
import type { Instruction, Op, Program } from '../../../robots/machine/program.ts';

/** A program on its way from a worker. As objects, the longest would take half a second to arrive. */
export interface PackedProgram extends Omit<Program, 'instructions' | 'lines'> {
  /** Each instruction's fields in turn. A field that is text is an index into `words`. */
  readonly fields: Int32Array;
  readonly words: readonly string[];
}

export function packProgram({ instructions, lines: _, ...rest }: Program): PackedProgram {
  const words = new Map<string, number>();
  const word = (text: string): number => words.get(text) ?? words.set(text, words.size).size - 1;
  const fields = instructions.flatMap((each) => [
    ...[word(each.op), each.line, each.next, each.branch, each.left, each.right, each.target],
    ...[word(each.operator), each.direction, Number(each.isNegated), word(each.name)],
  ]);
  return { ...rest, fields: Int32Array.from(fields), words: [...words.keys()] };
}

export function unpackProgram({ fields, words, ...rest }: PackedProgram): Program {
  const instructions: Instruction[] = [];
  let position = 0;
  const number = (): number => fields[position++] as number;
  const word = (): string => words[number()] as string;
  while (position < fields.length) {
    instructions.push({
      op: word() as Op,
      line: number(),
      next: number(),
      branch: number(),
      left: number(),
      right: number(),
      target: number(),
      operator: word() as Instruction['operator'],
      direction: number() as Direction,
      isNegated: number() === 1,
      name: word(),
    });
  }
  return { ...rest, instructions, lines: new Set(instructions.map(({ line }) => line)) };
}
