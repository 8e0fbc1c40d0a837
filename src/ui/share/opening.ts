import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { isForRobots, openedFile } from '../mazes/opened-file.ts';
import type { Shared } from '../mazes/shared.ts';
import { shutStorage } from '../saved/storage.ts';
import { Keeper } from './keeper.ts';
import { isEmbed, readFragment, withoutEmbed } from './link.ts';
import { isSavedPage, readSavedPage } from './saved-page.ts';
import { type Snapshot, showSnapshot } from './snapshot.ts';

const HOME = 'aquarium';
/** Kept in the history entry, which survives a reload but not a fresh visit. */
const MOVED_ON = 'moved on';

/**
 * Shows the first of these that there is: a link, the file from `nemo open`, a saved page's own state, the stored
 * work, and the first example playing. From then on the user's work is stored.
 */
export async function openPage(page: Page, { session, opener }: Shared): Promise<void> {
  if (isEmbed(location.hash)) becomeEmbed(page);
  const keeper = new Keeper(page, session);
  const stored = await keeper.recall();
  const hasMovedOn = history.state === MOVED_ON;
  const file = hasMovedOn ? undefined : openedFile();

  let replaced = await followLink(page);
  if (!replaced && !file && !hasMovedOn && isSavedPage()) {
    replaced = await tryToShow(page, 'What was saved in this page could not be opened', readSavedPage);
  }
  if (!replaced) await page.show(file ? HOME : (stored.tab ?? HOME)).catch(() => page.show(HOME));
  keeper.begin();
  keeper.adopted.listen(moveOn);
  window.addEventListener('hashchange', async () => {
    if (isEmbed(location.hash) !== page.preferences.values.embed) return location.reload();
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    keeper.store();
    const earlier = await followLink(page);
    if (earlier) keeper.holdAsForeign(earlier);
  });

  if (replaced) keeper.holdAsForeign(replaced);
  else if (file && (await isForRobots(file))) (await page.show('robots')).openFiles?.([file]);
  else if (file) {
    await opener.openFile(file);
    session.mazeChanged.listen(() => session.name !== file.name && moveOn());
  } else if (!stored.hasRun && page.active?.entry.id === HOME && !page.isStill) session.timeline.play();
}

async function followLink(page: Page): Promise<Snapshot | undefined> {
  const { hash } = location;
  return hash === '' ? undefined : tryToShow(page, 'The link was not opened', () => readFragment(hash));
}

/** Gives what was replaced, or undefined after a failure. */
async function tryToShow(page: Page, failure: string, read: () => unknown): Promise<Snapshot | undefined> {
  try {
    const replaced = await showSnapshot(page, read());
    page.messages.clear();
    return replaced;
  } catch (error) {
    page.messages.failure(failure, error);
    return undefined;
  }
}

/** The user has gone on from what the address holds, so a reload should bring back their own work instead. */
function moveOn(): void {
  try {
    history.replaceState(MOVED_ON, '', location.href.replace(/#.*/, ''));
  } catch {
    // A sandboxed frame may not touch its history, and then a reload starts from the address again.
  }
}

function becomeEmbed(page: Page): void {
  shutStorage();
  page.preferences.set({ embed: true });
  const link = h('a', { class: 'full-page', target: '_blank', rel: 'noopener' }, 'Open the full page');
  const aim = (): void => link.setAttribute('href', withoutEmbed(location.hash));
  aim();
  window.addEventListener('hashchange', aim);
  document.querySelector('.frame')?.append(link);
}
