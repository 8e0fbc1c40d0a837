import { countOf, plain, someOf } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { button, h, setText } from '../dom.ts';
import { download, filesPicker } from '../files.ts';
import { addDocuments, readBackup, writeBackup } from './backup.ts';
import type { RowHost } from './document-row.ts';
import { newId } from './document-store.ts';

const KEPT =
  'Your work is saved only in this browser, for this web address. Download anything that you cannot afford to lose.';
const NOT_PROMISED = 'This browser may delete your saved work without asking. Download everything to have a backup.';
const BLOCKED = 'This browser blocks storage, so your work lasts only until you close this window.';
const EMPTY =
  'Nothing yet. Whatever you open, paste, draw, write or play is saved here automatically. A link or an example is saved once you change it.';

/** The top of My work. It says how safe the work is, and downloads and opens backups. */
export class BackupSection {
  private readonly safety = h('p');
  private readonly outcome = h('p', { class: 'work-outcome', 'aria-live': 'polite' });
  private readonly save = button('Download everything', () =>
    this.host.attempt('Not everything was downloaded', () => this.download()),
  );
  readonly element: HTMLElement;

  constructor(
    private readonly host: RowHost,
    onPick: (files: File[]) => void,
  ) {
    const actions = h('div', { class: 'row' }, this.save, filesPicker('Open a backup', onPick));
    this.element = h('div', { class: 'row work-backup' }, this.safety, actions, this.outcome);
  }

  showSafety(hasWork: boolean): void {
    const { store, persistence } = this.host.myWork;
    const show = (text: string, isWarning: boolean): void => {
      setText(this.safety, text);
      this.safety.className = isWarning ? '' : 'hint';
      this.save.classList.toggle('primary', isWarning);
    };
    this.save.disabled = !hasWork;
    if (store.isBlocked) show(BLOCKED, true);
    else if (!hasWork) show(EMPTY, false);
    else {
      // Firefox answers only once the user has.
      show(NOT_PROMISED, true);
      persistence.request().then((isGranted) => isGranted && show(KEPT, false));
    }
  }

  /** @throws InputError, having added nothing, if the file cannot be read. */
  async open(file: File): Promise<void> {
    const { store, removed } = this.host.myWork;
    const documents = await readBackup(file);
    // What was deleted in this window keeps its id, for Undo, unless this brings it back.
    for (const { id, fingerprint } of documents) if (removed.get(id)?.fingerprint === fingerprint) removed.delete(id);
    const added = await addDocuments(
      store,
      documents.map((each) => (removed.has(each.id) ? { ...each, id: newId() } : each)),
    );
    const count = added === 0 ? 'nothing' : countOf(added, 'piece of work', 'pieces of work');
    const rest = added < documents.length ? ` You already had ${added === 0 ? 'all of it' : 'the rest'}.` : '';
    this.outcome.append(`Added ${count} from ${plain(file.name)}.${rest} `);
  }

  private async download(): Promise<void> {
    const { file, unread } = await writeBackup(this.host.myWork.store);
    // Swedish writes a date as in 2030-01-31, which sorts well.
    download(`stacked-nemo-backup-${new Date().toLocaleDateString('sv')}.json`, file);
    if (unread.length > 0) throw new InputError(`The browser could not read ${plain(someOf(unread))}.`);
  }
}
