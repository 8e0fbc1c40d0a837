import type { Range, Text } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import type { Problem } from '../../../text/problem.ts';
import { positionOf } from '../../widgets/code-field.ts';

/** What the debugger points out in the source. */
export interface LineMarks {
  /** The line about to run. */
  readonly next: number | null;
  /** A mistake in the source, or what ended the run. */
  readonly problem: Problem | undefined;
}

export function decorate(doc: Text, { next, problem }: LineMarks): Range<Decoration>[] {
  if (next !== null) return [Decoration.line({ class: 'cm-next' }).range(positionOf(doc, next))];
  if (problem?.line === undefined) return [];
  const ranges = [Decoration.line({ class: 'cm-faulty' }).range(positionOf(doc, problem.line))];
  if (problem.column !== undefined) {
    const at = positionOf(doc, problem.line, problem.column);
    const line = doc.lineAt(at);
    const width = /^([\p{L}\d_-]+|.)/u.exec(doc.sliceString(at, Math.min(line.to, at + 100)))?.[0].length ?? 0;
    // Where something is missing at a line's end, the character before it stands in.
    const from = width === 0 ? Math.max(line.from, at - 1) : at;
    const underline = Decoration.mark({ class: 'cm-mistake', attributes: { title: problem.message } });
    if (from < at + width) ranges.push(underline.range(from, at + width));
  }
  return ranges;
}
