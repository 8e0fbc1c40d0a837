import type { Problem } from '../../text/problem.ts';
import { failAt, type Token } from '../compiler/scanner.ts';
import { COMMANDS, RESERVED } from './words.ts';

const BRACES = 'In Karel, { and } make a comment, so the instructions between them do not run.';
const USE_BEGIN = 'To group instructions, put BEGIN and END around them.';
/** Limits the notes about a program that is laid out wrongly throughout. */
const MAX_NOTES = 10;

/**
 * Finds what the grammar reads in one way, but the braces or the indentation show to be meant in another, as C and
 * Python would read it.
 */
export class LayoutCheck {
  readonly notes: Problem[] = [];
  /** The column of each line's first token. */
  private readonly indents = new Map<number, number>();

  /** `names` has the keys of the names that the program defines. */
  constructor(
    tokens: readonly Token[],
    private readonly names: ReadonlyMap<string, unknown>,
  ) {
    for (const { line, column, comments = [] } of tokens) {
      if (!this.indents.has(line)) this.indents.set(line, column);
      for (const comment of comments) {
        if (comment.text.includes('{', 1) && comment.text.includes('\n'))
          this.note(comment, 'This comment has another { in it, and hides all lines up to the next }. Is a } missing?');
      }
    }
  }

  /**
   * `first` is the first token of a body without BEGIN, and `owner` that of its statement or definition.
   * @throws InputError if the body was written in braces, unless a statement follows that is indented as the real body.
   */
  checkBraces(owner: Token, first: Token, isStatement: boolean): void {
    const braces = this.codeBefore(first);
    if (braces === undefined) return;
    if (!isStatement || !this.isIndentedUnder(owner, first)) failAt(braces, `${BRACES} ${USE_BEGIN}`);
    this.note(braces, BRACES);
  }

  /** `closer` ends a block with no instructions. */
  checkEmptyBlock(closer: Token): void {
    const braces = this.codeBefore(closer);
    if (braces !== undefined) this.note(braces, BRACES);
  }

  /** `next` is the instruction after a body without BEGIN. */
  checkNextLine(owner: Token, first: Token, next: Token): void {
    if (next.column === first.column && [first, next].every((token) => this.isIndentedUnder(owner, token))) {
      const where = `the ${owner.key.toUpperCase()} on line ${owner.line}`;
      this.note(next, `This line is indented, but is not part of ${where}, which takes one instruction. ${USE_BEGIN}`);
    }
  }

  /** `word` is an ELSE that goes with the IF at `owner`, and `outer` has the IFs that could have had it too. */
  checkElse(owner: Token, word: Token, outer: readonly Token[]): void {
    const linesUp = ({ line }: Token): boolean => this.indents.get(line) === word.column;
    const meant = outer.findLast(linesUp);
    if (meant === undefined || linesUp(owner) || !linesUp(word)) return;
    const fix = `For the IF on line ${meant.line}, put BEGIN and END around the inner one.`;
    this.note(word, `This ELSE belongs to the nearest IF, on line ${owner.line}. ${fix}`);
  }

  private isIndentedUnder(owner: Token, { line, column }: Token): boolean {
    return column === this.indents.get(line) && column > (this.indents.get(owner.line) as number);
  }

  private codeBefore({ comments }: Token): Token | undefined {
    return comments?.find(({ key }) => {
      const words = key.match(/[\p{L}_][\p{L}\d_-]*/gu) ?? [];
      const isInstruction = (word: string): boolean => COMMANDS.has(word) || this.names.has(word);
      const isAllKnown = words.every((word) => RESERVED.has(word) || isInstruction(word));
      return /;\s*\}$|^\{\s*\}$/.test(key) || (isAllKnown && words.some(isInstruction));
    });
  }

  private note({ line, column }: Token, message: string): void {
    if (this.notes.length < MAX_NOTES) this.notes.push({ message, line, column });
  }
}
