import { InputError } from '../../text/problem.ts';
import { plainDashes, plainSpaces } from '../../text/typography.ts';

export interface Token {
  readonly kind: 'word' | 'number' | 'text' | 'symbol' | 'newline' | 'comment' | 'end';
  /** As it was written. */
  readonly text: string;
  /** What parsers compare: with plain dashes, and in lower case if the language ignores case. */
  readonly key: string;
  readonly line: number;
  readonly column: number;
  /** The tokens of the kind `comment` since the token before. A parser meets them nowhere else. */
  readonly comments?: readonly Token[];
}

/** A sticky pattern, and what its match is: a token, something to skip, or a mistake. */
export type Rule = readonly [RegExp, Token['kind'] | 'skip' | { readonly mistake: string }];

export function failAt({ line, column }: Pick<Token, 'line' | 'column'>, message: string): never {
  throw new InputError([{ message, line, column }]);
}

const ANY_CHARACTER: Rule = [/./suy, 'symbol'];

/** Splits a source by the first rule that matches at each place. The last token is of the kind `end`. */
export function scan(source: string, rules: readonly Rule[], ignoresCase: boolean): Token[] {
  const written = source.replace(/\r\n?/g, '\n');
  const tidied = plainDashes(plainSpaces(written));
  const tokens: Token[] = [];
  let comments: Token[] | undefined;
  let [position, line, lineStart] = [0, 1, 0];
  const matches = ([pattern]: Rule): boolean => {
    pattern.lastIndex = position;
    return pattern.test(tidied);
  };
  const allRules = [...rules, ANY_CHARACTER];
  while (position < tidied.length) {
    const [{ lastIndex: end }, kind] = allRules.find(matches) as Rule;
    const column = position - lineStart + 1;
    if (typeof kind === 'object') failAt({ line, column }, kind.mistake);
    if (kind !== 'skip') {
      const key = tidied.slice(position, end);
      const token = {
        kind,
        text: written.slice(position, end),
        key: ignoresCase ? key.toLowerCase() : key,
        line,
        column,
      };
      if (kind === 'comment') {
        comments ??= [];
        comments.push(token);
      } else {
        tokens.push(comments ? { ...token, comments } : token);
        comments = undefined;
      }
    }
    for (; position < end; position++) if (tidied[position] === '\n') [line, lineStart] = [line + 1, position + 1];
  }
  // The end stands right after the last thing written, which is where something is missing.
  const last = tokens.findLast(({ kind }) => kind !== 'newline') ?? { line: 1, column: 1, text: '' };
  tokens.push({ kind: 'end', text: '', key: '', line: last.line, column: last.column + last.text.length, comments });
  return tokens;
}
