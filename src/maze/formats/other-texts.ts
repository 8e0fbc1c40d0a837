import { type Line, sampleOf } from './lines.ts';

/** What a text may be in place of a maze, and the mark that most of its lines then have. */
const KINDS: readonly (readonly [name: string, mark: RegExp, share: number])[] = [
  [
    'it is a trace of Nemo’s moves, which you can check against a maze',
    /^\W*\d+\W+\d+\W+(LOOK|BACKTRACK|STUCK|FREEDOM)/i,
    0.5,
  ],
  ['it is a table of each cell’s walls', /^\W*\d+\W+\d+(\W+([01]|true|false)){4}\W*$/i, 0.8],
  [
    'it is source code with no grid in it',
    /^\s*(#include|import |def |class |return\b|(int|void|const|let|for|if) .*[({;:])|[a-z]{2}\w*\(.*\)[\s;:{]*$|^\s*\w+ = /,
    0.25,
  ],
  ['it is JSON with no grid in it', /^\s*[[{]?\s*"\w+"\s*:/, 0.25],
  ['it is ordinary text', /\p{Ll}{3}[.,]? \p{Ll}*[aeiouy]/u, 0.75],
];

/** For a text that could not be read as a maze: what it is, as the reason for refusing it, if that is plain. */
export function nameOtherText(lines: readonly Line[]): string | undefined {
  const sample = sampleOf(lines);
  const fits = KINDS.find(([, mark, share]) => sample.filter((text) => mark.test(text)).length > share * sample.length);
  return fits?.[0];
}
