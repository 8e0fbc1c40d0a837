import type { DBSchema, IDBPDatabase } from 'idb';
import type { DocumentData } from '../documents/document.ts';
import { tryToOpen } from '../documents/indexed-db.ts';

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

export function openDatabase(): Promise<Database | undefined> {
  return tryToOpen<Schema>('stacked-nemo', (database) => {
    database.createObjectStore('labels', { keyPath: 'id' }).createIndex('fingerprint', 'fingerprint');
    database.createObjectStore('contents');
  });
}
