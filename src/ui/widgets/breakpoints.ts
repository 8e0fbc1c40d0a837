import { invertedEffects } from '@codemirror/commands';
import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from '@codemirror/state';
import { GutterMarker, gutterLineClass } from '@codemirror/view';

class Breakpoint extends GutterMarker {
  override elementClass = 'cm-breakpoint';
}

const BREAKPOINT = new Breakpoint();

/** Replaces all breakpoints, by their line numbers. */
export const setBreakpoints = StateEffect.define<readonly number[]>();

/** Undoing a deletion brings back the breakpoint that was at this position. */
const restore = StateEffect.define<number>({ map: (position, changes) => changes.mapPos(position, 1) });

/** Each breakpoint holds on to the character that began its line, wherever edits take that. */
const anchors = StateField.define<readonly number[]>({
  create: () => [],
  update(positions: readonly number[], transaction: Transaction): readonly number[] {
    const { effects, changes, docChanged, newDoc } = transaction;
    const replacement = effects.findLast((effect) => effect.is(setBreakpoints));
    if (replacement) return startsOf(newDoc, replacement.value);
    if (!docChanged) return positions;
    return [
      ...positions.filter((at) => !deletesLine(transaction, at)).map((at) => changes.mapPos(at, 1)),
      ...effects.flatMap((effect) => (effect.is(restore) ? [effect.value] : [])),
    ];
  },
});

const markers = gutterLineClass.compute([anchors], (state) =>
  RangeSet.of(startsOf(state.doc, breakpointsOf(state)).map((start) => BREAKPOINT.range(start))),
);

const restoredByUndo = invertedEffects.of((transaction) =>
  transaction.startState
    .field(anchors)
    .filter((at) => deletesLine(transaction, at))
    .map((at) => restore.of(at)),
);

export function breakpointsAt(lines: readonly number[]): Extension {
  return [anchors.init(({ doc }) => startsOf(doc, lines)), markers, restoredByUndo];
}

/** Their line numbers, in order. */
export function breakpointsOf(state: EditorState): number[] {
  const lines = state.field(anchors).map((at) => state.doc.lineAt(at).number);
  return [...new Set(lines)].sort((a, b) => a - b);
}

function startsOf(doc: Text, lines: readonly number[]): number[] {
  return lines.filter((line) => line <= doc.lines).map((line) => doc.line(line).from);
}

/** A line that is only typed over keeps its breakpoint. One that goes with a line end does not. */
function deletesLine({ changes, startState }: Transaction, at: number): boolean {
  const line = startState.doc.lineAt(at);
  let isDeleted = false;
  changes.iterChangedRanges((from, to) => {
    isDeleted ||= from <= at && to >= line.to && (from < line.from || to > line.to);
  });
  return isDeleted;
}
