import { quote } from '../text/plain.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { KELP_COSTS, WATER_COST } from './maze.ts';

export const SYMBOL_ROLES = ['wall', 'floor', 'start', 'exit'] as const;
export type SymbolRole = (typeof SYMBOL_ROLES)[number];
/** A role, or for kelp what it costs to enter. */
export type SymbolMeaning = SymbolRole | number;
/** What the user says that symbols mean, as in `{ '#': 'wall', '~': 5 }`. */
export type SymbolRoles = Readonly<Record<string, SymbolMeaning>>;

/** A cost of 1 is floor by another name. */
export const SYMBOL_MEANINGS: readonly SymbolMeaning[] = [...SYMBOL_ROLES, WATER_COST, ...KELP_COSTS];

/** The meaning that is written like this, if there is one. */
export function meaningNamed(name: string): SymbolMeaning | undefined {
  return SYMBOL_MEANINGS.find((meaning) => String(meaning) === name.toLowerCase());
}

export interface FoundSymbol {
  readonly symbol: string;
  /** What stands for it in the table's `codes`. */
  readonly code: number;
  readonly count: number;
  /** What it was taken for. Undefined if it was left over. */
  readonly role: SymbolMeaning | undefined;
}

/** A grid and its symbols, the commonest first: all that it takes to ask what they mean, and to picture the answer. */
export interface SymbolTable {
  readonly width: number;
  readonly height: number;
  readonly codes: Uint8Array;
  readonly symbols: readonly FoundSymbol[];
  /** False if the format or the user says which symbol is wall. */
  readonly isGuess: boolean;
}

/** The file is a grid, and saying what its symbols mean may open it. */
export class SymbolError extends InputError {
  readonly table: SymbolTable;

  constructor(problems: readonly Problem[], table: SymbolTable) {
    super(problems);
    this.table = table;
  }
}

/** A symbol as a message shows it, even one that cannot be seen. */
export function nameSymbol(symbol: string): string {
  if (symbol === ' ') return 'space';
  if (symbol === '\t') return 'tab';
  if (!/^[\p{C}\p{M}]$/u.test(symbol)) return quote(symbol);
  return `character U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}
