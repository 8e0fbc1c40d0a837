import type { Page } from '../frame/page.ts';
import type { MyWork } from '../my-work/my-work.ts';
import { displayOf } from '../share/snapshot.ts';

/**
 * Following a link adds an entry to the browser's history. Back and Forward reopen a link from its address, and this
 * makes them bring back what was on screen at an entry that has no link.
 */
export function followHistory(page: Page, myWork: MyWork): void {
  const restorers = new Map<unknown, () => Promise<void>>();
  let entry: unknown = history.state;
  // This event comes before `hashchange`, so a link has not replaced anything yet.
  window.addEventListener('popstate', () => {
    restorers.set(entry, bookmark(page, myWork));
    entry = history.state;
    if (location.hash !== '') return;
    restorers
      .get(entry)?.()
      .catch((error) => page.messages.failure('Your earlier work was not reopened. It is still in My work', error));
  });
}

function bookmark(page: Page, myWork: MyWork): () => Promise<void> {
  const { tab, ...preferences } = displayOf(page);
  const reopenDocuments = myWork.bookmark();
  return async () => {
    await reopenDocuments();
    page.preferences.set(preferences);
    await page.show(tab);
    page.messages.clear();
    page.refresh();
  };
}
