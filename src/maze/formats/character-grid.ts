import { countOf, quote } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { askForEnds } from '../ambiguous.ts';
import { hasRoute } from '../flood.ts';
import type { MazeDraft } from '../maze.ts';
import { nameSymbol, SYMBOL_ROLES, SymbolError } from '../symbols.ts';
import { AQUARIUM_SYMBOLS, aquariumLegend, describeGaps, hasAquariumSymbols, isAquarium } from './aquarium.ts';
import { chooseWall, type WallChoice } from './choose-wall.ts';
import { findSymbolProblems, findUnevenRows, straysOf } from './grid-problems.ts';
import { bordersOf, bulkOf, guessFloor, isUsualFloor, wallByConvention, withMarkers } from './guess-legend.ts';
import {
  describeLegend,
  givenLegend,
  type Legend,
  legendOf,
  overrule,
  symbolsFor,
  tableOf,
  toDraft,
  withoutSymbols,
} from './legend.ts';
import { EXIT_LETTERS, isMarker, START_LETTERS } from './markers.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { notAMaze, refuseIfAny } from './refusal.ts';
import type { SymbolGrid, TextGrid } from './symbol-grid.ts';

/** Ghosts, capsules and other players do not block the way. */
const BERKELEY = legendOf({ wall: '%', floor: ' Go0123456789', start: 'P', exit: '.' });
const ROUTE_MARK = '.';

/** Any grid of one symbol a cell: the aquarium format, a known course's, or one whose legend has to be worked out. */
export function readCharacterGrid(grid: TextGrid, options: ReadMazeOptions): ParsedMaze {
  const given = withDrawnRoute(grid, givenLegend(grid, options));
  const isWallGiven = symbolsFor(given, 'wall').length > 0;
  if (options.wall !== undefined && !isWallGiven) {
    throw new InputError(`The wall cannot be ${quote(options.wall)}: the maze has no such symbol.`);
  }
  const rest = withoutSymbols(grid, given);
  const draftWith = (wall: string): MazeDraft => toDraft(grid, guessLegend(rest, wall, given, options));
  const { wall, rival } = knownWall(rest, given, options) ?? chooseWall(rest, draftWith, options);
  const legend = guessLegend(rest, wall, given, options);
  const format = formatOf(legend);
  const draft = toDraft(grid, legend);
  const table = tableOf(grid, legend, format.endsWith('grid') && !isWallGiven);

  const isStrict = format === 'aquarium';
  // Editors strip spaces from the ends of lines, so where a space is a cell, other formats may have short rows.
  const uneven = legend.has(' ') && !isStrict ? [] : findUnevenRows(grid, isStrict);
  const meaning = isStrict ? AQUARIUM_SYMBOLS : describeLegend(grid, legend);
  const faults = [...findSymbolProblems(grid, legend, meaning, options), ...uneven];
  if (given.size === 0 && isNoMaze(grid, legend, rival !== undefined && (faults.length > 0 || grid.height < 2))) {
    const isRectangle = grid.height > 1 && grid.rows.every(({ paddedLength }) => paddedLength >= grid.width);
    throw isRectangle ? new SymbolError(notAMaze().problems, table) : notAMaze();
  }
  const missing = isStrict && faults.length > 0 ? askForEnds(draft).filter(({ about }) => !options[about]) : [];
  // No meaning of the symbols would fix a row of the wrong width.
  refuseIfAny([...faults, ...missing], uneven.length > 0 ? undefined : table);

  const notes = isStrict && hasAquariumSymbols(grid) ? [] : describeReading(grid, legend);
  if (isStrict) notes.push(...describeGaps(grid, draft));
  const doubt =
    rival && `It is not clear which symbol is the wall: ${nameSymbol(wall as string)} or ${nameSymbol(rival)}.`;
  const legendQuestion = doubt ? ({ about: 'legend', message: doubt } as const) : undefined;
  return { draft, format, table, notes, legendQuestion, unmarkedEnds: format === 'CS106B' ? 'corners' : 'openings' };
}

/** Where the user or a course's legend leaves nothing to choose. */
function knownWall(rest: SymbolGrid, given: Legend, options: ReadMazeOptions): WallChoice | undefined {
  const isFloorGiven = symbolsFor(given, 'floor').length > 0;
  const [only, ...others] = bulkOf(rest);
  if (symbolsFor(given, 'wall').length > 0) {
    // A second wall, such as water, does not unseat the usual one, unless that is all that is left for the floor.
    const hasFloor = isFloorGiven || others.length > 0;
    return { wall: hasFloor && options.wall === undefined ? wallByConvention(rest) : undefined };
  }
  if (hasAquariumSymbols(rest) && rest.counts.has(' ')) return { wall: 'X' };
  // A CS106B maze has no border, so its edge may well be all floor.
  const isCs106b = rest.counts.has('@') && guessFloor(rest, ['@']) === '-' && guessFloor(rest, ['-']).match(/[@ ]/);
  if (isCs106b) return { wall: '@' };
  // Once the floor is named, one symbol that remains can only be the wall.
  return isFloorGiven && only && others.length === 0 && !isUsualFloor(only) ? { wall: only } : undefined;
}

