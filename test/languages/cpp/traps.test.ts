import { expect, test } from 'vitest';
import { trapOf } from '../../../src/languages/cpp/toolchain/traps.ts';

const trap = (message: string): Error => new WebAssembly.RuntimeError(message);

test.each([
  ['by-zero', ['divide by zero', 'remainder by zero', 'integer divide by zero', 'Division by zero']],
  ['quotient', ['divide result unrepresentable', 'integer overflow', 'Integer overflow']],
  ['abort', ['unreachable', 'unreachable executed', "Unreachable code should not be executed (evaluating 'e(t,n,r)')"]],
  ['bad-pointer', ['memory access out of bounds', 'index out of bounds', 'Out of bounds memory access']],
])('%s is known in the words of each engine', (kind, messages) => {
  expect(messages.map((message) => trapOf(trap(message)))).toEqual(messages.map(() => kind));
});

test('a full call stack is known as each engine throws it', () => {
  expect(trapOf(new RangeError('Maximum call stack size exceeded'))).toBe('overflow');
  expect(trapOf(Object.assign(new Error('too much recursion'), { name: 'InternalError' }))).toBe('overflow');
});

test('a fault of our own is not blamed on the program', () => {
  expect(trapOf(new TypeError('sites[site] is undefined'))).toBeUndefined();
});
