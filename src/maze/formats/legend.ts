import { EXIT, type MazeDraft, NO_CELL, OPEN, WALL, WATER_COST } from '../maze.ts';
import { nameSymbol, SYMBOL_MEANINGS, type SymbolMeaning, type SymbolRole, type SymbolTable } from '../symbols.ts';
import type { ReadMazeOptions } from './parsed-maze.ts';
import { findSymbol, type SymbolGrid, translate, unwrap } from './symbol-grid.ts';

/** What each symbol of a grid means. */
export type Legend = ReadonlyMap<string, SymbolMeaning>;

export function legendOf(symbols: Partial<Record<SymbolRole, Iterable<string>>>): Legend {
  const entries = Object.entries(symbols) as [SymbolRole, Iterable<string>][];
  return new Map(entries.flatMap(([role, each]) => [...each].map((symbol) => [symbol, role] as const)));
}

export function symbolsFor(legend: Legend, meaning: SymbolMeaning): string[] {
  return [...legend.keys()].filter((symbol) => legend.get(symbol) === meaning);
}

/** What the user has said, with the symbols written as a grid holds them. None may be read in any other way. */
export function namedLegend({ wall, symbols = {} }: ReadMazeOptions): Legend {
  const named = Object.entries(wall === undefined ? symbols : { ...symbols, [wall]: 'wall' as const });
  const symbolOf = (name: string): string => (/^space$/i.test(name) ? ' ' : name.length > 1 ? unwrap(name) : name);
  return new Map(named.map(([name, meaning]) => [symbolOf(name), meaning === WATER_COST ? 'floor' : meaning]));
}

/** The part of that which is about this grid's symbols, in whichever case the grid has them. */
export function givenLegend({ counts }: SymbolGrid, options: ReadMazeOptions): Legend {
  const named = namedLegend(options);
  const given = new Map<string, SymbolMeaning>();
  for (const [name, meaning] of named) {
    const cases = [name, ...[name.toUpperCase(), name.toLowerCase()].filter((other) => !named.has(other))];
    const symbol = cases.find((each) => counts.has(each));
    if (symbol !== undefined) given.set(symbol, meaning);
  }
  return given;
}

/** The grid as guesses see it: without the symbols that need none. */
export function withoutSymbols(grid: SymbolGrid, known: Legend): SymbolGrid {
  return { ...grid, counts: new Map([...grid.counts].filter(([symbol]) => !known.has(symbol))) };
}

/** What the user says goes first. There is only one start, so the start that was guessed then becomes floor. */
export function overrule(guessed: Legend, given: Legend): Legend {
  const oldStart = symbolsFor(given, 'start').length > 0 ? symbolsFor(guessed, 'start') : [];
  return new Map([...guessed, ...legendOf({ floor: oldStart }), ...given]);
}

export function toDraft(grid: SymbolGrid, legend: Legend): MazeDraft {
  const meanings = grid.symbols.map((symbol) => legend.get(symbol));
  const tileOf = Uint8Array.from(meanings, (each) => (each === 'wall' ? WALL : each === 'exit' ? EXIT : OPEN));
  const costOf = Uint8Array.from(meanings, (each) => (typeof each === 'number' ? each : WATER_COST));
  const [start = NO_CELL] = symbolsFor(legend, 'start').flatMap((symbol) => findSymbol(grid, symbol, 1));
  const hasKelp = [...grid.counts.keys()].some((symbol) => typeof legend.get(symbol) === 'number');
  const costs = hasKelp ? translate(grid.codes, costOf) : undefined;
  return { width: grid.width, height: grid.height, tiles: translate(grid.codes, tileOf), start, costs };
}

export function tableOf(grid: SymbolGrid, legend: Legend, isGuess: boolean): SymbolTable {
  const { width, height, codes } = grid;
  const symbols = [...grid.counts].map(([symbol, count]) => {
    return { symbol, code: grid.symbols.indexOf(symbol), count, role: legend.get(symbol) };
  });
  return { width, height, codes, symbols, isGuess };
}

/** As in `"#" is wall, space is floor, "S" is the start, "~" costs 5`. */
export function describeLegend({ counts }: SymbolGrid, legend: Legend, meanings = SYMBOL_MEANINGS): string {
  const describe = (meaning: SymbolMeaning): string[] => {
    const names = symbolsFor(legend, meaning)
      .filter((symbol) => counts.has(symbol))
      .map(nameSymbol);
    if (typeof meaning === 'number') return names.map((name) => `${name} costs ${meaning}`);
    const role = meaning === 'start' || meaning === 'exit' ? `the ${meaning}` : meaning;
    return names.length === 0 ? [] : [`${names.join(' and ')} ${names.length > 1 ? 'are' : 'is'} ${role}`];
  };
  return meanings.flatMap(describe).join(', ');
}
