import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorOf, childrenOf, isWebAddress, readMarkdown, textOf } from '../../src/ui/widgets/markdown-tokens.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocksOf = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);

const tokensIn = (tokens) => tokens.flatMap((token) => [token, ...tokensIn(childrenOf(token))]);
const tokensOf = (page) => tokensIn(readMarkdown(readFileSync(page, 'utf8')));
const anchorsOf = (page) =>
  tokensOf(page).flatMap((token) => (token.type === 'heading' ? anchorOf(textOf(token)) : []));

test.each(PAGES)('the links of %s lead to files and headings that exist', (page) => {
  const leadsSomewhere = (address) => {
    const [file, anchor] = address.split('#');
    const path = file ? join(dirname(page), file) : page;
    return existsSync(path) && (anchor === undefined || anchorsOf(path).includes(anchor));
  };
  const addresses = tokensOf(page).flatMap(({ href }) => href ?? []);
  expect(addresses.filter((address) => !isWebAddress(address) && !leadsSomewhere(address))).toEqual([]);
});

test.each(blocksOf('docs/command.md', 'js').map((code, i) => [i + 1, code]))(
  'library snippet %i prints what its comments say',
  (_, code) => {
    const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
      encoding: 'utf8',
      env: { NO_COLOR: '1' },
    });
    expect(printed.trimEnd().split('\n')).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line));
  },
);
