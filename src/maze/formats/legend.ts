import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { EXIT, type MazeDraft, NO_CELL, OPEN, WALL, WATER_COST } from '../maze.ts';
import { nameSymbol, SYMBOL_ROLES, type SymbolMeaning, type SymbolRole, type SymbolTable } from '../symbols.ts';
import { translateBytes } from './bytes.ts';
import type { ReadMazeOptions } from './parsed-maze.ts';
import { findSymbol, type SymbolGrid, unwrap } from './symbol-grid.ts';

/** The symbols of a grid, by what they mean. */
export interface Legend extends Readonly<Record<SymbolRole, readonly string[]>> {
  /** The symbols that are kelp, and what each costs. */
  readonly costs?: ReadonlyMap<string, number>;
}

export function roleIn(legend: Legend, symbol: string): SymbolMeaning | undefined {
  return SYMBOL_ROLES.find((role) => legend[role].includes(symbol)) ?? legend.costs?.get(symbol);
}

function legendOf(symbolsFor: (role: SymbolRole) => readonly string[]): Legend {
  return { wall: symbolsFor('wall'), floor: symbolsFor('floor'), start: symbolsFor('start'), exit: symbolsFor('exit') };
}

/** The user's name for a symbol, as a grid holds it. */
export function symbolNamed(name: string): string {
  return name.toLowerCase() === 'space' ? ' ' : name.length > 1 ? unwrap(name) : name;
}

/**
 * What the user has said of this grid's symbols, in whichever case the grid has them.
 * @throws InputError if the wall that is named is not in the grid.
 */
export function givenLegend(grid: SymbolGrid, { wall, symbols = {} }: ReadMazeOptions): Legend {
  const roles = new Map(
    Object.entries(symbols).map(([name, role]) => [symbolNamed(name), role === WATER_COST ? 'floor' : role]),
  );
  const inGrid = (name: string): string | undefined =>
    [name, name.toUpperCase(), name.toLowerCase()].find(
      (each) => grid.counts.has(each) && (each === name || !roles.has(each)),
    );
  if (wall !== undefined) {
    if (!inGrid(wall)) throw new InputError(`The wall cannot be ${quote(wall)}: the maze has no such symbol.`);
    roles.set(wall, 'wall');
  }
  const found = [...roles].flatMap(([name, role]) => {
    const symbol = inGrid(name);
    return symbol === undefined ? [] : { symbol, role };
  });
  return {
    ...legendOf((wanted) => found.filter(({ role }) => role === wanted).map(({ symbol }) => symbol)),
    costs: new Map(found.flatMap(({ symbol, role }) => (typeof role === 'number' ? [[symbol, role] as const] : []))),
  };
}

/** The grid as guesses see it: without the symbols that need none. */
export function withoutSymbols<Grid extends SymbolGrid>(grid: Grid, given: Legend): Grid {
  return { ...grid, counts: new Map([...grid.counts].filter(([symbol]) => !roleIn(given, symbol))) };
}

/** What the user says goes first. There is only one start, so the start that was guessed then becomes floor. */
export function overrule(guessed: Legend, given: Legend): Legend {
  const rest =
    given.start.length > 0 ? { ...guessed, floor: [...guessed.floor, ...guessed.start], start: [] } : guessed;
  const costs = [...(guessed.costs ?? [])].filter(([symbol]) => !roleIn(given, symbol));
  return {
    ...legendOf((role) => [...given[role], ...rest[role].filter((symbol) => !roleIn(given, symbol))]),
    costs: new Map([...costs, ...(given.costs ?? [])]),
  };
}

export function toDraft(grid: SymbolGrid, legend: Legend): MazeDraft {
  const tileOf = Uint8Array.from(grid.symbols, (symbol) => {
    if (legend.wall.includes(symbol)) return WALL;
    return legend.exit.includes(symbol) ? EXIT : OPEN;
  });
  const [start = NO_CELL] = legend.start.flatMap((symbol) => findSymbol(grid, symbol, 1));
  const costOf = Uint8Array.from(grid.symbols, (symbol) => legend.costs?.get(symbol) ?? WATER_COST);
  const hasKelp = [...grid.counts.keys()].some((symbol) => legend.costs?.has(symbol));
  const costs = hasKelp ? translateBytes(grid.codes, costOf) : undefined;
  return { width: grid.width, height: grid.height, tiles: translateBytes(grid.codes, tileOf), start, costs };
}

export function tableOf(grid: SymbolGrid, legend: Legend, isGuess: boolean): SymbolTable {
  const { width, height, codes } = grid;
  const symbols = [...grid.counts].map(([symbol, count]) => {
    return { symbol, code: grid.symbols.indexOf(symbol), count, role: roleIn(legend, symbol) };
  });
  return { width, height, codes, symbols, isGuess };
}

/** As in `"#" is wall, space is floor, "S" is the start, "~" costs 5`. */
export function describeLegend(grid: SymbolGrid, legend: Legend, roles: readonly SymbolRole[] = SYMBOL_ROLES): string {
  const kelp = [...(legend.costs ?? [])].filter(([symbol]) => grid.counts.has(symbol));
  return roles
    .flatMap((role) => {
      const present = legend[role].filter((symbol) => grid.counts.has(symbol));
      const names = (present.length > 0 ? present : legend[role].filter((symbol) => symbol === ' ')).map(nameSymbol);
      const meaning = role === 'start' || role === 'exit' ? `the ${role}` : role;
      return names.length === 0 ? [] : [`${names.join(' and ')} ${names.length > 1 ? 'are' : 'is'} ${meaning}`];
    })
    .concat(kelp.map(([symbol, cost]) => `${nameSymbol(symbol)} costs ${cost}`))
    .join(', ');
}
