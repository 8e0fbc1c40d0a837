import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addDocuments, isBackup, readBackup } from '../../../src/ui/my-work/backup.ts';
import { DocumentStore } from '../../../src/ui/my-work/document-store.ts';

const RELEASED = readFileSync('test/browser/stored-formats/backup-1.json', 'utf8');
const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test('a backup whose keys were reordered is recognized, and adds nothing twice', async () => {
  const [original, reordered] = [RELEASED, JSON.stringify(JSON.parse(RELEASED), reverseKeys, 2)].map(
    (text) => new Blob([text]),
  );
  expect(await Promise.all([original, reordered, new Blob(['{}'])].map(isBackup))).toEqual([true, true, false]);
  const store = new DocumentStore(undefined);
  expect(await addDocuments(store, await readBackup(original))).toBe(1);
  expect(await addDocuments(store, await readBackup(reordered))).toBe(0);
});
