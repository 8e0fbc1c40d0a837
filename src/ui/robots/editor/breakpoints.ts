import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type Transaction,
} from '@codemirror/state';
import { GutterMarker, gutterLineClass } from '@codemirror/view';

type Markers = RangeSet<GutterMarker>;

class Breakpoint extends GutterMarker {
  override elementClass = 'cm-breakpoint';
}

const BREAKPOINT = new Breakpoint();

/** Replaces all breakpoints, by their line numbers. */
export const setBreakpoints = StateEffect.define<readonly number[]>();

/** A breakpoint stays with its line while the text around it is edited. */
const field = StateField.define<Markers>({
  create: () => RangeSet.empty,
  update(markers: Markers, { effects, changes, docChanged, state }: Transaction): Markers {
    const replacement = effects.findLast((effect) => effect.is(setBreakpoints));
    if (replacement) return markersAt(state, replacement.value);
    if (!docChanged) return markers;
    const moved = positionsOf(markers).map((position) => state.doc.lineAt(changes.mapPos(position, 1)).number);
    return markersAt(state, moved);
  },
  provide: (self) => gutterLineClass.from(self),
});

export function breakpointsAt(lines: readonly number[]): Extension {
  return field.init((state) => markersAt(state, lines));
}

/** Their line numbers, in order. */
export function breakpointsOf(state: EditorState): number[] {
  return positionsOf(state.field(field)).map((position) => state.doc.lineAt(position).number);
}

function markersAt({ doc }: EditorState, lines: readonly number[]): Markers {
  const existing = [...new Set(lines)].filter((line) => line <= doc.lines);
  return RangeSet.of(
    existing.map((line) => BREAKPOINT.range(doc.line(line).from)),
    true,
  );
}

function positionsOf(markers: Markers): number[] {
  const positions: number[] = [];
  for (const cursor = markers.iter(); cursor.value; cursor.next()) positions.push(cursor.from);
  return positions;
}
