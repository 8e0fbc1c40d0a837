import { StreamLanguage, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import type { Language } from '../../../robots/languages.ts';
import { TOKEN_COLORS } from '../../widgets/code-field.ts';
import { letterPattern, plainSpelling, wordsOf } from './words.ts';

const TAGS = { keyword: 'keyword', command: 'variableName.function', test: 'typeName' };
const TEXT = /^("[^"]*"|["“”„][^"“”]*["“”]?)/;

export function highlighting(language: Language): Extension {
  const word = new RegExp(`^${letterPattern(language)}+`, 'u');
  const tags = new Map(wordsOf(language).map(({ word, kind }) => [plainSpelling(word, language), TAGS[kind]]));

  /** `closer` is what will end the block comment that the stream is in. */
  function token(stream: StringStream, state: { closer?: string }): string | null {
    state.closer ??= language.blockComments.find(([opener]) => stream.match(opener))?.[1];
    if (state.closer !== undefined || language.lineComments.some((opener) => stream.match(opener))) {
      if (state.closer && stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = undefined;
      else stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(TEXT)) return 'string';
    if (!stream.match(word)) stream.next();
    return /^\d+$/.test(stream.current()) ? 'number' : (tags.get(plainSpelling(stream.current(), language)) ?? null);
  }

  return [StreamLanguage.define({ token, startState: () => ({}) }), TOKEN_COLORS];
}
