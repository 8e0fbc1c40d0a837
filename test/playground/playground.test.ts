import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createStructure, KINDS, METHODS } from '../../src/playground/methods.ts';
import { explain, showAnswer } from '../../src/playground/narration.ts';
import { MOST_CALLS, MOST_NODES, Playground } from '../../src/playground/playground.ts';
import { costOf } from '../../src/playground/pseudocode.ts';
import { EDGE_CASES, edgeCalls } from '../../src/playground/scripts.ts';
import { readValue, showValue } from '../../src/playground/value.ts';
import { SEEDED } from '../support/mazes.ts';
import { follow, itemsOf, pointersSetIn } from './support.ts';

const ADD = { List: 'addToRear', Stack: 'push', Queue: 'enqueue' };
const adding = (kind, count) => Array.from({ length: count }, (_, i) => [ADD[kind], String(i)]);
const after = (kind, calls, links = 1) => new Playground(kind, links, calls, calls.length);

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

  it.each([1, 2])('with %i link(s), holds what the real class does, and rewinds to exactly what was there', (links) => {
    fc.assert(
      fc.property(anyCalls(kind), (calls) => {
        const [playground, structure] = [new Playground(kind, links, calls), createStructure(kind)];
        const state = () => [follow(playground, 'head', 'next'), playground.memory.heap(), explain(playground)];
        const seen = [state()];
        while (playground.step()) {
          seen.push(state());
          const { call, answer } = playground.latest;
          if (playground.steps.length > 0) expect(pointersSetIn(playground).length).toBeLessThanOrEqual(1);
          if (playground.stepsLeft > 0) continue;
          if ('returned' in answer) expect(structure[call[0]](...call.slice(1).map(readValue))).toBe(answer.returned);
          const items = [...structure].map(showValue);
          expect(itemsOf(playground)).toEqual(items);
          expect(follow(playground, 'head', 'next')).toEqual(items);
          expect(follow(playground, 'tail', 'previous')).toEqual(
            items.toReversed().slice(0, links === 1 ? 1 : undefined),
          );
          expect(playground.size).toBe(items.length);
        }
        do expect(state()).toEqual(seen[playground.tick]);
        while (playground.stepBack());
      }),
      { ...SEEDED, numRuns: kind === 'List' ? 25 : 5 },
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
  [['getItem', '2'], 'returns 2', 3, 'It visits 3 nodes'],
  [['getRear'], 'returns 2', 0, 'the node that tail points to'],
  [['findItem', '"1"'], 'returns -1', 3, 'It visits 3 nodes'],
  [['toString'], 'returns "Front 0 1 2 Rear"', 3, 'It visits 3 nodes'],
  [['findItem', '1'], 'returns 1', 2, 'It visits 2 nodes'],
  [['deleteItem', '0'], 'returns true', 0, 'deletes the node at the index'],
  [['deleteItem', '3'], 'returns false', 0, 'There is no node at index 3'],
  [['deleteRear'], 'returns true', 2, 'It visits 2 nodes'],
  [['addItem', '2', 'eel'], 'returns nothing', 2, 'It visits 2 nodes'],
  [['getItem', '1.5'], 'throws RangeError: getItem(1.5): the index must be an integer', 0, 'nothing changes'],
])('%j on a list of three %s', (call, answer, visited, words) => {
  const playground = after('List', [...adding('List', 3), call]);
  expect([showAnswer(playground.latest), playground.latest.visited]).toEqual([answer, visited]);
  expect(explain(playground)).toContain(words);
});

it('says what each line of a call does', () => {
  const playground = new Playground('List', 1, [...adding('List', 1), ['addItem', '0', 'eel']], 1);
  const sentences = [];
  while (playground.step()) sentences.push(explain(playground));
  expect(sentences.slice(0, -1)).toEqual([
    'addItem(0, "eel") begins.',
    'If the index is 0 or less, add at the front instead.',
    expect.stringContaining('That makes a new Node holding "eel"'),
    expect.stringContaining('That sets next in the Node holding "eel", which now points to the Node holding 0.'),
    'If there is none, point tail at the new node. The condition is false, so this line does nothing.',
    'Point head at the new node. That sets list.head, which now points to the Node holding "eel".',
    'Add 1 to size. That sets list.size to 2.',
  ]);
});

it('deletes at the rear without a walk only with two links', () => {
  const visited = (links) => after('List', [...adding('List', 5), ['deleteRear']], links).latest.visited;
  expect([1, 2].map((links) => [costOf('deleteRear', links), visited(links)])).toEqual([
    ['O(n)', 4],
    ['O(1)', 0],
  ]);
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
  expect(() => new Playground('List', 1, calls)).toThrow(message);
});
