import { problemsOf } from '../../text/problem.ts';
import { button, fill, h, setText } from '../dom.ts';
import { openDialog } from '../widgets/dialog.ts';
import { DocumentRow, type RowHost } from './document-row.ts';
import type { MyWork } from './my-work.ts';

const EMPTY =
  'Nothing yet. Whatever you open, paste, draw, write or play is kept here by itself. A link or an example is kept once you change it.';
const KEPT = 'It is kept in this browser, for this address. Download what you cannot do without.';
const BLOCKED = 'This browser blocks storage, so your work lasts only until you close this window.';

/** The button for the top bar. It shows a warning for as long as any work is not stored. */
export function myWorkButton(opening: Promise<MyWork>): HTMLElement {
  const element = button('My work', async () => showDialog(await opening), { 'aria-haspopup': 'dialog' });
  opening.then(({ shelf }) => {
    const warn = (): void => {
      element.classList.toggle('has-unstored', shelf.unstored.size > 0);
      element.title = shelf.unstored.size > 0 ? 'Some work is not stored' : '';
    };
    shelf.changed.listen(warn);
    warn();
  });
  return element;
}

async function showDialog(myWork: MyWork): Promise<void> {
  const list = h('ul', { class: 'work-list', 'aria-label': 'Your work', 'aria-busy': 'true' });
  const failure = h('p', { role: 'alert', class: 'work-unstored' });
  const hint = h('p', { class: 'hint' });
  const dialog = openDialog('My work', failure, list, hint);
  dialog.classList.add('my-work');
  const host: RowHost = {
    myWork,
    close: () => dialog.close(),
    async attempt(title, action) {
      setText(failure, '');
      try {
        await action();
      } catch (error) {
        setText(failure, [`${title}.`, ...problemsOf(error).map(({ message }) => message)].join(' '));
        failure.scrollIntoView({ block: 'nearest' });
      }
    },
  };

  await myWork.storeAll();
  const rows = [...(await myWork.shelf.labels()), ...myWork.removed.values()]
    .sort((a, b) => b.changedAt - a.changedAt)
    .map((label) => new DocumentRow(host, label, myWork.removed.get(label.id)));
  fill(list, ...rows.map(({ element }) => element));
  list.removeAttribute('aria-busy');
  setText(hint, myWork.shelf.isBlocked ? BLOCKED : rows.length === 0 ? EMPTY : KEPT);

  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      rows.find(({ element }) => element === target)?.drawPicture();
    }
  });
  for (const { element } of rows) observer.observe(element);
  dialog.addEventListener('close', () => observer.disconnect());
}
