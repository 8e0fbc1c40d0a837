import type { AquariumSession } from '../../aquarium/session.ts';
import { EXAMPLES } from '../../maze/examples.ts';
import { storedProjects } from '../code/project/project-document.ts';
import type { ProjectSession } from '../code/project/project-session.ts';
import { openedProject, servedFolder, showOpenedProject } from '../code/project/served-project.ts';
import { checksumOfText } from '../documents/checksum.ts';
import type { DocumentAdapter, DocumentKind } from '../documents/document.ts';
import { isSameJson } from '../documents/same-json.ts';
import { browserStore, WebStore } from '../documents/web-storage.ts';
import { h } from '../dom.ts';
import { receiveFiles } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { loadGeneratorOptions } from '../mazes/generate-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import { MyWork } from '../my-work/my-work.ts';
import { listenForBackups, myWorkButton } from '../my-work/my-work-dialog.ts';
import { adoptOldDisplay } from '../my-work/pending-writes.ts';
import { WindowMemory } from '../my-work/window-state.ts';
import { trackOpening } from '../openings.ts';
import { isEmbed, readFragment, withoutEmbed } from '../share/link.ts';
import { isSavedPage, readSavedPage } from '../share/saved-page.ts';
import { displayOf, lessonSnapshot, sharedDocuments, showSnapshot } from '../share/snapshot.ts';
import { followHistory } from './browser-history.ts';
import { loadExampleQuizzes } from './maze-quizzes.ts';
import { takeWorkFromOtherAddress, visitOtherAddress } from './one-address.ts';
import { isForRobots, openedFile } from './opened-file.ts';
import { isFirstVisit, showWelcome } from './welcome.ts';

const HOME = 'aquarium';

/**
 * Shows the first of these that there is: a link, what `nemo open` was given, a saved page's own state, the work that
 * was last on screen, and the first example playing, with a welcome on a first visit. Once the user has changed one of
 * the first three, a reload skips it.
 */
