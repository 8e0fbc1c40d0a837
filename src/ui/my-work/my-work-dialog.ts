import { plain } from '../../text/plain.ts';
import { problemsOf } from '../../text/problem.ts';
import { button, fill, h, setText } from '../dom.ts';
import { setFileFilter } from '../files.ts';
import { openDialog } from '../widgets/dialog.ts';
import { isBackup } from './backup.ts';
import { BackupSection } from './backup-section.ts';
import { DocumentRow, type RowHost } from './document-row.ts';
import type { MyWork } from './my-work.ts';
import { storeDeferredWrites } from './pending-writes.ts';

/** The button for the top bar. It shows a warning for as long as any work is not stored. */
export function myWorkButton(opening: Promise<MyWork>): HTMLElement {
  const element = button('My work', async () => showMyWork(await opening), { 'aria-haspopup': 'dialog' });
  opening.then(({ store }) => {
    const warn = (): void => {
      element.classList.toggle('has-unstored', store.unstored.size > 0);
      element.title = store.unstored.size > 0 ? 'Some work is not stored' : '';
    };
    store.changed.listen(warn);
    warn();
  });
  return element;
}

/** From now on a backup goes to My work, wherever it is picked or dropped. */
export function listenForBackups(opening: Promise<MyWork>): void {
  setFileFilter(async (files) => {
    const areBackups = await Promise.all(files.map(isBackup));
    const backups = files.filter((_, i) => areBackups[i]);
    if (backups.length > 0) await showMyWork(await opening, backups);
    return files.filter((_, i) => !areBackups[i]);
  });
}

/** Shows My work, with the documents of these backups added to it. */
async function showMyWork(myWork: MyWork, backups: readonly File[] = []): Promise<void> {
  document.querySelector<HTMLDialogElement>('dialog.my-work[open]')?.close();
  const list = h('ul', { class: 'work-list', 'aria-label': 'Your work', 'aria-busy': 'true' });
  const failure = h('p', { role: 'alert', class: 'work-unstored' });
  const host: RowHost = {
    myWork,
    close: () => dialog.close(),
    async attempt(title, action) {
      setText(failure, '');
      try {
        await action();
      } catch (error) {
        setText(failure, explain(title, error));
        failure.scrollIntoView({ block: 'nearest' });
      }
    },
  };
  const backup = new BackupSection(host, (files) => showMyWork(myWork, files));
  const dialog = openDialog('My work', backup.element, failure, list);
  dialog.classList.add('my-work');

  await myWork.storeAll();
  await storeDeferredWrites(myWork.store);
  const refusals: string[] = [];
  for (const file of backups)
    await backup.open(file).catch((error) => refusals.push(explain(`${plain(file.name)} was not opened`, error)));
  setText(failure, refusals.join(' '));
  const labels = [...(await myWork.store.labels()), ...myWork.removed.values()];
  labels.sort((a, b) => b.changedAt - a.changedAt);
  const rows = labels.map((label) => new DocumentRow(host, label, labels));
  fill(list, ...rows.map(({ element }) => element));
  list.removeAttribute('aria-busy');
  backup.showSafety(rows.length > 0);

  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      rows.find(({ element }) => element === target)?.showContent();
    }
  });
  for (const { element } of rows) observer.observe(element);
  dialog.addEventListener('close', () => observer.disconnect());
}

function explain(title: string, error: unknown): string {
  return [`${title}.`, ...problemsOf(error).map(({ message }) => message)].join(' ');
}
