import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONTENTS, pageText, sectionsOf, TOPICS } from '../../src/ui/manual/contents.ts';
import { search } from '../../src/ui/manual/search.ts';

const NAMES = Object.values(CONTENTS).flat();
const SECTIONS = NAMES.flatMap((name) => sectionsOf(name, false));

test('the contents list every page of docs/ but the developers’', () => {
  const files = readdirSync('docs').flatMap((file) => /(.*)\.md$/.exec(file)?.[1] ?? []);
  expect([...NAMES, 'architecture', 'performance', 'stored-formats'].sort()).toEqual(files.sort());
  expect(pageText('architecture', false)).toBeUndefined();
  expect(NAMES.filter((name) => sectionsOf(name, false).length === 0)).toEqual([]);
});

test('each tab opens on a page or a heading that exists', () => {
  const places = [...NAMES, ...SECTIONS.map(({ address }) => address)];
  expect(Object.values(TOPICS).filter((topic) => !places.includes(topic))).toEqual([]);
});

test('hidden pseudocode is neither shown nor found', () => {
  const found = (hideCode) => search(sectionsOf('my-search', hideCode), 'brain.pop()').length;
  expect([found(false), found(true)]).toEqual([1, 0]);
  expect(pageText('my-search', true)).not.toContain('brain.pop()');
});

test('a search wants every word, in any case, and puts a heading first', () => {
  const section = (heading, text) => ({ address: '', page: '', heading, text });
  const sections = [section('Rules', 'A shark bites.'), section('Sharks', 'One bites.'), section('Kelp', 'No shark.')];
  expect(search(sections, 'BITES shark').map(({ section, excerpt }) => [section.heading, ...excerpt])).toEqual([
    ['Sharks', 'One ', 'bites', '.'],
    ['Rules', 'A shark ', 'bites', '.'],
  ]);
  expect(search(sections, ' ')).toEqual([]);
});
