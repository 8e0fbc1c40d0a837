import { isTextField } from '../dom.ts';
import type { Tab } from './tab.ts';

/** Hands files that are dropped or pasted on the page, and pasted text, to the tab on show. */
export function listenForDrops(activeTab: () => Tab | undefined): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn);
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (data === null || event.defaultPrevented) return;
    const [tab, files, text] = [activeTab(), [...data.files], data.getData('text/plain')];
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const isText = text !== '' && (files.length === 0 || event.type === 'paste');
    if (isText ? isTextField(event.target) : files.length === 0) return;
    event.preventDefault();
    if (document.querySelector('dialog[open]')) return;
    if (isText) tab?.paste?.(text);
    else tab?.openFiles?.(files);
  };

  document.addEventListener('dragover', (event) => {
    event.preventDefault();
    highlight(activeTab()?.openFiles !== undefined && !document.querySelector('dialog[open]'));
  });
  document.addEventListener('dragleave', (event) => event.relatedTarget === null && highlight(false));
  document.addEventListener('drop', (event) => {
    highlight(false);
    receive(event, event.dataTransfer);
  });
  document.addEventListener('paste', (event) => receive(event, event.clipboardData));
}
