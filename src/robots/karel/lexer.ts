import { type Rule, scan } from '../compiler/scanner.ts';
import { TokenReader } from '../compiler/token-reader.ts';

const RULES: readonly Rule[] = [
  [/\s+|\/\/[^\n]*|\{[^}]*\}|\/\*.*?\*\//sy, 'skip'],
  [/\{/y, { mistake: 'This comment never ends. Expected a "}".' }],
  [/\/\*/y, { mistake: 'This comment never ends. Expected a "*/".' }],
  [/\d+(?![\p{L}\d_-])/uy, 'number'],
  [/[\p{L}\d_][\p{L}\p{M}\d_-]*/uy, 'word'],
];

export function lexKarel(source: string): TokenReader {
  return new TokenReader(scan(source, RULES, true), true);
}
