import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { DocumentData } from '../documents/document.ts';

/** All of a document but its content, which may be large. */
export interface Label extends Omit<DocumentData, 'content'> {
  readonly id: string;
  readonly kind: string;
  /** A checksum of the content. */
  readonly fingerprint: string;
  /** When the content last changed, and when it was last open, in milliseconds since 1970. */
  readonly changedAt: number;
  readonly usedAt: number;
}

export interface StoredDocument extends Label, DocumentData {}

export interface Schema extends DBSchema {
  labels: { key: string; value: Label; indexes: { fingerprint: string } };
  contents: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;
/** Some browsers never answer if they have no storage. */
const TIMEOUT_MS = 10_000;

/** Undefined if the browser refuses. */
export async function openDatabase(): Promise<Database | undefined> {
  try {
    const opening = openDB<Schema>('stacked-nemo', VERSION, {
      upgrade(database) {
        database.createObjectStore('labels', { keyPath: 'id' }).createIndex('fingerprint', 'fingerprint');
        database.createObjectStore('contents');
      },
      // A later release, in another window, must be able to upgrade it.
      blocking: () => opening.then((database) => database.close()),
    });
    return await Promise.race([opening, new Promise<undefined>((giveUp) => setTimeout(giveUp, TIMEOUT_MS))]);
  } catch {
    return undefined;
  }
}
