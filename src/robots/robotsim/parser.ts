import type { Problem } from '../../text/problem.ts';
import type { Token } from '../compiler/scanner.ts';
import type { Block, Definition, Statement, Syntax } from '../compiler/syntax.ts';
import { TokenReader } from '../compiler/token-reader.ts';
import { failAtUndefined } from '../compiler/undefined-name.ts';
import { parseAssignment, parseCondition, parseNumberOrVariable, parseValue } from './expressions.ts';
import { COMMANDS, KEYWORDS, LEXICON, RESERVED } from './words.ts';

export function parseRobotSim(source: string): Syntax {
  return new Parser(new TokenReader(source, LEXICON)).program();
}

function howToDefine(name: string, leftTurns: number | undefined): string {
  const body = leftTurns === undefined ? ['…'] : Array<string>(leftTurns).fill('turnleft');
  return `To define it, add these lines at the top: ${[`def ${name}:`, 'BEGIN', ...body, 'END'].join(' / ')}`;
}

/** Recursive descent. Each method that parses whole lines also takes their ends. */
class Parser {
  /** Found ahead of parsing, since a definition may follow its use. */
  private readonly names: ReadonlyMap<string, Token>;
  /** The names called by the definition being parsed, or else by the top level. */
  private calls = new Set<string>();
  private readonly callsOfDefinitions = new Map<string, Set<string>>();

  constructor(private readonly tokens: TokenReader) {
    this.names = tokens.namesAfter(['def']);
  }

  program(): Syntax {
    const { tokens } = this;
    const main: Statement[] = [];
    const definitions = new Map<string, Definition>();
    tokens.skipAll('\n');
    while (tokens.peek().kind !== 'end') {
      if (tokens.accept('def')) definitions.set(...this.definition());
      else main.push(this.statement('a statement'));
    }
    return { main, definitions, notes: this.noteUncalledMain() };
  }

  private definition(): [string, Definition] {
    const { key: name, line: firstLine } = this.tokens.newName(this.names, RESERVED);
    const topLevelCalls = this.calls;
    this.calls = new Set();
    const body = this.block();
    this.callsOfDefinitions.set(name, this.calls);
    this.calls = topLevelCalls;
    return [name, { firstLine, lastLine: this.tokens.lastLine, body }];
  }

  /** From the colon to the END. */
  private block(): Block {
    const { tokens } = this;
    tokens.expect(':');
    tokens.endLine();
    const expected = `a statement, or END to close line ${tokens.expect('BEGIN').line}`;
    tokens.endLine();
    const statements: Statement[] = [];
    while (!tokens.accept('END')) statements.push(this.statement(expected));
    tokens.endLine();
    return statements;
  }

  private nestedBlock(): Block {
    return this.tokens.nested(() => this.block());
  }

  private statement(expected: string): Statement {
    const { tokens } = this;
    const { line } = tokens.peek();
    if (tokens.accept('repeat')) {
      const count = parseNumberOrVariable(tokens);
      tokens.expect('times');
      return { kind: 'repeat', line, count, body: this.nestedBlock() };
    }
    if (tokens.accept('while')) return { kind: 'while', line, test: parseCondition(tokens), body: this.nestedBlock() };
    if (tokens.accept('if')) {
      const [test, yes] = [parseCondition(tokens), this.nestedBlock()];
      return { kind: 'if', line, test, yes, no: tokens.accept('else') ? this.nestedBlock() : [] };
    }
    const statement = this.oneLiner(expected);
    tokens.endLine();
    return statement;
  }

  private oneLiner(expected: string): Statement {
    const { tokens } = this;
    const { kind, key, line } = tokens.peek();
    if (kind === 'word' && tokens.peek(1).key === '=') return parseAssignment(tokens);
    if (tokens.accept('print')) return { kind: 'print', line, value: parseValue(tokens) };
    const action = COMMANDS.get(key);
    if (kind !== 'word' || (action === undefined && RESERVED.has(key))) tokens.fail(expected);
    if (action === undefined && !this.names.has(key)) {
      if (!['==', '+', '-', '*'].includes(tokens.peek(1).key))
        failAtUndefined(tokens, 'a statement', [...COMMANDS.keys(), ...this.names.keys(), ...KEYWORDS], howToDefine);
      tokens.take();
      tokens.fail('"=", as in n = n + 1');
    }
    tokens.take();
    if (action !== undefined) return { kind: 'action', line, action };
    this.calls.add(key);
    return { kind: 'call', line, name: key };
  }

  private noteUncalledMain(): Problem[] {
    const main = this.names.get('main');
    const reached = new Set(this.calls);
    // A set's iterator also visits what is added on the way.
    for (const name of reached) for (const callee of this.callsOfDefinitions.get(name) ?? []) reached.add(callee);
    if (main === undefined || reached.has('main')) return [];
    const message = '"main" is defined but never called. End the program with the line: main';
    return [{ message, line: main.line, column: main.column }];
  }
}
