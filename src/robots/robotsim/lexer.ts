import { type Rule, scan } from '../compiler/scanner.ts';
import { TokenReader } from '../compiler/token-reader.ts';

const RULES: readonly Rule[] = [
  [/\n/y, 'newline'],
  [/[^\S\n]+|#[^\n]*/y, 'skip'],
  // Slides curl quotes either way round. Between two straight ones, curly ones are part of the text.
  [/"[^"\n]*"(?=[^\S\n]*(?:[\n#:]|$))|["“”„][^"“”\n]*["“”]/y, 'text'],
  [/["“”„]/y, { mistake: 'This text never ends. Expected a closing quote on the same line.' }],
  [/['‘’]/y, { mistake: 'Expected double quotes around text, as in "hello".' }],
  [/\d+(?![\p{L}\d_])/uy, 'number'],
  [/[\p{L}\d_][\p{L}\p{M}\d_]*/uy, 'word'],
  [/[=!<>]=/y, 'symbol'],
];

export function lexRobotSim(source: string): TokenReader {
  return new TokenReader(scan(source, RULES, false), false);
}