function guessLegend(rest: SymbolGrid, guess: string | undefined, given: Legend, options: ReadMazeOptions): Legend {
  const walls = [...(guess === undefined ? [] : [guess]), ...symbolsFor(given, 'wall')];
  const isX = walls.some((symbol) => symbol.toUpperCase() === 'X');
  const wall = isX ? [...walls, 'X', 'x'] : walls;
  const floor = guessFloor(rest, wall);
  // In a small maze, kelp, exits or strays may outnumber the spaces.
  const isFloorBlank = floor === ' ' || (!isUsualFloor(floor) && (rest.counts.has(' ') || hasAquariumSymbols(rest)));
  if (isX && isFloorBlank) return aquariumLegend(rest, given, options.start !== undefined);
  if (walls.includes('%') && hasBerkeleysSymbols(rest)) return overrule(BERKELEY, given);
  const isWanted = symbolsFor(given, 'floor').length === 0 || (isUsualFloor(floor) && rest.counts.has(floor));
  return withMarkers(rest, legendOf({ wall, floor: isWanted ? [floor] : [] }), given);
}

function hasBerkeleysSymbols({ counts }: SymbolGrid): boolean {
  const hasOtherMarkers = [...counts.keys()].some((symbol) => isMarker(symbol) && symbol !== 'P' && symbol !== 'G');
  return (
    !hasOtherMarkers && (counts.has('P') ? counts.has('.') || counts.has('G') : counts.has('.') && counts.has(' '))
  );
}

/** Among spaces, dots that lead from the start to an exit are a route, as `nemo solve` draws it. */
function withDrawnRoute(grid: TextGrid, given: Legend): Legend {
  const { counts } = withoutSymbols(grid, given);
  const hasSpaces =
    counts.has(' ') || grid.rows.some(({ length, paddedLength }) => length < grid.width && paddedLength === grid.width);
  if (!counts.has(ROUTE_MARK) || !hasSpaces || counts.has('%') || given.get(' ') === 'wall') return given;
  const wall = [...counts.keys()].filter((symbol) => symbol !== ROUTE_MARK && !isMarker(symbol));
  const isRoute = hasRoute(toDraft(grid, legendOf({ wall, start: START_LETTERS, exit: EXIT_LETTERS })));
  return isRoute ? overrule(legendOf({ floor: [' ', ROUTE_MARK] }), given) : given;
}

function formatOf(legend: Legend): string {
  const [wall, floor, start, exit] = SYMBOL_ROLES.map((role) => symbolsFor(legend, role)[0]);
  if (isAquarium(legend)) return 'aquarium';
  if (wall === '%' && exit === '.') return 'Berkeley';
  if (wall === '@' && floor === '-') return 'CS106B';
  if (wall === '#' && floor === ' ' && start === 'A' && exit === 'B') return 'CS50';
  return /^-?\d+$/.test(wall ?? '') ? 'number grid' : 'character grid';
}

/** With many strays or no clear wall, a list of faults would only pretend that the text is nearly a maze. */
function isNoMaze(grid: TextGrid, legend: Legend, isFaultyAndUnclear: boolean): boolean {
  if (bordersOf(grid).some(({ symbol, isMost }) => isMost && legend.get(symbol) === 'wall')) return false;
  // A field may have no walls, but one row without any is more likely a line of text that has separators in it.
  const isBareRow = grid.height < 2 && !symbolsFor(legend, 'wall').some((wall) => grid.counts.has(wall));
  if ((isBareRow || bulkOf(grid).length === 0) && ![...grid.counts.keys()].some(isMarker)) return true;
  return (isFaultyAndUnclear && !wallByConvention(grid)) || straysOf(grid, legend).length > 4;
}

function describeReading(grid: TextGrid, legend: Legend): Problem[] {
  const notes: Problem[] = [{ message: `Legend: ${describeLegend(grid, legend)}.` }];
  const short = grid.rows.flatMap(({ paddedLength }, y) => (paddedLength < grid.width ? [y] : []));
  if (short[0] !== undefined) {
    const message = `Padded ${countOf(short.length, 'short row')} with spaces.`;
    notes.push({ message, line: grid.placeOf(0, short[0]).line });
  }
  if (grid.indent > 0) notes.push({ message: `Skipped ${countOf(grid.indent, 'blank column')} on the left.` });
  return notes;
}
