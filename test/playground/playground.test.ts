import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createStructure, KINDS, METHODS } from '../../src/playground/methods.ts';
import { explain, showAnswer } from '../../src/playground/narration.ts';
import { MOST_CALLS, MOST_NODES, Playground } from '../../src/playground/playground.ts';
import { EDGE_CASES, edgeCalls } from '../../src/playground/scripts.ts';
import { readValue, showValue } from '../../src/playground/value.ts';
import { SEEDED } from '../support/mazes.ts';
import { itemsOf } from './support.ts';

const ADD = { List: 'addToRear', Stack: 'push', Queue: 'enqueue' };
const adding = (kind, count) => Array.from({ length: count }, (_, i) => [ADD[kind], String(i)]);
const after = (kind, calls) => new Playground(kind, calls, calls.length);

const anyArgument = fc.constantFrom('0', '1', '2', '3', '-1', '-0', '99', '1.5', 'NaN', 'null', '', 'kelp', '"1"');
function anyCalls(kind) {
  const calls = Object.entries(METHODS[kind]).map(([name, { parameters }]) => ({
    weight: parameters.length > 0 ? 5 : 1,
    arbitrary: fc.tuple(fc.constant(name), ...parameters.map(() => anyArgument)),
  }));
  return fc.array(fc.oneof(...calls), { maxLength: 40, size: 'max' });
}

describe.each(KINDS)('%s', (kind) => {
  it('offers every public method of the class', () => {
    const hidden = ['constructor', 'holds', 'afterGap', 'link', 'unlink', 'nodeAt'];
    const names = Object.getOwnPropertyNames(Object.getPrototypeOf(createStructure(kind)));
    expect(Object.keys(METHODS[kind]).sort()).toEqual(names.filter((name) => !hidden.includes(name)).sort());
  });

  it('shows what the real class prints', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const structure = createStructure(kind);
    for (const item of [0, 1]) structure[ADD[kind]](item);
    const print = kind === 'List' ? 'printItems' : `print${kind}`;
    structure[print]();
    expect(after(kind, [...adding(kind, 2), [print]]).latest.answer).toEqual({ printed: log.mock.lastCall[0] });
    log.mockRestore();
  });

  it('shows the items that the real class holds, and rewinds to exactly what was there', () => {
    fc.assert(
      fc.property(anyCalls(kind), (calls) => {
        const [playground, structure] = [new Playground(kind, calls), createStructure(kind)];
        const seen = [[]];
        while (playground.step()) {
          const { call, answer } = playground.latest;
          if ('returned' in answer) expect(structure[call[0]](...call.slice(1).map(readValue))).toBe(answer.returned);
          seen.push([...structure].map(showValue));
          expect(itemsOf(playground)).toEqual(seen.at(-1));
        }
        do expect(itemsOf(playground)).toEqual(seen[playground.tick]);
        while (playground.stepBack());
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  it.each([0, 2, 7, MOST_NODES])('reaches each edge case from %i nodes', (size) => {
    const [empty, one, first, last, outside] = EDGE_CASES.map((edge) => {
      const { setUp, probes } = edgeCalls(kind, edge, size);
      const before = [...adding(kind, size), ...setUp];
      const results = after(kind, [...before, ...probes]).results.slice(before.length);
      return { size: after(kind, before).size, throws: results.some(({ answer }) => 'thrown' in answer) };
    });
    expect([empty.size, one.size]).toEqual([0, 1]);
    expect([empty, one, first, last, outside].map(({ throws }) => throws)).toEqual([true, false, false, false, true]);
  });
});

it.each([
  [['getItem', '2'], 'returns 2', 3, 'It walks over 3 nodes'],
  [['getRear'], 'returns 2', 0, 'the node that tail points to'],
  [['findItem', '"1"'], 'returns -1', 3, 'It walks over 3 nodes'],
  [['toString'], 'returns "Front 0 1 2 Rear"', 3, 'It walks over 3 nodes'],
  [
    ['deleteItem', '0'],
    'returns true',
    1,
    'It deletes the Node of 0, and sets list.head, previous in the Node of 1 and list.size.',
  ],
  [['deleteItem', '1'], 'returns true', 2, 'sets next in the Node of 0, previous in the Node of 2'],
  [['deleteRear'], 'returns true', 0, 'sets next in the Node of 1, list.tail'],
  [['addItem', '-5', 'eel'], 'returns nothing', 0, 'It makes a new Node of "eel", and sets list.head'],
  [['addItem', '9', 'eel'], 'returns nothing', 0, 'list.tail'],
  [['addItem', '1', 'eel'], 'returns nothing', 2, 'It walks over 2 nodes'],
  [['clear'], 'returns nothing', 0, 'It deletes 3 objects'],
  [['getItem', '1.5'], 'throws RangeError: getItem(1.5): the index must be an integer', 0, 'nothing changes'],
])('%j on a list of three %s', (call, answer, visited, words) => {
  const playground = after('List', [...adding('List', 3), call]);
  expect([showAnswer(playground.latest), playground.latest.visited]).toEqual([answer, visited]);
  expect(explain(playground)).toContain(words);
});

it('tells an undefined item from no answer', () => {
  const { results } = after('Stack', [['push', 'undefined'], ['peek']]);
  expect(results.map(showAnswer)).toEqual(['returns nothing', 'returns undefined']);
});

it.each([
  [' -1 ', -1],
  ['1.5e1', 15],
  ['NaN', Number.NaN],
  ['null', null],
  ['', undefined],
  ['"7"', '7'],
  ['“null”', 'null'],
  ['""', ''],
  ['1+1', '1+1'],
  ['constructor', 'constructor'],
])('reads %j as %j', (typed, value) => {
  expect(readValue(typed)).toBe(value);
  expect(readValue(showValue(value))).toBe(value);
});

it.each([
  [adding('List', MOST_NODES + 1), 'at most 60 nodes'],
  [Array(MOST_CALLS + 1).fill(['isEmpty']), 'at most 500 calls'],
  [[['unlink']], 'List has no method called "unlink"'],
  [[['constructor']], 'List has no method called "constructor"'],
  [[['addItem', '1']], 'addItem(index, item)'],
  [[['addToRear', 'x'.repeat(61)]], 'limit of 60 characters'],
])('refuses calls that it cannot make, %#', (calls, message) => {
  expect(() => new Playground('List', calls)).toThrow(message);
});
