import { expect, test } from 'vitest';
import { anchorOf, isWebAddress, readMarkdown, textOf } from '../../src/ui/widgets/markdown-tokens.ts';

test.each([
  ['too long', 'word\n\n'.repeat(20_000)],
  ['one endless line', '*a '.repeat(2_000)],
  ['thousands of marks that are never closed', `${'*a '.repeat(20)}\n`.repeat(1_000)],
  ['deep quotes', `${'> '.repeat(1_400)}a`],
  ['deep lists', `${'- '.repeat(40)}a`],
  ['a table of millions of missing cells', `${'|a'.repeat(1_400)}\n${'|-'.repeat(1_400)}\n${'a\n'.repeat(40_000)}`],
])('a text is not read as Markdown if it is %s', (_, text) => {
  expect(readMarkdown(text)).toBeUndefined();
});

test('a reader sees no formatting, and HTML as it was written', () => {
  const [paragraph] = readMarkdown('**a** [b](c) `&lt;` &lt; \\* <b>d</b> &constructor;');
  expect(textOf(paragraph)).toBe('a b &lt; < * <b>d</b> &constructor;');
});

test('only links to the web and to mail are live', () => {
  const live = ['https://a.example', 'HTTP://a.example', 'mailto:a@a.example'];
  const others = ['javascript:alert(1)//https://', 'data:text/html,a', 'file:///a', '//a.example', 'a.html'];
  expect([...live, ...others].filter(isWebAddress)).toEqual(live);
});

test('headings have the anchors that GitHub gives them', () => {
  expect(['1. Hand out', 'Nemo’s rules', 'C and C++'].map(anchorOf)).toEqual(['1-hand-out', 'nemos-rules', 'c-and-c']);
});
