import { plain } from '../../text/plain.ts';
import { orInputError } from '../../text/problem.ts';
import { parse } from '../documents/schema.ts';
import { button, fill, h, setText } from '../dom.ts';
import type { Label, StoredDocument } from './database.ts';
import type { MyWork } from './my-work.ts';
import { drawThumbnail } from './thumbnail.ts';

const LONGEST_NAME = 80;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export interface RowHost {
  readonly myWork: MyWork;
  /** Runs an action, and says so if it fails. */
  attempt(failure: string, action: () => Promise<void>): Promise<void>;
  close(): void;
}

/** One document in the list, with all that can be done to it. Once deleted, it stays in its place to offer Undo. */
export class DocumentRow {
  readonly element = h('li', { class: 'work-row' });
  private readonly picture = h('div', { class: 'work-picture' });
  private readonly summary = h('span');

  /** `all` are the labels of the whole list, the newest first. */
  constructor(
    private readonly host: RowHost,
    private label: Label,
    private readonly all: readonly Label[],
  ) {
    const deleted = host.myWork.removed.get(label.id);
    if (deleted) this.showDeleted(deleted);
    else this.show();
  }

  /** Content may be large, so it is read only for a row that comes into view. */
  async showContent(): Promise<void> {
    const { myWork } = this.host;
    const [document, kind] = [await myWork.store.get(this.label.id), myWork.kindOf(this.label)];
    if (!document || !kind) return;
    // A damaged document has no picture and no summary.
    orInputError(() => {
      const parsed = parse(kind.schema, document);
      fill(this.picture, drawThumbnail(kind.thumbnail(parsed)));
      setText(this.summary, kind.summary ? ` · ${kind.summary(parsed)}` : '');
    });
  }

  private get name(): string {
    return plain(this.label.name);
  }

  private show(focusOn?: string): void {
    const { host, label, name } = this;
    const { myWork } = host;
    const version = versionOf(label, this.all);
    const facts = [myWork.kindOf(label)?.label ?? 'From a newer version', version, WHEN.format(label.changedAt)];
    const action = (verb: string, failure: string, run: () => Promise<void>): HTMLButtonElement =>
      button(verb, () => host.attempt(`${name} was not ${failure}`, run), {
        'aria-label': `${verb} ${name}`,
        'aria-description': version,
      });
    const remark = h('p', { class: 'hint', 'aria-live': 'polite' });
    const actions = [
      action('Open', 'opened', () => myWork.show(label).then(host.close)),
      action('Rename', 'renamed', async () => this.askForName()),
      action('Download', 'downloaded', () => myWork.download(label, (text) => setText(remark, text))),
      action('Delete', 'deleted', async () => this.showDeleted(await myWork.remove(label), true)),
    ];
    const about = h(
      'div',
      { class: 'work-about' },
      h('h3', {}, name),
      h(
        'p',
        { class: 'hint' },
        facts.filter(Boolean).join(' · '),
        this.summary,
        myWork.isShown(label) && ' · open here',
      ),
      myWork.store.unstored.has(label.id) && h('p', { class: 'work-unstored' }, 'Not stored. Download it to keep it.'),
      remark,
    );
    fill(this.element, this.picture, about, h('div', { class: 'work-actions' }, ...actions));
    actions.find(({ textContent }) => textContent === focusOn)?.focus();
  }

  private askForName(): void {
    const field = h('input', { type: 'text', 'aria-label': 'Name', maxlength: LONGEST_NAME, value: this.label.name });
    const cancel = (): void => this.show('Rename');
    const save = h('button', { class: 'primary' }, 'Save');
    const form = h('form', { class: 'work-rename' }, field, save, button('Cancel', cancel));
    form.addEventListener('submit', async (event) => {
      event.preventDefault();
      this.label = { ...this.label, name: field.value.trim() || this.label.name };
      await this.host.myWork.rename(this.label, this.label.name);
      this.show('Rename');
    });
    form.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      // Otherwise Escape would close the dialog too.
      event.preventDefault();
      cancel();
    });
    fill(this.element, this.picture, form);
    field.select();
  }

  private showDeleted(document: StoredDocument, takesFocus = false): void {
    const undo = async (): Promise<void> => {
      this.label = await this.host.myWork.undoRemove(document);
      this.show('Open');
      await this.showContent();
    };
    const control = button('Undo', () => this.host.attempt(`${this.name} was not restored`, undo), {
      'aria-label': `Undo deleting ${this.name}`,
    });
    // Undo is not where Delete was, so that a double click does not take the delete back.
    fill(this.element, h('p', { class: 'work-deleted' }, control, h('span', {}, `Deleted ${this.name}`)));
    if (takesFocus) control.focus();
  }
}

/** As in `version 2 of 3`, counted from the oldest. Undefined if no other document of its kind has its name. */
function versionOf({ id, kind, name }: Label, all: readonly Label[]): string | undefined {
  const versions = all.filter((other) => other.kind === kind && other.name === name);
  const index = versions.findIndex((other) => other.id === id);
  return versions.length > 1 && index >= 0 ? `version ${versions.length - index} of ${versions.length}` : undefined;
}
