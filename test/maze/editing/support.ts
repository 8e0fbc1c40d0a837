import { MazeEditor } from '../../../src/maze/editing/maze-editor.ts';
import { readTyped } from '../../../src/maze/editing/typed-text.ts';
import { rowsOf } from '../support.ts';

export { rowsOf };

export const draftOf = (...rows) => readTyped(rows.join('\n')).draft;
export const untouched = (draft, name = 'a.txt') => ({ name, draft, isEdited: false });
export const editorOf = (...rows) => new MazeEditor(untouched(draftOf(...rows)));

/** Presses at the first [x, y], passes through the others and lets go. */
export function drag(editor, tool, [x, y], ...rest) {
  editor.beginStroke(tool, { x, y });
  for (const [nextX, nextY] of rest) editor.moveStroke({ x: nextX, y: nextY });
  editor.endStroke();
  return rowsOf(editor.draft);
}