export async function openPage(
  page: Page,
  shared: Shared,
  coding: ProjectSession,
  kinds: readonly DocumentKind[],
  draft: DocumentAdapter,
): Promise<void> {
  const { session, opener } = shared;
  if (isEmbed(location.hash)) becomeEmbed(page);
  loadGeneratorOptions();
  const memory = new WindowMemory();
  const before = Object(memory.before?.page);
  let lastTab = restoreDisplay(page, before);
  // The user may go to a tab while My work is still being read.
  page.tabChosen.listen((id) => {
    lastTab = id;
  });
  const opening = visitOtherAddress().then(async () => {
    const myWork = await MyWork.open(page, memory, kinds);
    await takeWorkFromOtherAddress(myWork.store);
    return myWork;
  });
  listenForBackups(opening);
  page.addAction(myWorkButton(opening));
  const isReady = opening.then(async (myWork) => {
    await myWork.attach(shared.searchDocument);
    await myWork.attach(draft);
    return { myWork, hasMaze: await reopenMaze(myWork, session, shared.document) };
  });
  page.prepare = async ({ documents }) => {
    const { myWork } = await isReady;
    const attached = [shared.document, shared.searchDocument];
    for (const adapter of documents) if (!attached.includes(adapter)) await myWork.attach(adapter);
  };
  coding.stored = async () => storedProjects(await opening);
  const { myWork, hasMaze } = await isReady;

  const code = openedProject();
  // A teacher may replace the file, and the student then only reloads it.
  const handout = code?.handout?.id && checksumOfText(JSON.stringify(code.handout));
  let hasMovedOn = before.hasMovedOn === true && before.handout === handout;
  const moveOn = (): void => {
    hasMovedOn = true;
    memory.setAddress(location.href.replace(/#.*/, ''));
  };
  myWork.describePage = () => ({ ...displayOf(page), hasMovedOn, handout });

  const visit = snapshotOpener(page, moveOn);
  const followLink = async (): Promise<boolean> =>
    location.hash !== '' &&
    visit('The link was not opened', () => lessonSnapshot(page, location.hash) ?? readFragment(location.hash));
  followHistory(page, myWork);
  window.addEventListener('hashchange', () => {
    if (isEmbed(location.hash) !== page.preferences.values.embed) return location.reload();
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    followLink();
  });

  const given = hasMovedOn ? undefined : openedFile();
  const file = given && (await receiveFiles([given], ([left]) => left));
  if (given && !file) moveOn();
  if (code?.folderId) coding.addLink(servedFolder(code.folderId));
  if (await followLink()) return;
  if (code && !hasMovedOn) {
    if (code.hideCode) page.preferences.set({ hideCode: true });
    // Until its project is in place, the tab holds the one that was last used, so it is not shown yet.
    await page.tab('code');
    await trackOpening(showOpenedProject(coding, code)).catch((error) =>
      page.messages.failure('The folder was not read', error),
    );
    await page.show('code');
    // From here on the window remembers the project, also if it is never changed.
    if (!file) return moveOn();
  }
  const hasOwnState = !file && !hasMovedOn && isSavedPage();
  if (hasOwnState && (await visit('What was saved in this page could not be opened', readSavedPage))) return;
  const isBare = location.hash === '' && !code && !given && !isSavedPage();
  // This is settled before the page can be used, or the welcome could cover what the user has begun.
  const isNewUser = isBare && isFirstVisit() && (await myWork.store.labels()).length === 0;
  await page.show(file ? HOME : lastTab).catch(() => page.show(HOME));
  if (file && (await isForRobots(file))) (await page.show('robots')).opener.openFiles([file]);
  else if (file) {
    await opener.openFiles([file]);
    session.mazeChanged.listen(() => session.name !== file.name && moveOn());
  } else if (!hasMaze && page.active?.entry.id === HOME) {
    if (!page.isStill) session.timeline.play();
    if (isNewUser) showWelcome(page, shared);
  }
}

/** Reopens the last maze, or the example that was chosen after it. Returns false if there is neither. */
async function reopenMaze(myWork: MyWork, session: AquariumSession, adapter: DocumentAdapter): Promise<boolean> {
  const example = myWork.memory.before ? undefined : EXAMPLES.find(({ name }) => name === browserStore.read('example'));
  const hasDocument = await myWork.attach(adapter);
  await loadExampleQuizzes(myWork, session);
  if (example) session.openExample(example.name);
  session.exampleChosen.listen((name) => browserStore.write('example', name));
  myWork.kept.listen((kind) => kind === adapter.kind.id && browserStore.remove('example'));
  return hasDocument || example !== undefined;
}

/** Restores the display settings, first those from before a reload, and stores later changes. Returns the tab's id. */
function restoreDisplay(page: Page, beforeReload: object): string {
  const store = (changes: object): unknown =>
    browserStore.write('page', { ...Object(browserStore.read('page')), ...changes });
  adoptOldDisplay();
  const { tab, projector, hideCode } = { ...Object(browserStore.read('page')), ...beforeReload };
  page.preferences.set({ projector: projector === true, hideCode: hideCode === true });
  page.preferences.chosen.listen(store);
  page.tabChosen.listen((id) => store({ tab: id }));
  return page.entries.some(({ id }) => id === tab) ? tab : HOME;
}

/** Returns a function that shows a snapshot or reports its error. `onChange` runs when the page first differs from it. */
function snapshotOpener(page: Page, onChange: () => void): (failure: string, read: () => unknown) => Promise<boolean> {
  const onShow = (): unknown => [
    displayOf(page),
    page.active && sharedDocuments(page.active.tab, true),
    page.active?.tab.bookmark?.get(),
  ];
  let visited: unknown;
  // A reload reads the address before any event fires, so the link must be removed from it at the first change.
  page.refreshed.listen(() => {
    if (visited === undefined || page.isRecording || isSameJson(visited, onShow())) return;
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
  WebStore.disableAll();
  page.preferences.set({ embed: true });
  const link = h('a', { class: 'full-page', target: '_blank', rel: 'noopener' }, 'Open the full page');
  const aim = (): void => link.setAttribute('href', withoutEmbed(location.hash));
  aim();
  window.addEventListener('hashchange', aim);
  document.querySelector('.frame')?.append(link);
}
