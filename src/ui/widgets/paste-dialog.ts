import { problemsOf } from '../../text/problem.ts';
import { button, fill, h } from '../dom.ts';
import { openDialog } from './dialog.ts';
import { problemList } from './problem-list.ts';

export interface PasteRequest {
  readonly title: string;
  /** The text field's accessible name. */
  readonly field: string;
  readonly hint: string;
  /** If it throws, the dialog shows the problems and keeps the text. */
  open(text: string): Promise<void> | void;
}

/** For phones, and for anyone who does not know that Ctrl+V works anywhere. */
export function openPasteDialog({ title, field: name, hint, open }: PasteRequest): void {
  const field = h('textarea', { rows: 12, wrap: 'off', spellcheck: 'false', 'aria-label': name, autofocus: true });
  const errors = h('div', { role: 'alert' });
  const submit = async (): Promise<void> => {
    try {
      await open(field.value);
      dialog.close();
    } catch (error) {
      fill(errors, problemList(problemsOf(error)));
    }
  };
  const buttons = h('div', { class: 'row' }, button('Open', submit, { class: 'primary' }));
  const dialog = openDialog(title, h('p', { class: 'hint' }, hint), field, errors, buttons);
}
