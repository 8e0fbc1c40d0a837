import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MazeEditor } from '../../../src/maze/editing/maze-editor.ts';
import { blankMaze } from '../../../src/maze/editing/reshape.ts';
import { SEEDED } from '../../support/mazes.ts';
import { draftOf, drag, editorOf, rowsOf, untouched } from './support.ts';

const place = fc.tuple(fc.nat(30), fc.nat(30));
const side = fc.integer({ min: 3, max: 14 });
const within = ({ draft }, [x, y]) => [x % draft.width, y % draft.height];
const anyEdit = fc.oneof(
  fc
    .tuple(fc.constantFrom('wall', 'erase', 'start', 'exit'), place, place)
    .map((stroke) => (editor) => drag(editor, stroke[0], within(editor, stroke[1]), within(editor, stroke[2]))),
  fc.tuple(side, side).map((size) => (editor) => editor.resize(size[0], size[1])),
  fc.constantFrom('X', '?', 'S').map((letter) => (editor) => editor.type(editor.text.replace(' ', letter))),
  fc.constant((editor) => editor.swapWallAndFloor()),
  fc.constant((editor) => editor.open(untouched(blankMaze(9, 12), 'b.txt'))),
);

describe('the editor’s history', () => {
  it('undoes and redoes any mixture of edits', () => {
    fc.assert(
      fc.property(fc.array(anyEdit, { maxLength: 15 }), (edits) => {
        const editor = new MazeEditor(untouched(blankMaze(12, 9)));
        const state = () => [editor.version.name, editor.text, rowsOf(editor.draft)];
        const states = [state()];
        for (const edit of edits) {
          const before = editor.version;
          edit(editor);
          if (editor.version !== before) states.push(state());
        }
        for (const wanted of states.toReversed()) {
          expect(state()).toEqual(wanted);
          editor.undo();
        }
        for (const wanted of states) {
          expect(state()).toEqual(wanted);
          editor.redo();
        }
      }),
      SEEDED,
    );
  });

  it('takes back a run of typing at once, and the stroke before it apart', () => {
    const editor = editorOf('S   E');
    drag(editor, 'wall', [1, 0]);
    editor.type('SXX E', true);
    editor.type('SXXXE', true);
    editor.undo();
    expect(editor.text).toBe('SX  E\n');
  });

  it('keeps an edit one Undo away, however many mazes are opened after it', () => {
    const editor = editorOf('S E');
    drag(editor, 'wall', [1, 0]);
    for (const row of ['SE', 'ES', 'S  E']) editor.open(untouched(draftOf(row)), false);
    editor.undo();
    expect(editor.text).toBe('SXE\n');
  });
});

describe('the editor’s questions', () => {
  it('come in turn, and stand in the way of finishing', () => {
    const editor = new MazeEditor({ ...untouched(draftOf('X   X')), legendQuestion: 'Which?' });
    const asked = () => editor.questions.map(({ about }) => about);
    expect(asked()).toEqual(['legend', 'start', 'exit']);
    expect(() => editor.finish()).toThrow('Which?');
    editor.keepLegend();
    drag(editor, 'start', [1, 0]);
    expect(asked()).toEqual(['exit']);
    drag(editor, 'exit', [3, 0]);
    expect(rowsOf(editor.finish())).toEqual(['XS EX']);
  });

  it('do not let text with errors through', () => {
    const editor = editorOf('SE');
    editor.type('XXXXX\nXS?EX\nXXXXX');
    expect(() => editor.finish()).toThrow('2:3: Unexpected');
  });
});

describe('swapping wall and floor', () => {
  it('keeps marked ends', () => {
    const editor = editorOf('SX E');
    editor.swapWallAndFloor();
    expect(editor.text).toBe('S XE\n');
  });

  it('guesses unmarked ends again, leaving no hole where they were', () => {
    const editor = new MazeEditor({
      ...untouched(draftOf('S X  ', ' XXX ', '   X ', ' XXX ', ' X  E')),
      hasGuessedEnds: true,
    });
    const notes = editor.swapWallAndFloor();
    expect(rowsOf(editor.draft)).toEqual(['XXSXX', 'X   X', 'XXX X', 'X   X', 'XEXXX']);
    expect(notes[0].message).toContain('the start is (2,0)');
  });
});
