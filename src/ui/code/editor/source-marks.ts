import type { Range, Text } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { positionOf } from '../../widgets/code-field.ts';

/** A line that has just run, the one that is about to, or one with a bug. */
export interface SourceMark {
  readonly line: number;
  readonly kind: 'lit' | 'next' | 'faulty';
  /** Is shown at the end of the line. */
  readonly label?: string;
  /** Is shown under the line. */
  readonly message?: string;
}

/**
 * The style sheet draws a message from its line's attribute. It must not be a block widget: when CodeMirror reads
 * typing back from the page, it misses the line end after one, and joins two lines.
 */
export function decorate(doc: Text, marks: readonly SourceMark[]): Range<Decoration>[] {
  return marks.map(({ line, kind, label, message }) => {
    const attributes = { ...(label && { 'data-label': label }), ...(message && { 'data-message': message }) };
    return Decoration.line({ class: `cm-${kind}`, attributes }).range(positionOf(doc, line));
  });
}
