import { type Attributes, button, type Child, h } from '../dom.ts';
import { icon } from './icons.ts';

/** Shows a modal dialog, which leaves the page when it is closed. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = button(icon('close'), () => dialog.close(), { class: 'quiet', 'aria-label': 'Close' });
  const dialog = h(
    'dialog',
    { 'aria-label': title },
    h('div', { class: 'dialog-head' }, h('h2', {}, title), close),
    h('div', { class: 'dialog-body' }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  // Only the backdrop is the dialog itself: its children cover the rest.
  dialog.addEventListener('pointerdown', (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A button that closes its dialog, and then acts. */
export function closingButton(text: string, act: () => void, attributes: Attributes): HTMLButtonElement {
  const closeAndAct = (): void => {
    element.closest('dialog')?.close();
    act();
  };
  const element = button(text, closeAndAct, attributes);
  return element;
}
