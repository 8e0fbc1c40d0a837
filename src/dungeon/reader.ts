import { countOf, quote } from '../text/plain.ts';
import { InputError, type Problem } from '../text/problem.ts';
import type { Cell, Piece } from './board.ts';
import { type Command, PLAIN_COMMANDS, STEPS, type Way } from './command.ts';
import type { Token } from './tokens.ts';

/** One complete part of the input. */
export type Entry =
  | { readonly kind: 'count' }
  | { readonly kind: 'piece'; readonly piece: Piece }
  | { readonly kind: 'command'; readonly command: Command; readonly first: Token };

/** A parser that waits for its tokens: it yields the name of what it needs next, and is resumed with the token. */
type Parser<T> = Generator<string, T, Token>;

/** Turns tokens into entries, one token at a time, so that a command can be answered as soon as it is typed. */
export class EntryReader {
  /** Undefined until the count has been read. */
  private piecesLeft: number | undefined;
  private parser!: Parser<Entry>;
  /** What the parser is waiting for. */
  private wanted = '';
  /** The tokens of the entry that has been begun. */
  private begun: Token[] = [];
  private latest: Token | undefined;

  constructor() {
    this.beginEntry();
  }

  get isSetUp(): boolean {
    return this.piecesLeft === 0;
  }

  /**
   * The entry that this token completes, if it completes one.
   * @throws InputError if a number belongs here. The reader then expects the same entry again, from its start.
   */
  read(token: Token): Entry | undefined {
    this.latest = token;
    this.begun.push(token);
    try {
      const next = this.parser.next(token);
      if (!next.done) {
        this.wanted = next.value;
        return undefined;
      }
      this.beginEntry();
      return next.value;
    } catch (error) {
      this.beginEntry();
      throw error;
    }
  }

  /** What would be left unfinished if the input ended here. */
  cutOff(): Problem | undefined {
    if (this.latest === undefined || (this.isSetUp && this.begun.length === 0)) return undefined;
    const { text, line, column } = this.latest;
    const typed = quote(this.begun.map((token) => token.text).join(' ') || text);
    const missing = this.piecesLeft ? ` The setup needs ${countOf(this.piecesLeft, 'more piece')}.` : '';
    return { message: `The input ends after ${typed}, before ${this.wanted}.${missing}`, line, column };
  }

  private beginEntry(): void {
    this.begun = [];
    this.parser = this.entry();
    this.wanted = this.parser.next().value as string;
  }

  private *entry(): Parser<Entry> {
    if (this.piecesLeft === 0) {
      const first = yield 'a command';
      return { kind: 'command', command: yield* command(first), first };
    }
    if (this.piecesLeft === undefined) {
      this.piecesLeft = Math.max(yield* integer('the number of pieces'), 0);
      return { kind: 'count' };
    }
    const piece = { points: yield* integer("the piece's points"), ...(yield* cell("the piece's")) };
    this.piecesLeft--;
    return { kind: 'piece', piece };
  }
}

function* command({ text }: Token): Parser<Command> {
  switch (text) {
    case 'm': {
      const way = (yield 'the direction to move (u, d, l or r)').text;
      return Object.hasOwn(STEPS, way) ? { kind: 'move', way: way as Way } : { kind: 'unknown', text: `m ${way}` };
    }
    case 's': {
      const corner = yield* cell("the square's");
      const size = yield* integer("the square's size");
      const letter = (yield 'M or H').text;
      if (isCounted(letter)) return { kind: 'square', corner, size, of: COUNTED[letter] };
      return { kind: 'unknown', text: `s ${corner.row} ${corner.col} ${size} ${letter}` };
    }
    case 'r': {
      const from = yield* cell("the first corner's");
      const to = yield* cell("the second corner's");
      const letter = (yield 'M or H').text;
      if (isCounted(letter)) return { kind: 'rectangle', from, to, of: COUNTED[letter] };
      return { kind: 'unknown', text: `r ${from.row} ${from.col} ${to.row} ${to.col} ${letter}` };
    }
    case 'b':
      return { kind: 'boulder', cell: yield* cell("the boulder's") };
    case 'n':
      return { kind: 'hint', size: yield* integer("the hint's size") };
    default: {
      const kind = PLAIN_COMMANDS.find((each) => each[0] === text);
      return kind ? { kind } : { kind: 'unknown', text };
    }
  }
}

const COUNTED = { M: 'monster', H: 'potion' } as const;

function isCounted(letter: string): letter is keyof typeof COUNTED {
  return Object.hasOwn(COUNTED, letter);
}

function* cell(whose: string): Parser<Cell> {
  return { row: yield* integer(`${whose} row`), col: yield* integer(`${whose} column`) };
}

function* integer(what: string): Parser<number> {
  const { text, line, column } = yield what;
  if (!/^[-+]?\d+$/.test(text)) {
    throw new InputError([{ message: `Expected a whole number for ${what}, but found ${quote(text)}.`, line, column }]);
  }
  // Numbers this far off the map all act alike, and these can still be written back as digits. Adding 0 turns -0 into
  // 0.
  return Math.min(Math.max(Number(text), Number.MIN_SAFE_INTEGER), Number.MAX_SAFE_INTEGER) + 0;
}
