import { type EditorState, StateEffect, StateField, type Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** A line that has just run, or one that is at fault. */
export interface SourceMark {
  readonly line: number;
  readonly kind: 'lit' | 'faulty';
  /** Is shown under the line. */
  readonly message?: string;
}

export const setSourceMarks = StateEffect.define<readonly SourceMark[]>();

export const sourceMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations: DecorationSet, { effects, changes, state }: Transaction): DecorationSet {
    const replacement = effects.findLast((effect) => effect.is(setSourceMarks));
    return replacement ? decorate(state, replacement.value) : decorations.map(changes);
  },
  provide: (self) => EditorView.decorations.from(self),
});

/**
 * The style sheet draws a message from its line's attribute. It must not be a block widget: when CodeMirror reads
 * typing back from the page, it misses the line end after one, and joins two lines.
 */
function decorate({ doc }: EditorState, marks: readonly SourceMark[]): DecorationSet {
  const ranges = marks.map(({ line, kind, message }) => {
    const { from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Decoration.line({ class: `cm-${kind}`, attributes: message ? { 'data-message': message } : {} }).range(from);
  });
  return Decoration.set(ranges, true);
}
