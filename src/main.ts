import './ui/styles/index.css';
import { AquariumSession } from './aquarium/session.ts';
import { createAquariumTab } from './ui/aquarium/aquarium-tab.ts';
import { AssignmentDialog } from './ui/assignment/assignment-dialog.ts';
import { DraftSession } from './ui/assignment/draft-session.ts';
import { classEntries } from './ui/class/class-tab.ts';
import { createCodeTab } from './ui/code/code-tab.ts';
import { isCode, isPastedProgram } from './ui/code/project/is-code.ts';
import { PROJECT_KIND } from './ui/code/project/project-document.ts';
import { ProjectSession } from './ui/code/project/project-session.ts';
import { DRAWING_KIND } from './ui/editor/drawing-document.ts';
import { createEditorTab } from './ui/editor/editor-tab.ts';
import { createExplorerTab } from './ui/explorer/explorer-tab.ts';
import { GAME_KIND } from './ui/explorer/game-document.ts';
import { Page } from './ui/frame/page.ts';
import { setWorkerScript } from './ui/frame/workers.ts';
import { createLessonsTab } from './ui/lessons/lessons-tab.ts';
import { MazeOpener } from './ui/mazes/maze-opener.ts';
import type { Shared } from './ui/mazes/shared.ts';
import { MySearch } from './ui/my-search/my-search.ts';
import { SEARCH_KIND, searchAdapter } from './ui/my-search/search-document.ts';
import { RaceSession } from './ui/race/race-session.ts';
import { createRaceTab } from './ui/race/race-tab.ts';
import { ROBOT_KIND } from './ui/robots/robot-document.ts';
import { createRobotsTab } from './ui/robots/robots-tab.ts';
import { robotFilesIn } from './ui/robots/zipped-files.ts';
import { addShareButton } from './ui/share/share-dialog.ts';
import { MAZE_KIND, mazeAdapter } from './ui/start/maze-document.ts';
import { reportCopiedWork } from './ui/start/one-address.ts';
import { openPage } from './ui/start/open-page.ts';
import { warnOfSandbox } from './ui/start/sandbox.ts';
import { CALLS_KIND } from './ui/structures/calls-document.ts';
import { StructuresTab } from './ui/structures/structures-tab.ts';
import workerAddress from './worker.ts?worker&url';

const isRobotZip = async (files: readonly File[]): Promise<boolean> => (await robotFilesIn(files)) !== undefined;

setWorkerScript(workerAddress);
const page: Page = new Page([
  {
    id: 'aquarium',
    name: 'Aquarium',
    hint: 'Watch Nemo search a maze, forward and backward.',
    create: () => createAquariumTab(page, shared),
  },
  {
    id: 'lessons',
    name: 'Lessons',
    hint: 'Five short lessons on lists, stacks and search.',
    create: () => createLessonsTab(page, shared),
  },
  {
    id: 'code',
    name: 'My code',
    hint: 'Test your homework, or step through any small program.',
    acceptsDrop: isCode,
    acceptsText: isPastedProgram,
    create: () => createCodeTab(page, shared, coding),
  },
  {
    id: 'race',
    name: 'Race',
    hint: 'Compare searches side by side.',
    create: () => createRaceTab(page, shared, racing),
  },
  {
    id: 'structures',
    name: 'Structures',
    hint: 'Try any call on a list, a stack or a queue.',
    create: () => new StructuresTab(page),
  },
  {
    id: 'robots',
    name: 'Robots',
    hint: 'A side exercise: program a robot in Karel, ProBot or RobotSim.',
    isSideExercise: true,
    acceptsDrop: isRobotZip,
    create: () => createRobotsTab(page),
  },
  { id: 'editor', name: 'Editor', within: 'aquarium', create: () => createEditorTab(page, shared) },
  {
    id: 'explorer',
    name: 'Explorer',
    hint: 'A side exercise: the CS Explorer game.',
    isSideExercise: true,
    create: createExplorerTab,
  },
  ...classEntries(() => ({ page, shared })),
]);
const session = new AquariumSession();
const racing = new RaceSession(session, () => page.active?.entry.id === 'race');
const coding = new ProjectSession();
const opener = new MazeOpener(page, session);
const mine = new MySearch(page, session);
const setting = new DraftSession();
const shared: Shared = {
  session,
  opener,
  document: mazeAdapter(session, racing, opener.scenarios),
  mine,
  searchDocument: searchAdapter(mine, session, racing),
  setAssignment: () => new AssignmentDialog(page, setting),
};
setting.changed.listen(() => page.refresh());
setting.chosen.listen(shared.setAssignment);
const kinds = [MAZE_KIND, SEARCH_KIND, PROJECT_KIND, DRAWING_KIND, CALLS_KIND, ROBOT_KIND, GAME_KIND];

addShareButton(page);
openPage(page, shared, coding, [...kinds, setting.kind], setting).then(
  () => {
    warnOfSandbox(page);
    reportCopiedWork(page.messages);
  },
  (error: unknown) => page.messages.failure('Stacked Nemo could not start', error),
);
