// All of My work as one JSON file. docs/stored-formats.md describes the format.
import * as v from 'valibot';
import { decodeVerbatim } from '../../text/decode.ts';
import { InputError } from '../../text/problem.ts';
import { isSameJson } from '../documents/same-json.ts';
import { parse, versionUpTo, WHOLE_NUMBER } from '../documents/schema.ts';
import { readFile } from '../files.ts';
import type { StoredDocument } from './database.ts';
import { type DocumentStore, fingerprintOf, newId } from './document-store.ts';

const FORMAT = 'stacked-nemo-backup';
const VERSION = 1;
/** About the longest string that a browser can hold. */
const MAX_BACKUP_BYTES = 500 * 2 ** 20;
const END_BYTES = 200;

// Another computer's clock may be ahead, and its work would then stay on top of all that is newer.
const TIME = v.pipe(
  WHOLE_NUMBER,
  v.transform((time) => Math.min(time, Date.now())),
);
const DOCUMENT = v.object({
  kind: v.string(),
  name: v.string(),
  view: v.optional(v.unknown(), null),
  content: v.optional(v.unknown(), null),
  changedAt: TIME,
  usedAt: TIME,
  id: v.string(),
});
const BACKUP = v.object({ version: versionUpTo(VERSION), documents: v.array(DOCUMENT) });

/** `unread` names the documents that the browser lists but could not read. */
export async function writeBackup(store: DocumentStore): Promise<{ file: Blob; unread: string[] }> {
  const [lines, unread]: [string[], string[]] = [[], []];
  for (const label of await store.labels()) {
    const document = await store.get(label.id);
    if (document === undefined) unread.push(label.name);
    else lines.push(`${lines.length > 0 ? ',' : ''}\n${JSON.stringify({ ...document, fingerprint: undefined })}`);
  }
  const parts = [`{"format":"${FORMAT}","version":${VERSION},"documents":[`, ...lines, '\n]}\n'];
  return { file: new Blob(parts, { type: 'application/json' }), unread };
}

/** The file may have been renamed, and its keys reordered. Only `documents` is long, so `format` is near one end. */
export async function isBackup(file: Blob): Promise<boolean> {
  const ends = new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]);
  return decodeVerbatim(await readFile(ends, 2 * END_BYTES).catch(() => '')).includes(`"${FORMAT}"`);
}

/** A document's content is checked only when it is opened, as if it came from storage. @throws InputError */
export async function readBackup(file: Blob): Promise<StoredDocument[]> {
  const text = decodeVerbatim(await readFile(file, MAX_BACKUP_BYTES));
  if (!text.includes(`"${FORMAT}"`)) throw new InputError('It is not a backup from “Download everything”.');
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new InputError('It is incomplete or damaged.');
  }
  return parse(BACKUP, saved).documents.map((document) => ({ ...document, fingerprint: fingerprintOf(document) }));
}

/** Adds the documents that the store lacks, and changes none that it has. Returns how many it added. */
export async function addDocuments(store: DocumentStore, documents: readonly StoredDocument[]): Promise<number> {
  const labels = await store.labels();
  const countBefore = labels.length;
  for (const document of documents) {
    const { id, name, fingerprint, changedAt, usedAt } = document;
    if (labels.some((label) => label.fingerprint === fingerprint && label.name === name)) continue;
    const isTaken = labels.some((label) => label.id === id);
    // It may have been renamed, or have its keys in another order, which changes its fingerprint.
    if (isTaken && isSameJson((await store.get(id))?.content, document.content)) continue;
    const { label } = await store.put({ ...document, id: isTaken ? newId() : id }, changedAt);
    await store.relabel(label.id, { usedAt });
    labels.push(label);
  }
  return labels.length - countBefore;
}
