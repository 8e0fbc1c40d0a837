import { quote } from '../../text/plain.ts';
import { failAt, type Token } from '../compiler/scanner.ts';
import type { Block, Definition, Statement, Syntax, Test } from '../compiler/syntax.ts';
import { TokenReader } from '../compiler/token-reader.ts';
import { adviceOnUndefined } from '../compiler/undefined-name.ts';
import { COMMANDS, DEFINERS, KEYWORDS, RULES, TESTS } from './words.ts';

const lowerCase = (word: string): string => word.toLowerCase();
const RESERVED = new Set([...KEYWORDS.map(lowerCase), ...COMMANDS.keys(), ...TESTS.keys()]);

export function parseKarel(source: string): Syntax {
  return new Parser(new TokenReader(source, RULES, { ignoresCase: true })).program();
}

function howToDefine(name: string, leftTurns: number | undefined): string {
  const body = leftTurns === undefined ? 'BEGIN … END' : `ITERATE ${leftTurns} TIMES turnleft`;
  return `To define it, write above BEGINNING-OF-EXECUTION: DEFINE-NEW-INSTRUCTION ${name} AS ${body};`;
}

/** Recursive descent, with a method for each rule of the grammar. */
class Parser {
  /** Found ahead of parsing, since a definition may follow its use. */
  private readonly names: ReadonlyMap<string, Token>;
  private hasTurnoff = false;

  constructor(private readonly tokens: TokenReader) {
    this.names = tokens.namesAfter(DEFINERS.map(lowerCase));
  }

  program(): Syntax {
    const { tokens } = this;
    tokens.expect('BEGINNING-OF-PROGRAM');
    const definitions = this.definitions();
    const main = this.statementsUntil('END-OF-EXECUTION', tokens.take());
    const { line, column } = tokens.take();
    tokens.skipAll(';');
    tokens.expect('END-OF-PROGRAM');
    tokens.skipAll(';');
    tokens.accept('.');
    if (tokens.peek().kind !== 'end') tokens.fail('nothing after END-OF-PROGRAM');
    const note = { message: 'The program ends without a turnoff.', line, column };
    return this.hasTurnoff ? { main, definitions, notes: [], endNote: note } : { main, definitions, notes: [note] };
  }

  private definitions(): Map<string, Definition> {
    const { tokens } = this;
    const definitions = new Map<string, Definition>();
    for (tokens.skipAll(';'); !tokens.sees('BEGINNING-OF-EXECUTION'); tokens.skipAll(';')) {
      const firstLine = tokens.peek().line;
      if (!DEFINERS.some((word) => tokens.accept(word))) {
        tokens.fail('DEFINE-NEW-INSTRUCTION or BEGINNING-OF-EXECUTION', [...DEFINERS, 'BEGINNING-OF-EXECUTION']);
      }
      const name = tokens.newName(this.names, RESERVED);
      tokens.expect('AS');
      definitions.set(name.text, { firstLine, body: this.body(), lastLine: tokens.lastLine });
    }
    return definitions;
  }

  /** Leaves the closing word to be taken. */
  private statementsUntil(closer: string, opener: Token): Block {
    const { tokens } = this;
    const parts: Block[] = [];
    const expected = `an instruction, or ${closer} to close line ${opener.line}`;
    for (tokens.skipAll(';'); !tokens.sees(closer); tokens.skipAll(';')) {
      parts.push(tokens.sees('BEGIN') ? tokens.nested(() => this.body()) : [this.statement(expected)]);
    }
    return parts.flat();
  }

  /** One statement, or a block of them. */
  private body(): Block {
    if (!this.tokens.sees('BEGIN')) return [this.statement('an instruction or BEGIN')];
    const statements = this.statementsUntil('END', this.tokens.take());
    this.tokens.take();
    return statements;
  }

  private bodyAfter(keyword: string): Block {
    this.tokens.expect(keyword);
    return this.tokens.nested(() => this.body());
  }

  private statement(expected: string): Statement {
    const { tokens } = this;
    const { line } = tokens.peek();
    if (tokens.accept('ITERATE')) {
      const value = tokens.wholeNumber('a number of times');
      return { kind: 'repeat', line, count: { kind: 'number', value }, body: this.bodyAfter('TIMES') };
    }
    if (tokens.accept('WHILE')) return { kind: 'while', line, test: this.test(), body: this.bodyAfter('DO') };
    if (!tokens.accept('IF')) return this.instruction(expected);
    const [test, yes] = [this.test(), this.bodyAfter('THEN')];
    tokens.skipAll(';');
    return { kind: 'if', line, test, yes, no: tokens.sees('ELSE') ? this.bodyAfter('ELSE') : [] };
  }

  private instruction(expected: string): Statement {
    const { kind, key, line } = this.tokens.peek();
    const action = COMMANDS.get(key);
    if (kind !== 'word' || (action === undefined && RESERVED.has(key))) this.tokens.fail(expected);
    const word = this.tokens.take();
    if (action === 'turnOff') this.hasTurnoff = true;
    if (action !== undefined) return { kind: 'action', line, action };
    const definition = this.names.get(key);
    if (definition !== undefined) return { kind: 'call', line, name: definition.text };
    const known = [...COMMANDS.keys(), ...Array.from(this.names.values(), ({ text }) => text), ...KEYWORDS];
    return failAt(
      word,
      `Expected an instruction, but ${quote(word.text)} is not defined.${adviceOnUndefined(word.text, known, howToDefine)}`,
    );
  }

  private test(): Test {
    let isNegated = false;
    while (this.tokens.accept('NOT')) isNegated = !isNegated;
    const test = TESTS.get(this.tokens.peek().key) ?? this.tokens.fail('a test such as front-is-clear', TESTS.keys());
    this.tokens.take();
    return { ...test, isNegated: test.isNegated !== isNegated };
  }
}
