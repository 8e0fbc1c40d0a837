import { quote } from '../../text/plain.ts';
import { requireOptions, wrongArgument } from '../../text/wrong-argument.ts';
import { SYMBOL_MEANINGS } from '../symbols.ts';
import type { ReadMazeOptions } from './parsed-maze.ts';

/** @throws InputError that says what to pass, if the arguments are not of their types. */
export function requireArguments(input: unknown, options: ReadMazeOptions): void {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    const joined = Array.isArray(input) && Array.isArray(input[0]) ? 'JSON.stringify(rows)' : "rows.join('\\n')";
    const wanted = Array.isArray(input) ? `one string, as in ${joined}` : 'its text, or its bytes in a Uint8Array';
    throw wrongArgument('The maze file', input, wanted);
  }
  requireOptions(options, "{ wall: '#' }");
  const { start, exit, wall, symbols = {} } = options;
  for (const [name, point] of Object.entries({ start, exit })) {
    const isPoint = typeof point?.x === 'number' && typeof point.y === 'number';
    if (point !== undefined && !isPoint) throw wrongArgument(`The ${name}`, point, 'a point, as in { x: 1, y: 2 }');
  }
  if (wall !== undefined && typeof wall !== 'string') {
    throw wrongArgument('The wall', wall, "its symbol as a string, as in { wall: '0' }");
  }
  if (typeof symbols !== 'object' || symbols === null || Array.isArray(symbols) || symbols instanceof Map) {
    throw wrongArgument('The symbols', symbols, "an object, as in { '#': 'wall' }");
  }
  for (const [symbol, role] of Object.entries(symbols)) {
    const wanted = "'wall', 'floor', 'start', 'exit' or a cost from 1 to 9";
    if (!SYMBOL_MEANINGS.includes(role)) throw wrongArgument(`The meaning of ${quote(symbol)}`, role, wanted);
  }
}
