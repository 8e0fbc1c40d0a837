import { type Rule, scan } from '../compiler/scanner.ts';
import { TokenReader } from '../compiler/token-reader.ts';

const RULES: readonly Rule[] = [
  [/\n/y, 'newline'],
  [/[^\S\n]+|(?:\/\/|#)[^\n]*/y, 'skip'],
  [/[-+]?\d+/y, 'number'],
  [/[\p{L}_]+/uy, 'word'],
];

export function lexProBot(source: string): TokenReader {
  return new TokenReader(scan(source, RULES, true), true);
}
