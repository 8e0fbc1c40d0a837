import { formatNumber, quote } from '../../text/plain.ts';
import { didYouMean } from '../../text/suggest.ts';
import { Shutoff } from './fault.ts';
import type { Instruction, Program, Value } from './program.ts';

export interface Variable {
  readonly name: string;
  readonly value: number | string;
}

/** A value as the program's author thinks of it. */
export function asWritten(value: Value): number | string {
  return typeof value === 'number' ? value : value.text;
}

/** A run's variables and constants, and the arithmetic and comparisons on them. */
export class Memory {
  readonly slots: (Value | undefined)[];
  private readonly names: ReadonlyMap<number, string>;

  constructor(program: Program) {
    this.slots = [...program.slots];
    this.names = program.variables;
  }

  /** Those that are set, in alphabetical order. */
  variables(): Variable[] {
    return [...this.names].flatMap(([slot, name]) => {
      const value = this.slots[slot];
      return value === undefined ? [] : [{ name, value: asWritten(value) }];
    });
  }

  read(slot: number): Value {
    const value = this.slots[slot];
    if (value !== undefined) return value;
    const name = this.names.get(slot) as string;
    const others = this.variables().map((variable) => variable.name);
    throw new Shutoff('error', `The variable ${quote(name)} has not been set.${didYouMean(name, others)}`);
  }

  /** @param user What needs the number, to start the message with. */
  readNumber(slot: number, user: string): number {
    const value = this.read(slot);
    if (typeof value === 'number') return value;
    const name = quote(this.names.get(slot) as string);
    throw new Shutoff('error', `${user} needs a number, but ${name} holds the text ${quote(value.text)}.`);
  }

  calculate({ left, operator, right }: Instruction): number {
    const a = this.readNumber(left, 'Arithmetic');
    const b = this.readNumber(right, 'Arithmetic');
    const result = operator === '*' ? a * b : a + (operator === '+' ? b : -b);
    // Adding 0 turns -0 into 0.
    if (Number.isSafeInteger(result)) return result + 0;
    const range = `±${formatNumber(Number.MAX_SAFE_INTEGER)}`;
    throw new Shutoff('error', `${a} ${operator} ${b} is outside the range of whole numbers, ${range}.`);
  }

  compare({ left, operator, right }: Instruction): boolean {
    const a = this.read(left);
    const b = this.read(right);
    if (operator === '==') return a === b;
    if (operator === '!=') return a !== b;
    if (typeof a !== typeof b) throw new Shutoff('error', `"${operator}" cannot compare a number with text.`);
    const difference = orderOf(a) - orderOf(b);
    if (difference === 0) return operator === '<=' || operator === '>=';
    return operator === '<' || operator === '<=' ? difference < 0 : difference > 0;
  }
}

function orderOf(value: Value): number {
  return typeof value === 'number' ? value : value.rank;
}
