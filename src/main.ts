import './ui/styles/index.css';
import { AquariumSession } from './aquarium/session.ts';
import { createAquariumTab } from './ui/aquarium/aquarium-tab.ts';
import { createEditorTab, watchOverStoredEdit } from './ui/editor/editor-tab.ts';
import { createExplorerTab } from './ui/explorer/explorer-tab.ts';
import { Page } from './ui/frame/page.ts';
import { MazeOpener } from './ui/mazes/maze-opener.ts';
import type { Shared } from './ui/mazes/shared.ts';
import { createRaceTab } from './ui/race/race-tab.ts';
import { createRobotsTab } from './ui/robots/robots-tab.ts';
import { openPage } from './ui/share/opening.ts';
import { addShareButton } from './ui/share/share-dialog.ts';
import { StructuresTab } from './ui/structures/structures-tab.ts';

const page: Page = new Page([
  { id: 'aquarium', name: 'Aquarium', create: () => createAquariumTab(page, shared) },
  { id: 'race', name: 'Race', create: () => createRaceTab(page, shared) },
  { id: 'structures', name: 'Structures', create: () => new StructuresTab(page) },
  { id: 'robots', name: 'Robots', create: () => createRobotsTab(page) },
  { id: 'editor', name: 'Editor', within: 'aquarium', create: () => createEditorTab(page, shared) },
  { id: 'explorer', name: 'Explorer', create: createExplorerTab },
]);
const session = new AquariumSession();
const shared: Shared = { session, opener: new MazeOpener(page, session), messages: page.messages };

addShareButton(page, session);
watchOverStoredEdit(page, shared);
openPage(page, shared).catch((error: unknown) => page.messages.failure('Stacked Nemo could not start', error));
