import { expect, test } from 'vitest';
import { IntLog } from '../../src/collections/int-log.ts';
import { bytesOf } from '../support/bytes.ts';

const SEVERAL_PAGES = 10_000;

function logOf(values) {
  const log = new IntLog();
  for (const value of values) log.push(value);
  return log;
}

test('keeps any 32-bit values in order across pages, and pops them in reverse', () => {
  const values = [-(2 ** 31), 2 ** 31 - 1, ...Array.from({ length: SEVERAL_PAGES }, (_, index) => 5000 - index)];
  const log = logOf(values);
  expect(log.getSize()).toBe(values.length);
  expect(values.map((_, index) => log.get(index))).toEqual(values);
  expect(values.map(() => log.pop())).toEqual(values.toReversed());
  expect(log.getSize()).toBe(0);
});

test('takes about four bytes a value, and reuses its pages after pops', () => {
  expect(bytesOf(new IntLog())).toBe(0);
  const log = logOf(Array(SEVERAL_PAGES).fill(1));
  const byteLength = bytesOf(log);
  expect(byteLength / SEVERAL_PAGES).toBeGreaterThanOrEqual(4);
  expect(byteLength / SEVERAL_PAGES).toBeLessThan(6);
  while (log.getSize() > 0) log.pop();
  for (let count = 0; count < SEVERAL_PAGES; count++) log.push(2);
  expect([bytesOf(log), log.get(0), log.pop()]).toEqual([byteLength, 2, 2]);
});

test('throws outside its values, and stays as it was', () => {
  const log = logOf([7]);
  expect(() => log.get(-1)).toThrow(RangeError);
  expect(log.pop()).toBe(7);
  expect(() => log.get(0)).toThrow(RangeError);
  expect(() => log.pop()).toThrow(RangeError);
  expect(log.getSize()).toBe(0);
});
