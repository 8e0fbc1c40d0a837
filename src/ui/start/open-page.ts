import type { AquariumSession } from '../../aquarium/session.ts';
import { EXAMPLES } from '../../maze/examples.ts';
import type { ProjectSession } from '../code/project/project-session.ts';
import { storedProjects } from '../code/project/project-work.ts';
import { openedProject, servedFolder, showOpenedProject } from '../code/project/served-project.ts';
import { h } from '../dom.ts';
import { filterFiles } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { recallRecipe } from '../mazes/generate-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import type { Desk, WorkKind } from '../saved/desk.ts';
import { isSameJson } from '../saved/same-json.ts';
import { browserStore, SmallStore } from '../saved/storage.ts';
import { isEmbed, readFragment, withoutEmbed } from '../share/link.ts';
import { isSavedPage, readSavedPage } from '../share/saved-page.ts';
import { displayOf, showSnapshot, stateOf } from '../share/snapshot.ts';
import { adoptOldDisplay } from '../shelf/leftovers.ts';
import { MyWork } from '../shelf/my-work.ts';
import { listenForBackups, myWorkButton } from '../shelf/my-work-dialog.ts';
import { WindowMemory } from '../shelf/window-memory.ts';
import { takeWorkFromOtherAddress, visitOtherAddress } from './one-address.ts';
import { isForRobots, openedFile } from './opened-file.ts';

const HOME = 'aquarium';

/**
 * Shows the first of these that there is: a link, what `nemo open` was given, a saved page's own state, the work that
 * was last on show, and the first example playing. Once the user has gone on from one of the first three, a reload
 * passes over it.
 */
export async function openPage(
  page: Page,
  shared: Shared,
  mazeDesk: Desk,
  coding: ProjectSession,
  kinds: readonly WorkKind[],
): Promise<void> {
  const { session, opener } = shared;
  if (isEmbed(location.hash)) becomeEmbed(page);
  recallRecipe();
  const memory = new WindowMemory();
  const before = Object(memory.before?.page);
  let lastTab = keepDisplay(page, before);
  // The user may go to a tab while the shelf is still being read.
  page.tabChosen.listen((id) => {
    lastTab = id;
  });
  const opening = visitOtherAddress().then(async () => {
    const myWork = await MyWork.open(page, memory, kinds);
    await takeWorkFromOtherAddress(myWork.shelf);
    return myWork;
  });
  listenForBackups(opening);
  page.addAction(myWorkButton(opening));
  const isReady = opening.then(async (myWork) => ({ myWork, hasMaze: await bringBackMaze(myWork, session, mazeDesk) }));
  page.prepare = async ({ desk }) => {
    const { myWork } = await isReady;
    if (desk) await myWork.attach(desk);
  };
  coding.stored = async () => storedProjects((await opening).shelf);
  const { myWork, hasMaze } = await isReady;

  let hasMovedOn = before.hasMovedOn === true;
  const moveOn = (): void => {
    hasMovedOn = true;
    memory.setAddress(location.href.replace(/#.*/, ''));
  };
  myWork.describePage = () => ({ ...displayOf(page), hasMovedOn });

  const visit = visitor(page, moveOn);
  const followLink = async (): Promise<boolean> =>
    location.hash !== '' && visit('The link was not opened', () => readFragment(location.hash));
  window.addEventListener('hashchange', () => {
    if (isEmbed(location.hash) !== page.preferences.values.embed) return location.reload();
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    followLink();
  });

  const given = hasMovedOn ? undefined : openedFile();
  const [file] = given ? await filterFiles([given]) : [];
  if (given && !file) moveOn();
  const code = openedProject();
  if (code?.folderId) coding.addLink(servedFolder(code.folderId));
  if (await followLink()) return;
  if (code && !hasMovedOn) {
    await page.show('code');
    // From here on the desk remembers the project, also if it is never changed.
    await showOpenedProject(coding, code).catch((error) => page.messages.failure('The folder was not read', error));
    if (!file) return moveOn();
  }
  const hasOwnState = !file && !hasMovedOn && isSavedPage();
  if (hasOwnState && (await visit('What was saved in this page could not be opened', readSavedPage))) return;
  await page.show(file ? HOME : lastTab).catch(() => page.show(HOME));
  if (file && (await isForRobots(file))) (await page.show('robots')).openFiles?.([file]);
  else if (file) {
    await opener.openFile(file);
    session.mazeChanged.listen(() => session.name !== file.name && moveOn());
  } else if (!hasMaze && page.active?.entry.id === HOME && !page.isStill) session.timeline.play();
}

/** An example is no document, but one that was chosen last is what a fresh visit expects. False if there is neither. */
async function bringBackMaze(myWork: MyWork, session: AquariumSession, desk: Desk): Promise<boolean> {
  const example = myWork.memory.before ? undefined : EXAMPLES.find(({ name }) => name === browserStore.read('example'));
  const hasDocument = await myWork.attach(desk);
  if (example) session.openExample(example.name);
  session.exampleChosen.listen((name) => browserStore.write('example', name));
  myWork.kept.listen((kind) => kind === desk.kind && browserStore.remove('example'));
  return hasDocument || example !== undefined;
}

/** Brings back the display of before a reload, or else the user's own, and stores what they choose. Gives the tab. */
function keepDisplay(page: Page, beforeReload: object): string {
  const store = (changes: object): unknown =>
    browserStore.write('page', { ...Object(browserStore.read('page')), ...changes });
  adoptOldDisplay();
  const { tab, projector, hideCode } = { ...Object(browserStore.read('page')), ...beforeReload };
  page.preferences.set({ projector: projector === true, hideCode: hideCode === true });
  page.preferences.chosen.listen(store);
  page.tabChosen.listen((id) => store({ tab: id }));
  return page.entries.some(({ id }) => id === tab) ? tab : HOME;
}

/** Gives what shows a snapshot, or says why it cannot. `onChange` runs when the page first differs from it. */
function visitor(page: Page, onChange: () => void): (failure: string, read: () => unknown) => Promise<boolean> {
  const onShow = (): unknown => [displayOf(page), page.active && stateOf(page.active.tab, true)];
  let visited: unknown;
  // A reload takes its address before the page is told, so a link must leave the address at the first change.
  page.refreshed.listen(() => {
    if (visited === undefined || page.isFilming || isSameJson(visited, onShow())) return;
    visited = undefined;
    onChange();
  });
  return async (failure, read) => {
    visited = undefined;
    try {
      await showSnapshot(page, read());
      page.messages.clear();
      return true;
    } catch (error) {
      page.messages.failure(failure, error);
      return false;
    } finally {
      visited = page.active && onShow();
    }
  };
}

function becomeEmbed(page: Page): void {
  SmallStore.shutAll();
  page.preferences.set({ embed: true });
  const link = h('a', { class: 'full-page', target: '_blank', rel: 'noopener' }, 'Open the full page');
  const aim = (): void => link.setAttribute('href', withoutEmbed(location.hash));
  aim();
  window.addEventListener('hashchange', aim);
  document.querySelector('.frame')?.append(link);
}
