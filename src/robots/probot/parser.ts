import { DIRECTIONS } from '../../grid/direction.ts';
import type { Statement, Syntax } from '../compiler/syntax.ts';
import { TokenReader } from '../compiler/token-reader.ts';
import { ACTIONS, COMMANDS, HEADINGS, LEXICON } from './words.ts';

export function parseProBot(source: string): Syntax {
  const tokens = new TokenReader(source, LEXICON);
  const main: Statement[] = [];
  for (tokens.skipAll('\n'); tokens.peek().kind !== 'end'; tokens.endLine()) main.push(parseCommand(tokens));
  return { main, definitions: new Map(), notes: [] };
}

function parseCommand(tokens: TokenReader): Statement {
  const { key, line } = tokens.peek();
  if (tokens.accept('PLACE')) {
    const [x, y] = [parseCoordinate(tokens, 'x'), parseCoordinate(tokens, 'y')];
    const facing = DIRECTIONS.find((way) => tokens.accept(HEADINGS[way] as string));
    return { kind: 'place', line, x, y, facing: facing ?? tokens.fail('NORTH, EAST, SOUTH or WEST', HEADINGS) };
  }
  const action = ACTIONS.get(key.toUpperCase()) ?? tokens.fail('PLACE, MOVE, LEFT, RIGHT or REPORT', COMMANDS);
  tokens.take();
  return { kind: 'action', line, action };
}

/** However large it is, it is only off the table. Adding 0 turns -0 into 0. */
function parseCoordinate(tokens: TokenReader, axis: string): number {
  if (tokens.peek().kind !== 'number') tokens.fail(`a whole number for ${axis}, as in PLACE 1,2,EAST`);
  const value = Number(tokens.take().key) + 0;
  tokens.accept(',');
  return value;
}
