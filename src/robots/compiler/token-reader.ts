import { formatNumber, quote } from '../../text/plain.ts';
import { MAX_NESTING } from '../world/limits.ts';
import { findSplitWord, intendedWord } from './intended-word.ts';
import { failAt, type Rule, scan, type Token } from './scanner.ts';

/** What a reader needs to know of its language. */
export interface Lexicon {
  readonly rules: readonly Rule[];
  readonly ignoresCase: boolean;
  /** Keywords, commands and tests. */
  readonly words: readonly string[];
  /** By a token's key, what to tell someone who writes it where it cannot stand. */
  readonly advice: ReadonlyMap<string, string>;
}

/** A parser's place among the tokens, and its ways to say what it expected there. */
export class TokenReader {
  readonly tokens: readonly Token[];
  private definedNames: readonly string[] = [];
  private position = 0;
  private depth = 0;

  constructor(
    source: string,
    private readonly lexicon: Lexicon,
  ) {
    this.tokens = scan(source, lexicon.rules, lexicon.ignoresCase);
  }

  /** Past the end, there is always the `end` token. */
  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)] as Token;
  }

  /** The line of the last word that was taken. */
  get lastLine(): number {
    let index = Math.min(this.position, this.tokens.length) - 1;
    while (this.tokens[index]?.kind === 'newline') index--;
    return this.tokens[index]?.line ?? 1;
  }

  take(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  sees(word: string): boolean {
    return this.peek().key === (this.lexicon.ignoresCase ? word.toLowerCase() : word);
  }

  /** Takes the next token if it is this word. */
  accept(word: string): boolean {
    const isThere = this.sees(word);
    if (isThere) this.position++;
    return isThere;
  }

  skipAll(word: string): void {
    while (this.sees(word)) this.position++;
  }

  expect(word: string): Token {
    return this.sees(word) ? this.take() : this.fail(/^[A-Z]/.test(word) ? word : `"${word}"`, [word]);
  }

  /** Takes the end of a line, and any blank lines after it. */
  endLine(): void {
    if (this.peek().kind !== 'end' && !this.sees('\n')) this.fail('the end of the line');
    this.skipAll('\n');
  }

  /**
   * @param spellings The words that would do here, for a suggestion.
   * @param advice What to say if none of them is near.
   */
  fail(expected: string, spellings: Iterable<string> = [], advice?: string): never {
    this.failAtSplitWord();
    const token = this.peek();
    const meant = token.kind === 'word' ? intendedWord(token.text, spellings) : undefined;
    const hint = meant === undefined ? (advice ?? this.lexicon.advice.get(token.key)) : `Did you mean ${quote(meant)}?`;
    return failAt(token, `Expected ${expected}, but found ${describe(token)}.${hint ? ` ${hint}` : ''}`);
  }

  /** Where the next token is wrong, this fails if that is because a word was written in parts. */
  failAtSplitWord(): void {
    const split = findSplitWord(this.tokens, this.position, [...this.lexicon.words, ...this.definedNames]);
    if (split === undefined) return;
    const written = split.parts.map(({ text }) => text).join(' ');
    const found = quote(written.replaceAll(' - ', '-'));
    failAt(split.parts[0] as Token, `Expected one word, but found ${found}. Did you mean ${quote(split.word)}?`);
  }

  /** Parses one level deeper. The limit is also what makes it safe for parsers and the assembler to recurse. */
  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_NESTING) failAt(this.peek(), `This is over the limit of ${MAX_NESTING} levels of nesting.`);
    const result = parse();
    this.depth--;
    return result;
  }

  wholeNumber(expected: string): number {
    if (this.peek().kind !== 'number') this.fail(expected);
    const token = this.take();
    if (Number.isSafeInteger(Number(token.key))) return Number(token.key);
    return failAt(token, `This number is over the limit of ${formatNumber(Number.MAX_SAFE_INTEGER)}.`);
  }

  /** The first token to follow one of these keywords, by its key: the names that the source defines. */
  namesAfter(keywords: readonly string[]): Map<string, Token> {
    const names = new Map<string, Token>();
    for (const [index, token] of this.tokens.entries()) {
      const follows = token.kind === 'word' && keywords.includes(this.tokens[index - 1]?.key ?? '');
      if (follows && !names.has(token.key)) names.set(token.key, token);
    }
    this.definedNames = Array.from(names.values(), ({ text }) => text);
    return names;
  }

  /** Takes the name in a definition, given what `namesAfter` found. */
  newName(names: ReadonlyMap<string, Token>, reserved: ReadonlySet<string>): Token {
    if (this.peek().kind !== 'word') this.fail('a name');
    const name = this.take();
    if (reserved.has(name.key))
      failAt(name, `${quote(name.text)} is part of the language, so it cannot be defined. Use another name.`);
    const first = names.get(name.key) ?? name;
    if (first !== name) failAt(name, `${quote(name.text)} is already defined, on line ${first.line}.`);
    return name;
  }
}

function describe({ kind, text }: Token): string {
  if (kind === 'end') return 'the end of the file';
  if (kind === 'newline') return 'the end of the line';
  return kind === 'text' ? `the text ${quote(text.slice(1, -1))}` : quote(text);
}
