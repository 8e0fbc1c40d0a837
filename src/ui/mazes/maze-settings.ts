import { enclose, writeMaze } from '../../maze/write-maze.ts';
import { plain } from '../../text/plain.ts';
import { download } from '../dom.ts';
import type { SettingsPane } from '../widgets/settings-pane.ts';
import { EXAMPLES } from './examples.ts';
import type { Shared } from './shared.ts';

const OWN_MAZE = '';

/** The folder for choosing a maze, on every tab that shows one. */
export function addMazeSettings(pane: SettingsPane, { session, opener }: Shared): void {
  const folder = pane.folder('Maze');
  const examples = EXAMPLES.map(({ name, title }) => [name, title] as const);
  folder.choice('Example', () => (session.isExample ? examples : [[OWN_MAZE, plain(session.name)], ...examples]), {
    get: () => (session.isExample ? session.name : OWN_MAZE),
    set: (name) => name !== OWN_MAZE && session.openExample(name),
  });
  folder.button('Paste a maze…', () => opener.showPasteDialog());
  folder.button('Download this maze', () =>
    download(session.name.replace(/(\.\w+)?$/, '.txt'), writeMaze(enclose(session.maze))),
  );
}
