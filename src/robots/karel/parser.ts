import { splitLines } from '../../text/decode.ts';
import { failAt, type Token } from '../compiler/scanner.ts';
import type { Block, Definition, Statement, Syntax, Test } from '../compiler/syntax.ts';
import { TokenReader } from '../compiler/token-reader.ts';
import { failAtUndefined } from '../compiler/undefined-name.ts';
import { LayoutCheck } from './layout-check.ts';
import { findOtherKarel } from './other-karels.ts';
import { COMMANDS, DEFINERS, KEYWORDS, LEXICON, RESERVED, TESTS } from './words.ts';

const WRAPPER =
  'A Karel program needs BEGINNING-OF-PROGRAM and BEGINNING-OF-EXECUTION above its instructions, and END-OF-EXECUTION and END-OF-PROGRAM below them.';

export function parseKarel(source: string): Syntax {
  const other = findOtherKarel(splitLines(source));
  if (other !== undefined) {
    const ours = 'only the original Karel language runs here. It looks like this: WHILE front-is-clear DO move;';
    failAt({ line: other.line, column: 1 }, `This looks like Karel in ${other.language}, but ${ours}`);
  }
  return new Parser(new TokenReader(source, LEXICON)).program();
}

function howToDefine(name: string, leftTurns: number | undefined): string {
  const body = leftTurns === undefined ? 'BEGIN … END' : `ITERATE ${leftTurns} TIMES turnleft`;
  return `To define it, write above BEGINNING-OF-EXECUTION: DEFINE-NEW-INSTRUCTION ${name} AS ${body};`;
}

/** Recursive descent, with a method for each rule of the grammar. */
class Parser {
  /** Found ahead of parsing, since a definition may follow its use. */
  private readonly names: ReadonlyMap<string, Token>;
  private readonly layout: LayoutCheck;
  /** The IFs around this place, up to the nearest BEGIN, that are still without an ELSE. */
  private openIfs: Token[] = [];
  private hasTurnoff = false;

  constructor(private readonly tokens: TokenReader) {
    this.names = tokens.namesAfter(DEFINERS.map((word) => word.toLowerCase()));
    this.layout = new LayoutCheck(tokens.tokens, this.names);
  }

  program(): Syntax {
    const { tokens } = this;
    if (!tokens.accept('BEGINNING-OF-PROGRAM')) tokens.fail('BEGINNING-OF-PROGRAM', ['BEGINNING-OF-PROGRAM'], WRAPPER);
    const definitions = this.definitions();
    const main = this.statementsUntil('END-OF-EXECUTION', tokens.take());
    const { line, column } = tokens.take();
    tokens.skipAll(';');
    tokens.expect('END-OF-PROGRAM');
    tokens.skipAll(';');
    tokens.accept('.');
    if (tokens.peek().kind !== 'end') tokens.fail('nothing after END-OF-PROGRAM');
    const note = { message: 'The program ends without a turnoff.', line, column };
    const { notes } = this.layout;
    return this.hasTurnoff
      ? { main, definitions, notes, endNote: note }
      : { main, definitions, notes: [...notes, note] };
  }

  private definitions(): Map<string, Definition> {
    const { tokens } = this;
    const definitions = new Map<string, Definition>();
    for (tokens.skipAll(';'); !tokens.sees('BEGINNING-OF-EXECUTION'); tokens.skipAll(';')) {
      const definer = tokens.peek();
      if (!DEFINERS.some((word) => tokens.accept(word))) {
        const several = 'If this is part of the definition above, put BEGIN and END around all of its instructions.';
        const advice = this.seesStatement() ? (definitions.size > 0 ? several : WRAPPER) : undefined;
        tokens.fail(
          'DEFINE-NEW-INSTRUCTION or BEGINNING-OF-EXECUTION',
          [...DEFINERS, 'BEGINNING-OF-EXECUTION'],
          advice,
        );
      }
      const name = tokens.newName(this.names, RESERVED);
      if (tokens.peek(1).key === 'as') tokens.fail('AS', [], 'A name is one word, such as turn-around.');
      tokens.expect('AS');
      definitions.set(name.text, { firstLine: definer.line, body: this.body(definer), lastLine: tokens.lastLine });
    }
    return definitions;
  }

