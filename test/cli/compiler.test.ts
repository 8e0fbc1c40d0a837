import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { headerStoreIn } from '../../src/cli/compiler.ts';

const HEADER = Buffer.alloc(100_000, 'a precompiled header');

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'nemo-cache-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a header is kept under its key alone, also when several write it at once', async () => {
  const store = headerStoreIn(() => folder);
  await Promise.all([1, 2, 3].map(() => store.write('key', HEADER)));
  expect(HEADER.equals(await store.read('key'))).toBe(true);
  expect(await store.read('other flags')).toBeUndefined();
  expect(readdirSync(folder)).toHaveLength(1);
});

test('a damaged header is not given out', async () => {
  const store = headerStoreIn(() => folder);
  await store.write('key', HEADER);
  truncateSync(join(folder, readdirSync(folder)[0]), 50_000);
  expect(await store.read('key')).toBeUndefined();
});

test('a folder that cannot be made is no error', async () => {
  writeFileSync(join(folder, 'file'), '');
  const store = headerStoreIn(() => join(folder, 'file', 'cache'));
  await store.write('key', HEADER);
  expect(await store.read('key')).toBeUndefined();
});
