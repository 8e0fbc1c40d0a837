import { plain } from '../../text/plain.ts';
import { compilerForSavedPage, lacksCompiler } from '../code/worker/compiler-source.ts';
import { button, h } from '../dom.ts';
import { safeStemOf } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { openDialog } from '../widgets/dialog.ts';
import { Downloads } from './downloads.ts';
import { exportSection, type Subject } from './export-section.ts';
import { type LinkKind, linkSection } from './link-section.ts';
import { requireBuiltPage, writeSavedPage } from './saved-page.ts';
import { explained, section } from './section.ts';
import { type Snapshot, sharedDocuments, takeSnapshot } from './snapshot.ts';

const LONGEST_STEM = 80;
const SEARCH_IS_SHARED =
  'Links and saved pages include the code of My search. To leave it out, choose another search first.';

export function addShareButton(page: Page): void {
  const open = (): unknown => showDialog(page).catch((error) => page.messages.failure('Sharing failed', error));
  page.addAction(button('Share', open, { 'aria-haspopup': 'dialog' }));
}

async function showDialog(page: Page): Promise<void> {
  if (page.active === undefined) return;
  const { entry, tab } = page.active;
  // What is shared is what is on screen, so that has to hold still.
  if (tab.timeline?.isPlaying || tab.timeline?.isSeeking)
    tab.timeline.seek(tab.timeline.destination, tab.timeline.destinationLine);
  const [bare, whole] = [takeSnapshot(page, tab, false), takeSnapshot(page, tab, true)];
  const downloads = new Downloads();
  const stem = safeStemOf(tab.workName?.() ?? entry.id).slice(0, LONGEST_STEM) || entry.id;
  const subject: Subject = { page, tab, stem, downloads };

  const withCode = h('input', { type: 'checkbox' });
  const snapshot = (): Snapshot => (withCode.checked ? whole : bare);
  const kindOfLink = (): LinkKind =>
    tab.codeFiles === undefined ? 'view' : tab.runsProgram && withCode.checked ? 'program' : 'tests';
  const makeLinks = (): HTMLElement => linkSection(snapshot(), (text) => downloads.say(text), kindOfLink());
  let links = makeLinks();
  const included = h('p', { class: 'hint', hidden: true }, plain(`Included: ${tab.codeFiles?.().sort().join(', ')}.`));
  withCode.addEventListener('change', () => {
    included.hidden = !withCode.checked;
    const old = links;
    links = makeLinks();
    old.replaceWith(links);
  });
  const dialog = openDialog(
    'Share',
    Boolean(tab.codeFiles?.().length) &&
      section(
        'Your code',
        tickBox(
          withCode,
          'Include my code',
          'Unless you check this, links and saved pages contain none of your code. Follow your course’s rules about sharing work.',
        ),
        included,
      ),
    sharedDocuments(tab, false).search !== undefined &&
      section('Your code', h('p', { class: 'hint' }, SEARCH_IS_SHARED)),
    links,
    pageSection(subject, snapshot),
    exportSection(subject),
    downloads.element,
  );
  dialog.addEventListener('close', () => downloads.cancel());
}

function pageSection({ stem, downloads, tab }: Subject, snapshot: () => Snapshot): HTMLElement {
  const withCompiler = h('input', { type: 'checkbox', disabled: lacksCompiler() });
  const save = downloads.button('Save page', async (task) => {
    requireBuiltPage();
    const compiler = withCompiler.checked ? await compilerForSavedPage(task) : undefined;
    return { name: `stacked-nemo-${stem}.html`, file: writeSavedPage(snapshot(), compiler) };
  });
  save.classList.add('primary');
  const code = snapshot().hideCode
    ? 'The pseudocode stays hidden in links and saved pages.'
    : 'Links and saved pages show the pseudocode, unless you hide it under Teach.';
  const compilerHint = withCompiler.disabled
    ? 'This page does not have the compiler. The manual explains how to get a page that does.'
    : 'The file is then about 40 MB, and My code can run C and C++.';
  return section(
    'Page',
    explained(save, 'All of Stacked Nemo as one HTML file that opens on what you see now. It works offline.'),
    tickBox(withCompiler, 'with the C++ compiler', compilerHint),
    tab.hasPseudocode && h('p', { class: 'hint' }, code),
  );
}

function tickBox(input: HTMLInputElement, name: string, hint: string): HTMLElement {
  return h('div', { class: 'row' }, h('label', { class: 'row' }, input, name), h('span', { class: 'hint' }, hint));
}
