import type { AquariumSession } from '../../aquarium/session.ts';
import { button, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { openDialog } from '../widgets/dialog.ts';
import { Downloads } from './downloads.ts';
import { bringBackEarlierWork, hasEarlierWork } from './earlier-work.ts';
import { exportSection, type Subject } from './export-section.ts';
import { linkSection } from './link-section.ts';
import { CAN_SAVE_PAGE, writeSavedPage } from './saved-page.ts';
import { explained, section } from './section.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';

const LONGEST_STEM = 60;

export function addShareButton(page: Page, session: AquariumSession): void {
  const open = (): unknown =>
    showDialog(page, session).catch((error) => page.messages.failure('Sharing failed', error));
  page.addAction(button('Share', open, { 'aria-haspopup': 'dialog' }));
}

async function showDialog(page: Page, session: AquariumSession): Promise<void> {
  if (page.active === undefined) return;
  const { entry, tab } = page.active;
  // What is shared is what is on screen, so that has to hold still.
  if (tab.timeline?.isPlaying) tab.timeline.seek(tab.timeline.destination);
  const snapshot = await takeSnapshot(page);
  const downloads = new Downloads();
  const showsRun = tab.timeline === session.timeline;
  const stem = showsRun ? stemOf(session.name) : entry.id;
  const subject: Subject = { page, tab, session: showsRun ? session : undefined, stem, downloads };

  const dialog = openDialog(
    'Share',
    linkSection(snapshot, (text) => downloads.say(text)),
    pageSection(subject, snapshot),
    exportSection(subject),
    hasEarlierWork(snapshot.tab) && earlierSection(page, snapshot.tab, () => dialog.close()),
    downloads.element,
  );
  dialog.addEventListener('close', () => downloads.cancel());
}

function pageSection({ stem, downloads, session }: Subject, snapshot: Snapshot): HTMLElement {
  const save = downloads.button('Save page', async () => {
    if (CAN_SAVE_PAGE) return { name: `stacked-nemo-${stem}.html`, file: writeSavedPage(snapshot) };
    throw new Error('The development server does not have the page as one file. Run "npm start", and save from there.');
  });
  save.classList.add('primary');
  const code = snapshot.hideCode
    ? 'The pseudocode stays hidden in links and saved pages.'
    : 'Links and saved pages show the pseudocode, unless you hide it under Teach.';
  return section(
    'Page',
    explained(save, 'All of Stacked Nemo as one HTML file that opens on what you see now. It works offline.'),
    session && h('p', { class: 'hint' }, code),
  );
}

function earlierSection(page: Page, tabId: string, close: () => void): HTMLElement {
  const bringBack = button('Bring it back', () => {
    close();
    bringBackEarlierWork(page, tabId);
  });
  return section(
    'Earlier work',
    explained(bringBack, 'What you had on this tab before a link or saved page took its place.'),
  );
}

/** A maze's name, without its ending and without anything that a file system might refuse. */
function stemOf(name: string): string {
  const words = name.replace(/\.\w+$/, '').match(/[\p{L}\p{N}_]+/gu) ?? ['maze'];
  return words.join('-').slice(0, LONGEST_STEM);
}
