import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictOf } from '../../../src/maze/editing/verdict.ts';
import { Flood } from '../../../src/maze/flood.ts';
import { isSameMaze, tidyKelp } from '../../../src/maze/maze.ts';
import { draftOf, drag, editorOf, rowsOf } from './support.ts';

test('the brush plants in water only, and the other tools clear kelp', () => {
  const editor = editorOf(' S X  E ');
  expect(drag(editor, 7, [0, 0], [7, 0])).toEqual(['7S7X77E7']);
  expect(drag(editor, 2, [4, 0])).toEqual(['7S7X27E7']);
  expect(drag(editor, 'wall', [5, 0])).toEqual(['7S7X2XE7']);
  expect(drag(editor, 'erase', [7, 0], [0, 0])).toEqual([' S    E ']);
  expect(editor.draft.costs).toBeUndefined();
});

test('an end that is carried over kelp clears only the cell that it lands on', () => {
  const editor = editorOf('S345E');
  expect(drag(editor, 'wall', [0, 0], [1, 0], [2, 0])).toEqual([' 3S5E']);
  expect(drag(editor, 'wall', [2, 0], [0, 0])).toEqual(['S3 5E']);
});

test('a stroke that plants nothing is no edit', () => {
  const editor = editorOf('SXE');
  drag(editor, 5, [1, 0]);
  expect([editor.canUndo, editor.draft.costs]).toEqual([false, undefined]);
});

test('resizing and swapping keep the kelp', () => {
  const editor = editorOf('XXXXXX', 'XS 34X', 'X5X EX', 'XXXXXX');
  editor.resize(7, 5);
  expect(rowsOf(editor.draft)).toEqual(['XXXXXXX', 'XS 34 X', 'X5X E X', 'X     X', 'XXXXXXX']);
  editor.resize(5, 4);
  expect(rowsOf(editor.draft)).toEqual(['XXXXX', 'XS 3X', 'X5XEX', 'XXXXX']);
  editor.swapWallAndFloor();
  expect(rowsOf(editor.draft)).toEqual(['     ', ' SX3 ', ' 5 E ', '     ']);
});

test('typed digits are kelp even beside a mistake, and a number grid is still one', () => {
  expect(rowsOf(draftOf('XXXXX', 'XS5?X', 'X19EX'))).toEqual(['XXXXX', 'XS5 X', 'X 9EX']);
  expect(rowsOf(draftOf('11111', '12031', '11111'))).toEqual(['XXXXX', 'XS EX', 'XXXXX']);
  expect(rowsOf(draftOf('111111', '1S  E1', '111111'))).toEqual(['XXXXXX', 'XS  EX', 'XXXXXX']);
});

test('the verdict gives the cheapest route', () => {
  const verdict = (...rows) => {
    const flood = new Flood(draftOf(...rows));
    flood.advance(100);
    return verdictOf(flood).text;
  };
  expect(verdict('S9E', ' 2 ')).toBe('The exit can be reached: the cheapest route costs 5 in 4 moves');
  expect(verdict('E9S  EXE')).toBe('2 of 3 exits can be reached: the cheapest route costs 3 in 3 moves');
});

test('after any edits the text reads as the picture, and Undo and Redo pass through each of them', () => {
  const place = fc.tuple(fc.nat(7), fc.nat(7));
  const stroke = fc.tuple(
    fc.constantFrom('wall', 'erase', 'start', 'exit', 2, 9),
    fc.array(place, { minLength: 1, maxLength: 3 }),
  );
  const size = fc.record({ width: fc.integer({ min: 8, max: 10 }), height: fc.integer({ min: 8, max: 10 }) });
  const holds = (edits) => {
    const editor = editorOf('S       ', ...Array(6).fill('        '), '       E');
    const drafts = [editor.draft];
    for (const edit of edits) {
      if (Array.isArray(edit)) drag(editor, edit[0], ...edit[1]);
      else editor.resize(edit.width, edit.height);
      expect(tidyKelp(editor.draft)).toEqual(editor.draft);
      expect(isSameMaze(draftOf(editor.text), editor.draft)).toBe(true);
      if (editor.draft !== drafts.at(-1)) drafts.push(editor.draft);
    }
    for (const [move, expected] of [
      ['undo', drafts.toReversed()],
      ['redo', drafts],
    ]) {
      for (const draft of expected.slice(1)) {
        editor[move]();
        expect(isSameMaze(editor.draft, draft)).toBe(true);
      }
    }
  };
  fc.assert(fc.property(fc.array(fc.oneof(stroke, stroke, size), { maxLength: 10 }), holds), { seed: 3 });
});
