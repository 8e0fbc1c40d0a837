import { standardKeymap } from '@codemirror/commands';
import { Annotation, type ChangeSpec, EditorState, type Extension, type Range, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { MazeEditor } from '../../maze/editing/maze-editor.ts';
import type { TypedText } from '../../maze/editing/typed-text.ts';
import type { MazeDraft } from '../../maze/maze.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { fill, h } from '../dom.ts';
import type { MazeOpener } from '../mazes/maze-opener.ts';
import { handled, marks, setMarks } from '../widgets/code-field.ts';
import { problemList } from '../widgets/problem-list.ts';
import { LONGEST_TEXT } from './drawing-document.ts';

/** Past this, writing the text afresh at each cell of a drag would be felt. */
const MAX_CELLS = 100_000;
/** Keys that follow each other within this time are undone together. */
const SAME_STEP_MS = 700;
const FROM_PICTURE = Annotation.define<true>();

/** The maze as text, in step with the picture both ways. It keeps no history of its own. */
export class TextView {
  readonly element: HTMLElement;
  private readonly editor: MazeEditor;
  private readonly view: EditorView;
  private readonly problems = h('div', { class: 'editor-problems', 'aria-live': 'polite' });
  private readonly hint = h('p', { class: 'hint' });
  private readonly field = h('div', { class: 'code-field editor-text' });
  private shown: { readonly draft: MazeDraft; readonly typed: TypedText | undefined } | undefined;
  private typedAt = Number.NEGATIVE_INFINITY;

  constructor(editor: MazeEditor, opener: MazeOpener) {
    this.editor = editor;
    this.view = new EditorView({
      parent: this.field,
      extensions: [
        lineNumbers(),
        coloredLetters(),
        marks,
        sharedHistory(editor),
        keymap.of(standardKeymap),
        openedIfTooLong(opener),
        EditorView.contentAttributes.of({ 'aria-label': 'Maze as text', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(FROM_PICTURE))) this.type(state.doc);
        }),
      ],
    });
    this.element = h(
      'div',
      { class: 'column editor-text-view' },
      h('h3', {}, 'Text'),
      this.hint,
      this.field,
      this.problems,
    );
  }

  refresh(): void {
    const { draft, version } = this.editor;
    const typed = draft === version.draft ? version.typed : undefined;
    if (this.shown?.draft === draft && this.shown.typed === typed) return;
    this.shown = { draft, typed };
    const fits = typed !== undefined || draft.tiles.length <= MAX_CELLS;
    this.field.hidden = !fits;
    this.hint.textContent = fits
      ? 'X is a wall, a space is water, S is the start, and E is an exit. A digit from 2 to 9 is kelp with that cost.'
      : `The text is shown for mazes of up to ${formatNumber(MAX_CELLS)} cells. Download this one to see its text.`;

    const changes = difference(this.view.state.doc.toString(), fits ? this.editor.text : '');
    this.view.dispatch({ changes, annotations: FROM_PICTURE.of(true) });
    const { errors = [], notes = [] } = typed ?? {};
    this.view.dispatch({ effects: setMarks.of(marksFor(errors, this.view.state.doc)) });
    this.problems.classList.toggle('errors', errors.length > 0);
    fill(this.problems, errors.length + notes.length > 0 && problemList([...errors, ...notes]));
  }

  private type(doc: Text): void {
    const now = performance.now();
    this.editor.type(doc.toString(), now - this.typedAt < SAME_STEP_MS);
    this.typedAt = now;
  }
}

/** Only the part between the common beginning and the common end, so that the cursor and the scrolling stay put. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

function marksFor(errors: readonly Problem[], doc: Text): Range<Decoration>[] {
  return errors.flatMap(({ message, line, column = 1 }) => {
    if (line === undefined || line > doc.lines) return [];
    const row = doc.line(line);
    const at = row.from + column - 1;
    const attributes = { title: message };
    if (at >= row.to) return Decoration.line({ class: 'falls-short', attributes }).range(row.from);
    const length = (doc.sliceString(at, at + 2).codePointAt(0) ?? 0) > 0xffff ? 2 : 1;
    return Decoration.mark({ class: 'misplaced', attributes }).range(at, at + length);
  });
}

function sharedHistory(editor: MazeEditor): Extension {
  const [undo, redo] = [handled(() => editor.undo()), handled(() => editor.redo())];
  return [
    keymap.of([
      { key: 'Mod-z', run: undo, shift: redo },
      { key: 'Mod-y', run: redo },
    ]),
    // The browser's Edit menu, and a phone's gestures.
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }, view) =>
        (inputType === 'historyUndo' && undo(view)) || (inputType === 'historyRedo' && redo(view)),
    }),
  ];
}

/** A paste that is too long to edit is opened as a file would be. */
function openedIfTooLong(opener: MazeOpener): Extension {
  return EditorState.transactionFilter.of((transaction) => {
    if (transaction.newDoc.length <= LONGEST_TEXT || transaction.annotation(FROM_PICTURE)) return transaction;
    transaction.changes.iterChanges((_from, _to, _newFrom, _newTo, pasted) => {
      queueMicrotask(() => opener.paste(pasted.toString()));
    });
    return [];
  });
}

function coloredLetters(): Extension {
  const letters = new MatchDecorator({
    regexp: /[SE]|[2-9]+/gi,
    decoration: ([text]) =>
      Decoration.mark({ class: /\d/.test(text) ? 'kelp-digits' : `letter-${text.toLowerCase()}` }),
  });
  return ViewPlugin.define(
    (view) => ({
      marks: letters.createDeco(view),
      update(update: ViewUpdate): void {
        this.marks = letters.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}
