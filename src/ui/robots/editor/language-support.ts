import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { Language } from '../../../robots/languages.ts';
import { plainDashes } from '../../../robots/typography.ts';

const STYLE = HighlightStyle.define([
  { tag: tags.keyword, class: 'token-keyword' },
  { tag: tags.operator, class: 'token-command' },
  { tag: tags.atom, class: 'token-test' },
  { tag: [tags.number, tags.string], class: 'token-value' },
  { tag: tags.comment, class: 'token-comment' },
]);

/** The name after a word that defines one, and the name before an assignment's sign. */
const DEFINITION = /\b(?:def|define|define-new-instruction)[ \t]+([\p{L}\d_-]+)|^[ \t]*([\p{L}\d_]+)[ \t]*=/gimu;
/** The user's own names are looked for this many characters either side of the cursor. */
const NAMES_WITHIN = 20_000;

/** Highlighting and completion, both from the language's own lists of words. */
export function languageSupport(language: Language): Extension {
  const { keywords, commands, tests, lineComment, blockComments, ignoresCase } = language;
  const keyOf = (word: string): string => plainDashes(ignoresCase ? word.toLowerCase() : word);
  const groups = [
    [keywords, 'keyword', 'keyword'],
    [commands, 'operator', 'command'],
    [tests, 'atom', 'test'],
  ] as const;
  const tokens = new Map(groups.flatMap(([words, token]) => words.map((word) => [keyOf(word), token] as const)));
  const options = groups.flatMap(([words, , detail]) => words.map((label) => ({ label, detail })));
  const letter = tests.some((test) => test.includes('-')) ? '[\\p{L}\\d_\\p{Pd}]' : '[\\p{L}\\d_]';
  const word = new RegExp(`^${letter}+`, 'u');

  /** `closer` ends the comment that the stream is in. */
  function token(stream: StringStream, state: { closer?: string }): string | null {
    state.closer ??= blockComments.find(([opener]) => stream.match(opener))?.[1];
    if (state.closer !== undefined) {
      if (stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = undefined;
      else stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(lineComment)) {
      stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^("[^"]*"|["“”„][^"“”]*["“”]?)/)) return 'string';
    if (stream.match(word))
      return /^\d+$/.test(stream.current()) ? 'number' : (tokens.get(keyOf(stream.current())) ?? null);
    stream.next();
    return null;
  }

  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const line = state.doc.lineAt(pos);
    const before = state.sliceDoc(Math.max(line.from, pos - 200), pos);
    const typed = new RegExp(`${letter}*$`, 'u').exec(before)?.[0] ?? '';
    const isInProse = [lineComment, '"', ...blockComments.map(([opener]) => opener)].some((mark) =>
      before.includes(mark),
    );
    // With a whole word typed, Enter must start a new line and not pick a longer word.
    const names = namesIn(state.sliceDoc(Math.max(0, pos - NAMES_WITHIN), pos + NAMES_WITHIN));
    const all: Completion[] = [...options, ...names.map((label) => ({ label, detail: 'yours' }))];
    const isWhole = all.some(({ label }) => keyOf(label) === keyOf(typed));
    if (!explicit && (typed.length < 2 || isInProse || isWhole)) return null;
    return { from: pos - typed.length, options: all };
  }

  return [
    StreamLanguage.define({ token, startState: () => ({}) }),
    syntaxHighlighting(STYLE),
    autocompletion({ override: [complete], icons: false }),
  ];
}

function namesIn(source: string): string[] {
  return [
    ...new Set(Array.from(source.matchAll(DEFINITION), ([, defined, assigned]) => (defined ?? assigned) as string)),
  ];
}
