// This entry has no worker or WebAssembly of its own, and unpacks with the platform's DecompressionStream.
import {
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError, tooLarge } from '../text/problem.ts';
import { type LazyFile, placeholder } from './lazy-file.ts';

/** Room for a class whose zips hold their build output. */
const MAX_ZIP_BYTES = 2000 * 2 ** 20;
/** No name is refused, since nothing is unpacked to a disk. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;
const REASONS: Readonly<Record<string, string>> = {
  [ERR_ENCRYPTED]: 'It needs a password. Make the zip again without one.',
  [ERR_UNSUPPORTED_COMPRESSION]: 'It is compressed in an unusual way. Make the zip again with the standard settings.',
};

/**
 * The files in a zip, with paths that start with `folder`. Nothing is unpacked until it is read.
 * @throws InputError if it is no zip, or is too large.
 */
export async function openZip(zip: LazyFile, folder: string): Promise<LazyFile[]> {
  if (zip.size > MAX_ZIP_BYTES) throw tooLarge('zip', MAX_ZIP_BYTES);
  const entries = await new ZipReader(new Uint8ArrayReader(await zip.read()), OPTIONS).getEntries().catch(() => {
    throw new InputError('It is not a zip, or it is damaged or incomplete.');
  });
  return entries.map((entry) => {
    // Some tools write `\`, or start with `./`.
    const path = folder + entry.filename.replaceAll('\\', '/').replace(/(?<=^|\/)\.{0,2}\//g, '');
    if (entry.directory) return placeholder(path.replace(/[^/]$/, '$&/'));
    if (entry.symlink) return placeholder(path, 'It is a link.');
    return { path, size: entry.uncompressedSize, read: () => unpack(entry) };
  });
}

/** Stops as soon as there is more than the zip said there would be, so a limit on that size holds. */
function unpack(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData(new Uint8ArrayWriter()).catch((error: Error) => {
    throw new InputError(REASONS[error.message] ?? 'It could not be unzipped, because the zip is damaged.');
  });
}
