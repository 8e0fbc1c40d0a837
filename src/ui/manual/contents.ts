// Which pages of docs/ are in the page's manual, and for whom. The developers' pages are left out.
import type { Token } from 'marked';
import { anchorOf, readMarkdown, textOf } from '../widgets/markdown-tokens.ts';

const FILES = import.meta.glob<string>(['../../../docs/*.md', '!**/{architecture,performance,stored-formats}.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The names of the files, without `.md`. */
export const CONTENTS: Readonly<Record<string, readonly string[]>> = {
  'For students': ['page', 'my-code', 'rules', 'my-search', 'sharing', 'robots', 'cs-explorer'],
  'For teachers': ['teachers', 'grading'],
  Reference: ['what-is-tested', 'checking', 'maze-files', 'command'],
};

/** Where the manual opens, by the id of the tab on show. */
export const TOPICS: Readonly<Record<string, string>> = {
  aquarium: 'page',
  lessons: 'page#lessons',
  code: 'my-code',
  race: 'page#race',
  structures: 'page#structures',
  robots: 'robots',
  editor: 'page#the-editor',
  explorer: 'cs-explorer',
  class: 'teachers#3-grade',
  student: 'teachers#3-grade',
};

const HIDDEN_CODE = '*Your teacher has hidden the code that goes here.*';

/**
 * A page's Markdown, without its screenshots. With `hideCode` it also lacks each fenced block that is marked `pseudocode`.
 * Undefined if the manual has no such page.
 */
export function pageText(name: string, hideCode: boolean): string | undefined {
  const text = FILES[`../../../docs/${name}.md`]?.replace(/^!\[.*\)$/gm, '');
  return hideCode ? text?.replace(/^```.*\bpseudocode\n[\s\S]*?^```$/gm, HIDDEN_CODE) : text;
}

export const titleOf = (name: string): string => /^# (.*)/.exec(pageText(name, false) ?? '')?.[1] ?? name;

/** A heading and the text under it. */
export interface Section {
  /** As in `rules#sharks`. */
  readonly address: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

export function sectionsOf(name: string, hideCode: boolean): Section[] {
  const groups: Token[][] = [];
  for (const token of readMarkdown(pageText(name, hideCode) ?? '') ?? []) {
    if (token.type === 'heading') groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups.map((tokens) => {
    const [heading = '', ...texts] = tokens.map(textOf);
    const text = texts.join(' ').replace(/\s+/g, ' ').trim();
    return { address: `${name}#${anchorOf(heading)}`, page: titleOf(name), heading, text };
  });
}
