import { quote } from '../../text/plain.ts';
import { failAt } from '../compiler/scanner.ts';
import type { Operand, Statement, Test } from '../compiler/syntax.ts';
import type { TokenReader } from '../compiler/token-reader.ts';
import { ARITHMETIC, COMPARISONS } from '../machine/operations.ts';
import { RESERVED, TESTS } from './words.ts';

export function parseNumberOrVariable(tokens: TokenReader, expected = 'a number or a variable'): Operand {
  const { kind, key } = tokens.peek();
  if (kind === 'word' && !RESERVED.has(key)) return { kind: 'variable', name: tokens.take().key };
  if (tokens.accept('-')) return { kind: 'number', value: 0 - tokens.wholeNumber('a number') };
  return { kind: 'number', value: tokens.wholeNumber(expected) };
}

export function parseValue(tokens: TokenReader, expected = 'a number, a variable or "text"'): Operand {
  if (tokens.peek().kind !== 'text') return parseNumberOrVariable(tokens, expected);
  return { kind: 'text', text: tokens.take().text.slice(1, -1) };
}

export function parseCondition(tokens: TokenReader): Test {
  const expected = 'a condition such as front_is_clear or n < 3';
  const first = tokens.peek();
  const test = TESTS.get(first.key);
  if (test !== undefined) {
    tokens.take();
    return test;
  }
  if (first.kind === 'word' && [':', '(', '\n', ''].includes(tokens.peek(1).key)) tokens.fail(expected, TESTS.keys());
  if (first.key === 'not' && tokens.peek(1).kind === 'word')
    tokens.fail(expected, [], 'RobotSim has no "not". Use the opposite condition, or an else block.');
  const left = parseValue(tokens, expected);
  const operator =
    COMPARISONS.find((symbol) => tokens.accept(symbol)) ?? tokens.fail(`one of ${COMPARISONS.join(' ')}`);
  return { kind: 'compare', left, operator, right: parseValue(tokens) };
}

export function parseAssignment(tokens: TokenReader): Statement {
  const variable = tokens.take();
  const { key: name, line } = variable;
  if (RESERVED.has(name)) failAt(variable, `${quote(name)} is part of the language, so it cannot name a variable.`);
  tokens.expect('=');
  const start = tokens.peek();
  const left = parseValue(tokens);
  const operator = ARITHMETIC.find((symbol) => tokens.accept(symbol));
  if (operator === undefined) return { kind: 'assign', line, name, value: left };
  if (left.kind === 'text') failAt(start, `Expected a number or a variable before "${operator}", but found text.`);
  return { kind: 'calculate', line, name, left, operator, right: parseNumberOrVariable(tokens) };
}
