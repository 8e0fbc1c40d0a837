import { blankMaze } from '../../maze/editing/reshape.ts';
import { EXAMPLE_CHOICES } from '../../maze/examples.ts';
import { givenOrigin } from '../../timeline/origin.ts';
import type { Page } from '../frame/page.ts';
import { addGenerateSettings } from '../mazes/generate-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import type { SettingsPane } from '../widgets/settings-pane.ts';
import type { EditorSession } from './session.ts';

const BLANK_NAME = 'my_maze.txt';

export function addEditorSettings(pane: SettingsPane, page: Page, shared: Shared, editing: EditorSession): void {
  const { editor } = editing;
  const resize = (width: number, height: number): void => {
    page.messages.attempt('The size was not changed', () => editor.resize(width, height));
  };
  const shape = pane.folder('Shape');
  shape.wholeNumber('Columns', 'The width of the maze, in cells.', {
    get: () => editor.draft.width,
    set: (width) => resize(width, editor.draft.height),
  });
  shape.wholeNumber('Rows', 'The height of the maze, in cells.', {
    get: () => editor.draft.height,
    set: (height) => resize(editor.draft.width, height),
  });
  shape.button('Swap wall and floor', 'Turns every wall into floor and every floor into wall.', () =>
    editing.swapWallAndFloor(),
  );

  const source = pane.folder('Start from');
  source.button('A blank maze', 'Starts a new drawing of this size, with only a border.', () =>
    editing.start({
      origin: givenOrigin(),
      name: BLANK_NAME,
      draft: blankMaze(editor.draft.width, editor.draft.height),
      isEdited: false,
    }),
  );
  source.button('The aquarium’s maze', 'Edits the maze that the Aquarium tab shows.', () => editing.openSessionMaze());
  source.button('Pasted text…', 'Reads a maze from text that you paste.', () => shared.opener.showPasteDialog());
  source.choice('Example', 'Edits a copy of a built-in maze.', [['', 'Choose…'], ...EXAMPLE_CHOICES], {
    get: () => '',
    set: (name) => shared.session.openExample(name),
  });
  addGenerateSettings(pane, shared);
}
