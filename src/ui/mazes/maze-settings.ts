import { EXAMPLE_CHOICES } from '../../maze/examples.ts';
import { plain } from '../../text/plain.ts';
import type { Page } from '../frame/page.ts';
import type { Choices, SettingsPane } from '../widgets/settings-pane.ts';
import { downloadMaze } from './download-maze.ts';
import { addGenerateSettings } from './generate-settings.ts';
import { addScenarioSettings } from './scenario-settings.ts';
import { mazeNameOf, type Shared } from './shared.ts';

const OWN_MAZE = '';

/** The folders for choosing or making a maze, on every tab that shows one. */
export function addMazeSettings(pane: SettingsPane, { messages }: Page, shared: Shared): void {
  const { session, opener } = shared;
  const folder = pane.folder('Maze');
  const ownMaze = (): Choices<string> => (session.isExample ? [] : [[OWN_MAZE, plain(session.name)]]);
  folder.choice(
    'Example',
    'The maze that Nemo swims in. To use your own, drop its file on the page.',
    () => [...ownMaze(), ...EXAMPLE_CHOICES],
    {
      get: () => (session.isExample ? mazeNameOf(session) : OWN_MAZE),
      set: (name) => name !== OWN_MAZE && session.openExample(name),
    },
  );
  folder.button('Paste a maze…', 'Reads a maze from text that you paste.', () => opener.showPasteDialog());
  folder.button('Download this maze', 'Saves this maze as a text file that your program can read.', () =>
    downloadMaze(messages, session.maze, mazeNameOf(session)),
  );
  addScenarioSettings(pane, opener.scenarios);
  addGenerateSettings(pane, shared);
}
