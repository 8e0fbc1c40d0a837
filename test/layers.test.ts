import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder of src/ imports only from the rows before its own. */
const LAYERS = [
  ['collections', 'text', 'kit'],
  ['grid', 'timeline'],
  ['languages'],
  ['diagram', 'files'],
  ['maze', 'robots', 'dungeon', 'playground'],
  ['replay'],
  ['searches'],
  ['aquarium'],
  ['exercises', 'lessons'],
  ['grading', 'testing', 'stage'],
  ['projects'],
  ['ui', 'cli'],
];

const FILES = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, text: readFileSync(`src/${file}`, 'utf8') }));

const IMPORTS = FILES.flatMap(({ file, text }) =>
  Array.from(text.matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm), ([, name]) => ({
    file,
    target: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
    isOurs: name.startsWith('.'),
  })),
);

const topOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((row) => row.includes(topOf(file)));
const inFolders = IMPORTS.filter(({ file }) => file.includes('/'));

test('every folder has a layer, and imports only from the layers below it', () => {
  const crossing = inFolders.filter(({ file, target, isOurs }) => isOurs && topOf(target) !== topOf(file));
  expect(inFolders.filter(({ file }) => layerOf(file) < 0)).toEqual([]);
  expect(crossing.filter(({ file, target }) => layerOf(target) >= layerOf(file))).toEqual([]);
});

test('no folders import each other in a circle, at any depth', () => {
  let edges = IMPORTS.filter(({ isOurs }) => isOurs)
    .map(({ file, target }) => [posix.dirname(file), posix.dirname(target)])
    .filter(([from, to]) => from !== to);
  // What is left after peeling off the folders that import nothing, or that nothing imports, goes round.
  for (let before = 0; before !== edges.length; ) {
    const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    before = edges.length;
    edges = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  expect([...new Set(edges.map((edge) => edge.join(' → ')))]).toEqual([]);
});

test.each([
  ['stage', 'pixi'],
  ['cli', 'node:'],
])('only %s/ imports %s', (folder, prefix) => {
  const importers = inFolders.filter(({ target }) => target.startsWith(prefix)).map(({ file }) => topOf(file));
  expect([...new Set(importers)]).toEqual([folder]);
});
