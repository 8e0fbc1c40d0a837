export interface Token {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** No token needs more, and input without any whitespace must not fill the memory. */
const LONGEST_TOKEN = 1000;

/** Splits text at whitespace as it arrives, wherever the chunks happen to be cut. */
export class Tokenizer {
  private line = 1;
  private column = 1;
  private wasCarriageReturn = false;
  /** The token that the text so far ends in, which the next chunk may continue. */
  private open: Token | undefined;

  /** The tokens that this chunk completes. */
  feed(chunk: string): Token[] {
    const tokens: Token[] = [];
    for (const [text, space] of chunk.matchAll(/(\s)|\S+/g)) {
      if (space === undefined) this.extend(text);
      else tokens.push(...this.end());
      this.advance(text);
    }
    return tokens;
  }

  /** The last token, if the text did not end in whitespace. */
  end(): Token[] {
    const tokens = this.open === undefined ? [] : [this.open];
    this.open = undefined;
    return tokens;
  }

  private extend(text: string): void {
    const start = this.open ?? { text: '', line: this.line, column: this.column };
    this.open = { ...start, text: (start.text + text).slice(0, LONGEST_TOKEN) };
  }

  private advance(text: string): void {
    if (text === '\r' || text === '\n') {
      if (text === '\r' || !this.wasCarriageReturn) this.line++;
      this.column = 1;
    } else {
      this.column += text.length;
    }
    this.wasCarriageReturn = text === '\r';
  }
}
