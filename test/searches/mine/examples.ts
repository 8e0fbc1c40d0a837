import { readFileSync } from 'node:fs';

export const EXAMPLE = readFileSync('src/searches/mine/files/search.ts', 'utf8');

/** The example, changed as its comment says. */
export const WITH_QUEUE = EXAMPLE.replaceAll('Stack', 'Queue');

/** The A* that the manual shows, with the example's helpers. */
export const A_STAR = [
  /```ts pseudocode\n(import[^`]*new Heap[^`]*)```/.exec(readFileSync('docs/my-search.md', 'utf8'))[1],
  EXAMPLE.slice(EXAMPLE.indexOf('// West')),
].join('\n');
