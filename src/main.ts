import './ui/styles/index.css';
import { AquariumSession } from './aquarium/session.ts';
import { createAquariumTab } from './ui/aquarium/aquarium-tab.ts';
import { createCodeTab } from './ui/code/code-tab.ts';
import { isCode } from './ui/code/project/project-opener.ts';
import { ProjectSession } from './ui/code/project/project-session.ts';
import { PROJECT_WORK } from './ui/code/project/project-work.ts';
import { DRAWING_WORK } from './ui/editor/drawing-work.ts';
import { createEditorTab } from './ui/editor/editor-tab.ts';
import { createExplorerTab } from './ui/explorer/explorer-tab.ts';
import { GAME_WORK } from './ui/explorer/game-work.ts';
import { Page } from './ui/frame/page.ts';
import { setWorkerScript } from './ui/frame/workers.ts';
import { MazeOpener } from './ui/mazes/maze-opener.ts';
import type { Shared } from './ui/mazes/shared.ts';
import { RaceSession } from './ui/race/race-session.ts';
import { createRaceTab } from './ui/race/race-tab.ts';
import { ROBOT_WORK } from './ui/robots/robot-work.ts';
import { createRobotsTab } from './ui/robots/robots-tab.ts';
import { robotFilesIn } from './ui/robots/zipped-files.ts';
import { addShareButton } from './ui/share/share-dialog.ts';
import { MAZE_WORK, mazeDesk } from './ui/start/maze-desk.ts';
import { reportCopiedWork } from './ui/start/one-address.ts';
import { openPage } from './ui/start/open-page.ts';
import { warnOfSandbox } from './ui/start/sandbox.ts';
import { CALLS_WORK } from './ui/structures/calls-work.ts';
import { StructuresTab } from './ui/structures/structures-tab.ts';
import WorkerScript from './worker.ts?worker&inline';

const isRobotZip = async (files: readonly File[]): Promise<boolean> => (await robotFilesIn(files)) !== undefined;

setWorkerScript(WorkerScript);
const page: Page = new Page([
  { id: 'aquarium', name: 'Aquarium', create: () => createAquariumTab(page, shared) },
  { id: 'code', name: 'My code', claims: isCode, create: () => createCodeTab(page, shared, coding) },
  { id: 'race', name: 'Race', create: () => createRaceTab(page, shared, racing) },
  { id: 'structures', name: 'Structures', create: () => new StructuresTab(page) },
  { id: 'robots', name: 'Robots', claims: isRobotZip, create: () => createRobotsTab(page) },
  { id: 'editor', name: 'Editor', within: 'aquarium', create: () => createEditorTab(page, shared) },
  { id: 'explorer', name: 'Explorer', create: createExplorerTab },
]);
const session = new AquariumSession();
const racing = new RaceSession(session, () => page.active?.entry.id === 'race');
const coding = new ProjectSession();
const shared: Shared = { session, opener: new MazeOpener(page, session), messages: page.messages };
const kinds = [MAZE_WORK, PROJECT_WORK, DRAWING_WORK, CALLS_WORK, ROBOT_WORK, GAME_WORK];

addShareButton(page);
openPage(page, shared, mazeDesk(shared, racing), coding, kinds).then(
  () => {
    warnOfSandbox(page);
    reportCopiedWork(page.messages);
  },
  (error: unknown) => page.messages.failure('Stacked Nemo could not start', error),
);
