import { strToU8, type ZipOptions, zipSync } from 'fflate';
import { tooLarge } from '../text/problem.ts';
import { type Attributes, h } from './dom.ts';
import { trackOpening } from './openings.ts';

/** Only these count as extensions. Any other dot is part of the name, as in `Lesson 3.1`. */
const EXTENSION = /\.(txt|csv|tsv|map|maze|png|json|js|py|java|cpp|zip|p|k|kli|karel|w|wld|kwld|klm)$/i;

/** Gives the files that it leaves for others. */
type FileFilter = (files: readonly File[]) => Promise<File[]>;

let filter: FileFilter = async (files) => [...files];

/** Lets the page take some files for itself, wherever they are picked or dropped. */
export function setFileFilter(takeSome: FileFilter): void {
  filter = takeSome;
}

/** Hands `take` the files that the page does not take for itself. */
export async function receiveFiles<T>(files: readonly File[], take: (files: File[]) => T): Promise<Awaited<T>> {
  return await trackOpening(filter(files).then(take));
}

/** A real file input that looks like a button. */
export function filePicker(name: string, onPick: (file: File) => void): HTMLLabelElement {
  return picker(name, {}, ([file]) => onPick(file as File));
}

/** The same for several files, or for all that are in a folder. */
export function filesPicker(name: string, onPick: (files: File[]) => void, takesFolder = false): HTMLLabelElement {
  return picker(name, { multiple: true, webkitdirectory: takesFolder }, onPick);
}

function picker(name: string, attributes: Attributes, onPick: (files: File[]) => void): HTMLLabelElement {
  const input = h('input', { type: 'file', 'aria-label': name, ...attributes });
  input.addEventListener('change', () => {
    const picked = [...(input.files ?? [])];
    // Cleared, or picking the same file again after an edit would do nothing.
    input.value = '';
    const take = (files: File[]): unknown => files.length > 0 && onPick(files);
    if (attributes.webkitdirectory) take(picked);
    else void receiveFiles(picked, take);
  });
  return h('label', { class: 'button file-picker' }, name, input);
}

/** @throws InputError, without reading any of it, if the file is too large. */
export async function readFile(file: Blob, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw tooLarge('file', maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, '');
}

/** The name without its extension, and with hyphens for whatever a file system might refuse. It may be empty. */
export function safeStemOf(name: string): string {
  const words = withoutExtension(name).match(/[\p{L}\p{M}\p{N}_]+(\.[\p{L}\p{M}\p{N}_]+)*/gu) ?? [];
  return words.join('-');
}

export function download(name: string, content: Blob | string): void {
  const url = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content);
  h('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function toZip(
  files: Iterable<readonly [path: string, content: string | Uint8Array]>,
  options?: ZipOptions,
): Blob {
  const entries = Array.from(files, ([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return new Blob([zipSync(Object.fromEntries(entries), options) as Uint8Array<ArrayBuffer>], {
    type: 'application/zip',
  });
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) =>
      file ? resolve(file) : reject(new Error('The browser would not make a picture of this size.')),
    ),
  );
}
