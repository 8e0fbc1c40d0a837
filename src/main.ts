import './ui/styles/index.css';
import { createAquariumTab } from './ui/aquarium/aquarium-tab.ts';
import { AquariumSession } from './ui/aquarium/session.ts';
import { Page } from './ui/frame/page.ts';
import { MazeOpener } from './ui/mazes/maze-opener.ts';
import { openedFile } from './ui/mazes/opened-file.ts';
import type { Shared } from './ui/mazes/shared.ts';

const page: Page = new Page([{ id: 'aquarium', name: 'Aquarium', create: () => createAquariumTab(page, shared) }]);
const session = new AquariumSession();
const shared: Shared = { session, opener: new MazeOpener(page, session) };

async function start(): Promise<void> {
  const file = openedFile();
  await page.show('aquarium');
  if (file) await shared.opener.openFile(file);
  else if (!page.isStill) session.timeline.play();
}

start().catch((error: unknown) => page.messages.failure('Stacked Nemo could not start', error));