  /** Leaves the closing word to be taken. */
  private statementsUntil(closer: string, opener: Token): Block {
    const { tokens } = this;
    const parts: Block[] = [];
    const expected = `an instruction, or ${closer} to close line ${opener.line}`;
    for (tokens.skipAll(';'); !tokens.sees(closer); tokens.skipAll(';')) {
      parts.push(tokens.sees('BEGIN') ? tokens.nested(() => this.block()) : [this.statement(expected)]);
    }
    if (parts.length === 0) this.layout.checkEmptyBlock(tokens.peek());
    return parts.flat();
  }

  /** From BEGIN to END. */
  private block(): Block {
    const { openIfs } = this;
    this.openIfs = [];
    const statements = this.statementsUntil('END', this.tokens.take());
    this.tokens.take();
    this.openIfs = openIfs;
    return statements;
  }

  /** One statement, or a block of them. `owner` is the word that it belongs to, such as WHILE. */
  private body(owner: Token): Block {
    const { tokens, layout } = this;
    if (tokens.sees('BEGIN')) return this.block();
    const first = tokens.peek();
    layout.checkBraces(owner, first, this.seesStatement());
    const statement = this.statement('an instruction or BEGIN');
    const gap = tokens.sees(';') ? 1 : 0;
    if (this.seesStatement(gap)) layout.checkNextLine(owner, first, tokens.peek(gap));
    return [statement];
  }

  private bodyAfter(keyword: string, owner: Token): Block {
    this.tokens.expect(keyword);
    return this.tokens.nested(() => this.body(owner));
  }

  private seesStatement(ahead = 0): boolean {
    const { key } = this.tokens.peek(ahead);
    return COMMANDS.has(key) || this.names.has(key) || ['iterate', 'while', 'if'].includes(key);
  }

  private statement(expected: string): Statement {
    const { tokens } = this;
    const first = tokens.peek();
    const { line } = first;
    if (tokens.accept('ITERATE')) {
      const value = tokens.wholeNumber('a number of times');
      return { kind: 'repeat', line, count: { kind: 'number', value }, body: this.bodyAfter('TIMES', first) };
    }
    if (tokens.accept('WHILE')) return { kind: 'while', line, test: this.test(), body: this.bodyAfter('DO', first) };
    if (!tokens.accept('IF')) return this.instruction(expected);
    this.openIfs.push(first);
    const [test, yes] = [this.test(), this.bodyAfter('THEN', first)];
    this.openIfs.pop();
    tokens.skipAll(';');
    if (!tokens.sees('ELSE')) return { kind: 'if', line, test, yes, no: [] };
    this.layout.checkElse(first, tokens.peek(), this.openIfs);
    return { kind: 'if', line, test, yes, no: this.bodyAfter('ELSE', tokens.peek()) };
  }

  private instruction(expected: string): Statement {
    const { tokens } = this;
    const { kind, key, line } = tokens.peek();
    const [action, definition] = [COMMANDS.get(key), this.names.get(key)];
    if (kind !== 'word' || (action === undefined && RESERVED.has(key))) tokens.fail(expected);
    if (action === undefined && definition === undefined) {
      const known = [...COMMANDS.keys(), ...Array.from(this.names.values(), ({ text }) => text), ...KEYWORDS];
      failAtUndefined(tokens, 'an instruction', known, howToDefine);
    }
    tokens.take();
    if (action === 'turnOff') this.hasTurnoff = true;
    return action ? { kind: 'action', line, action } : { kind: 'call', line, name: (definition as Token).text };
  }

  private test(): Test {
    let isNegated = false;
    while (this.tokens.accept('NOT')) isNegated = !isNegated;
    const test = TESTS.get(this.tokens.peek().key) ?? this.tokens.fail('a test such as front-is-clear', TESTS.keys());
    this.tokens.take();
    return { ...test, isNegated: test.isNegated !== isNegated };
  }
}
