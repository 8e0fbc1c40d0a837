import { type EditorState, StateEffect, StateField, type Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { h } from '../../dom.ts';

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

class Remark extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Remark): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return h('div', { class: 'cm-remark' }, this.text);
  }
}

function decorate({ doc }: EditorState, marks: readonly SourceMark[]): DecorationSet {
  const ranges = marks.flatMap(({ line, kind, message }) => {
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const remark = message && Decoration.widget({ widget: new Remark(message), block: true, side: 1 }).range(to);
    return [Decoration.line({ class: `cm-${kind}` }).range(from), ...(remark ? [remark] : [])];
  });
  return Decoration.set(ranges, true);
}
