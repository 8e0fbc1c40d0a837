// What the page's CodeMirror editors share.
import { syntaxHighlighting } from '@codemirror/language';
import { type Extension, type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { type Command, Decoration, type DecorationSet, EditorView, keymap } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';

export const TOKEN_COLORS = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.keyword, tags.meta], class: 'token-keyword' },
    { tag: tags.typeName, class: 'token-test' },
    { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'token-command' },
    { tag: tags.literal, class: 'token-value' },
    { tag: tags.comment, class: 'token-comment' },
  ]),
);

/** A command for a key, which keeps the key from anything else. */
export function handled(action: (view: EditorView) => void): Command {
  return (view) => {
    action(view);
    return true;
  };
}

/** Names the editor for screen readers, and lets Escape leave it. */
export function accessible(name: string): Extension {
  const leave = handled(({ dom }) => dom.closest<HTMLElement>('[tabindex]')?.focus());
  // The tabindex is for checkers that do not know that editable text takes the focus.
  return [
    EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
    keymap.of([{ key: 'Escape', run: leave }]),
  ];
}

/** The nearest place in the text to a line and column. */
export function positionOf(doc: Text, line: number, column = 1): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + column - 1);
}

/** Replaces the highlighted lines and errors of an editor that has the `marks` extension. */
export const setMarks = StateEffect.define<readonly Range<Decoration>[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes }) {
    const replacement = effects.findLast((effect) => effect.is(setMarks));
    return replacement ? Decoration.set(replacement.value, true) : decorations.map(changes);
  },
  provide: (self) => EditorView.decorations.from(self),
});
