import { isSearch } from '../exercises/nemo/rules.ts';
import type { Part } from '../exercises/report.ts';
import { isScriptName, type SourceFile } from '../languages/source.ts';
import { fileNamed } from './project.ts';

/** Help with one of the example's two bugs. */
export interface Hint {
  readonly title: string;
  readonly text: string;
  /** The fix is to write `right` in the place of `wrong`. */
  readonly file: string;
  readonly wrong: string;
  readonly right: string;
}

const QUEUE = 'Bug 1 of 2 is in the queue';
const PLAYER = {
  title: 'The queue works now. Bug 2 of 2 is in the fish',
  text: 'A tile can lead to four other tiles. How many of them does the loop at the end of update() add to plans?',
};

const CPP: readonly Hint[] = [
  {
    title: QUEUE,
    text: 'dequeue() deletes the oldest node, but newest->next still points to it. Where should that link point instead?',
    file: 'queue.h',
    wrong: 'delete oldest;',
    right: 'else newest->next = oldest->next; delete oldest;',
  },
  { ...PLAYER, file: 'player.cpp', wrong: 'i < tiles.size() && i < 2', right: 'i < tiles.size()' },
];

const SCRIPT: readonly Hint[] = [
  {
    title: QUEUE,
    text: 'dequeue() should remove only the oldest node, but it links the newest node to itself, which loses all the others. Where should that link point instead?',
    file: 'queue.ts',
    wrong: 'this.newest.next = this.newest;',
    right: 'this.newest.next = oldest.next;',
  },
  { ...PLAYER, file: 'player.ts', wrong: 'i < tiles.length && i < 2', right: 'i < tiles.length' },
];

/** For the part of the example that fails first. */
export function hintFor(files: readonly SourceFile[], part: Part): Hint {
  const hints = files.some(({ name }) => isScriptName(name)) ? SCRIPT : CPP;
  return hints[Number(isSearch(part))] as Hint;
}

/** The line that the hint is about, from 1. Undefined once that has been changed. */
export function lineOf({ file, wrong }: Hint, files: readonly SourceFile[]): number | undefined {
  const lines = fileNamed(files, file)?.text.split('\n') ?? [];
  return lines.findIndex((line) => line.includes(wrong)) + 1 || undefined;
}
