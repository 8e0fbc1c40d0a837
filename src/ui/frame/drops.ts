import { isTextField } from '../dom.ts';
import { receiveFiles } from '../files.ts';
import { type DiskFolder, droppedFolders } from './disk-entries.ts';

interface Receiver {
  files(files: readonly File[], folders: readonly DiskFolder[]): Promise<void>;
  text(text: string): void;
}

/** Passes on what is dropped on the page, or pasted outside any field. */
export function listenForDrops(receiver: Receiver): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn);
  const receive = async (event: Event, data: DataTransfer | null): Promise<void> => {
    if (data === null || event.defaultPrevented) return;
    const [files, text] = [[...data.files], data.getData('text/plain')];
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const isText = text !== '' && (files.length === 0 || event.type === 'paste');
    if (isText ? isTextField(event.target) : files.length === 0) return;
    event.preventDefault();
    const isCovered = document.querySelector('dialog[open]') !== null;
    if (isText) return isCovered ? undefined : receiver.text(text);
    // A folder is among the files too, as one that cannot be read.
    const folders = droppedFolders(data);
    const others = files.filter((file) => !folders.some(({ name }) => name === file.name));
    await receiveFiles(
      others,
      (rest) => !isCovered && rest.length + folders.length > 0 && receiver.files(rest, folders),
    );
  };

  document.addEventListener('dragover', (event) => {
    event.preventDefault();
    highlight(!document.querySelector('dialog[open]'));
  });
  document.addEventListener('dragleave', (event) => event.relatedTarget === null && highlight(false));
  // This runs before any editor sees the drop, since an editor would paste the file's text.
  document.addEventListener(
    'drop',
    (event) => {
      highlight(false);
      receive(event, event.dataTransfer);
    },
    { capture: true },
  );
  document.addEventListener('paste', (event) => receive(event, event.clipboardData));
}
