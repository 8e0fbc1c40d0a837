// All of My work as one JSON file. docs/sharing.md describes the format.
import { decodeVerbatim } from '../../text/decode.ts';
import { InputError } from '../../text/problem.ts';
import { readFile } from '../files.ts';
import { listOf, recordOf, textOf, wholeNumberOf } from '../saved/fields.ts';
import { versionedRecordOf } from '../saved/version.ts';
import type { ShelfDocument } from './database.ts';
import { fingerprintOf, newId, type Shelf } from './shelf.ts';

const FORMAT = 'stacked-nemo-backup';
const VERSION = 1;
/** About the longest string that a browser can hold. */
const MAX_BACKUP_BYTES = 500 * 2 ** 20;
const HEAD_BYTES = 200;

/** `unread` names the documents that the browser lists but could not read. */
export async function writeBackup(shelf: Shelf): Promise<{ file: Blob; unread: string[] }> {
  const [lines, unread]: [string[], string[]] = [[], []];
  for (const label of await shelf.labels()) {
    const document = await shelf.get(label.id);
    if (document === undefined) unread.push(label.name);
    else lines.push(`${lines.length > 0 ? ',' : ''}\n${JSON.stringify({ ...document, fingerprint: undefined })}`);
  }
  const parts = [`{"format":"${FORMAT}","version":${VERSION},"documents":[`, ...lines, '\n]}\n'];
  return { file: new Blob(parts, { type: 'application/json' }), unread };
}

/** Goes by how the file begins, since it may have been renamed. */
export async function isBackup(file: Blob): Promise<boolean> {
  const head = await readFile(file.slice(0, HEAD_BYTES), HEAD_BYTES).catch(() => '');
  return decodeVerbatim(head).includes(`"${FORMAT}"`);
}

/** A document's content is checked only when it is opened, as if it came from storage. @throws InputError */
export async function readBackup(file: Blob): Promise<ShelfDocument[]> {
  const text = decodeVerbatim(await readFile(file, MAX_BACKUP_BYTES));
  if (!text.includes(`"${FORMAT}"`)) throw new InputError('It is not a file that “Download everything” wrote.');
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new InputError('It is cut short or damaged.');
  }
  return listOf(versionedRecordOf(saved, 'backup', VERSION).documents, 'list of documents').map(readDocument);
}

function readDocument(saved: unknown, index: number): ShelfDocument {
  const place = `document ${index + 1}`;
  const { id, kind, name, changedAt, usedAt, view, content } = recordOf(saved, place);
  // Another computer's clock may be ahead, and its work would then stay on top of all that is newer.
  const timeOf = (time: unknown): number => Math.min(wholeNumberOf(time, `date of ${place}`), Date.now());
  const work = { kind: textOf(kind, `kind of ${place}`), name: textOf(name, `name of ${place}`), view, content };
  const times = { changedAt: timeOf(changedAt), usedAt: timeOf(usedAt) };
  return { ...work, ...times, id: textOf(id, `id of ${place}`), fingerprint: fingerprintOf(work) };
}

/** Adds the documents that the shelf lacks, and changes none that it has. Returns how many it added. */
export async function addDocuments(shelf: Shelf, documents: readonly ShelfDocument[]): Promise<number> {
  const labels = await shelf.labels();
  const countBefore = labels.length;
  for (const document of documents) {
    const { id, name, fingerprint, changedAt, usedAt } = document;
    // The same content under the same id has only been renamed.
    if (labels.some((label) => label.fingerprint === fingerprint && (label.name === name || label.id === id))) continue;
    const isTaken = labels.some((label) => label.id === id);
    const { label } = await shelf.put({ ...document, id: isTaken ? newId() : id }, changedAt);
    await shelf.relabel(label.id, { usedAt });
    labels.push(label);
  }
  return labels.length - countBefore;
}
