import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { hasRoute } from '../flood.ts';
import { nameSymbol, SymbolError } from '../symbols.ts';
import { AQUARIUM, isKelpAquarium, isPureAquarium, readAquarium } from './aquarium.ts';
import { chooseWall, type WallChoice } from './choose-wall.ts';
import { findSymbolFaults, findUnevenRows, straysOf } from './grid-faults.ts';
import { bordersOf, bulkOf, guessFloor, isUsualFloor, wallByConvention, withMarkers } from './guess-legend.ts';
import { describeLegend, givenLegend, type Legend, overrule, tableOf, toDraft, withoutSymbols } from './legend.ts';
import { EXIT_LETTERS, isMarker, START_LETTERS } from './markers.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { MAX_PROBLEMS, notAMaze, refuseIfAny } from './refusal.ts';
import type { SymbolGrid, TextGrid } from './symbol-grid.ts';
import { sum, tally } from './tally.ts';

/** Ghosts, capsules and other players do not block the way. */
const BERKELEY: Legend = { wall: ['%'], floor: [...' Go0123456789'], start: ['P'], exit: ['.'] };
const ROUTE_MARK = '.';

/** Any grid of one symbol a cell: the aquarium format, a known course's, or one whose legend has to be worked out. */
export function readCharacterGrid(grid: TextGrid, options: ReadMazeOptions): ParsedMaze {
  const given = withDrawnRoute(grid, givenLegend(grid, options));
  const rest = withoutSymbols(grid, given);
  const legendWith = (wall: string | undefined): Legend => guessLegend(rest, wall, given);
  const { wall, rival } =
    knownWall(rest, given, options) ?? chooseWall(rest, (each) => toDraft(grid, legendWith(each)), options);
  const guessed = legendWith(wall);
  const [format, known] = formatOf(rest, guessed);
  const legend = known ? overrule(known, given) : guessed;
  const table = tableOf(grid, legend, format.endsWith('grid') && given.wall.length === 0);
  if (rest.counts.size === grid.counts.size && isNoMaze(grid, legend, rival !== undefined, options)) {
    throw isRectangle(grid) ? new SymbolError(notAMaze().problems, table) : notAMaze();
  }
  if (format === 'aquarium') return readAquarium(grid, legend, options);
  refuseIfAny(findFaults(grid, legend, options), table);
  const candidates = rival && `${nameSymbol(wall as string)} or ${nameSymbol(rival)}`;
  return {
    draft: toDraft(grid, legend),
    format,
    table,
    notes: describeReading(grid, legend),
    unmarkedEnds: format === 'CS106B' ? 'corners' : 'openings',
    legendQuestion: candidates
      ? { about: 'legend', message: `It is not clear which symbol is wall: ${candidates}.` }
      : undefined,
  };
}

/** Where the user or a course's legend leaves nothing to choose. */
function knownWall(rest: TextGrid, given: Legend, options: ReadMazeOptions): WallChoice | undefined {
  if (given.wall.length > 0) {
    // A second wall, such as water, does not unseat the usual one, unless that is all that is left for the floor.
    const hasFloor = given.floor.length > 0 || bulkOf(rest).length > 1;
    return { wall: hasFloor && options.wall === undefined ? wallByConvention(rest) : undefined };
  }
  if (isKelpAquarium(rest) && rest.counts.has(' ')) return { wall: 'X' };
  // A CS106B maze has no border, so its edge may well be all floor.
  const isCs106b = rest.counts.has('@') && guessFloor(rest, ['@']) === '-' && guessFloor(rest, ['-']).match(/[@ ]/);
  if (isCs106b) return { wall: '@' };
  // Once the floor is named, one symbol that remains can only be the wall.
  const [only, ...others] = bulkOf(rest);
  return given.floor.length > 0 && only && others.length === 0 && !isUsualFloor(only) ? { wall: only } : undefined;
}

function guessLegend(rest: SymbolGrid, wall: string | undefined, given: Legend): Legend {
  const isX = [wall, ...given.wall].some((symbol) => symbol?.toUpperCase() === 'X');
  const walls = [...new Set([...(wall === undefined ? [] : [wall]), ...(isX ? ['X', 'x'] : [])])];
  const floor = guessFloor(rest, walls);
  const isWanted = given.floor.length === 0 || (isUsualFloor(floor) && rest.counts.has(floor));
  return overrule(withMarkers(rest, walls, isWanted ? [floor] : [], given), given);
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
  if (!counts.has(ROUTE_MARK) || !hasSpaces || counts.has('%') || given.wall.includes(' ')) return given;
  const wall = [...counts.keys()].filter((symbol) => symbol !== ROUTE_MARK && !isMarker(symbol));
  const isRoute = hasRoute(toDraft(grid, { wall, floor: [], start: START_LETTERS, exit: EXIT_LETTERS }));
  return isRoute ? { ...given, floor: [...new Set([...given.floor, ' ', ROUTE_MARK])] } : given;
}

/** The name of the format whose legend this is, and all of that legend if it has more symbols than one of each. */
function formatOf(rest: TextGrid, legend: Legend): [format: string, legend?: Legend] {
  const [wall, floor, start, exit] = [legend.wall[0], legend.floor[0], legend.start[0], legend.exit[0]];
  // Strays may outnumber the spaces of a small maze, and so may exits.
  const isOutnumbered =
    !legend.floor.some(isUsualFloor) &&
    (rest.counts.has(' ') || isKelpAquarium(rest) || (isPureAquarium(rest) && isMarker(floor ?? '')));
  if (legend.wall.includes('X') && (legend.floor.includes(' ') || isOutnumbered)) return ['aquarium', AQUARIUM];
  if (wall === '%' && hasBerkeleysSymbols(rest)) return ['Berkeley', BERKELEY];
  if (wall === '@' && floor === '-') return ['CS106B'];
  if (wall === '#' && floor === ' ' && start === 'A' && exit === 'B') return ['CS50'];
  return [/^-?\d+$/.test(wall ?? '') ? 'number grid' : 'character grid'];
}

function findFaults(grid: TextGrid, legend: Legend, options: ReadMazeOptions): Problem[] {
  // Editors strip spaces from the ends of lines, so where a space is a cell, a short row is no fault.
  const isSpaceACell = legend.floor.includes(' ') || legend.wall.includes(' ');
  const width = tally(grid.rows.map(({ length }) => length).filter((length) => length > 0))[0]?.[0] ?? grid.width;
  const uneven = isSpaceACell ? [] : findUnevenRows(grid, width, false);
  return [...findSymbolFaults(grid, legend, describeLegend(grid, legend), options), ...uneven];
}

/** With many strays or no clear wall, a list of faults would only pretend that the text is nearly a maze. */
function isNoMaze(grid: TextGrid, legend: Legend, isWallUnclear: boolean, options: ReadMazeOptions): boolean {
  if (bordersOf(grid).some(({ symbol, isMost }) => isMost && legend.wall.includes(symbol))) return false;
  if (bulkOf(grid).length === 0 && ![...grid.counts.keys()].some(isMarker)) return true;
  if (isWallUnclear && !wallByConvention(grid))
    return findFaults(grid, legend, options).length > 0 || Math.min(grid.width, grid.height) < 2;
  const strays = straysOf(grid, legend);
  const total = (symbols: string[]): number => sum(symbols.map((symbol) => grid.counts.get(symbol) ?? 0));
  const share = total(strays) / total([...grid.counts.keys()].filter((symbol) => symbol !== ' '));
  const isMany = strays.length > 4 || total(strays) > 2 * MAX_PROBLEMS;
  return strays.length > 2 && share > (isMany ? 0.15 : 0.35);
}

function isRectangle({ width, height, rows }: TextGrid): boolean {
  return width > 1 && height > 1 && rows.every(({ paddedLength }) => paddedLength >= width);
}

function describeReading(grid: TextGrid, legend: Legend): Problem[] {
  const notes: Problem[] = [{ message: `Legend: ${describeLegend(grid, legend)}.` }];
  const short = grid.rows.flatMap(({ paddedLength }, y) => (paddedLength < grid.width ? [y] : []));
  if (short[0] !== undefined) {
    const message = `Filled up ${countOf(short.length, 'short row')} with ${legend.wall.includes(' ') ? 'wall' : 'floor'}.`;
    notes.push({ message, line: grid.placeOf(0, short[0]).line });
  }
  if (grid.indent > 0) notes.push({ message: `Skipped ${countOf(grid.indent, 'blank column')} on the left.` });
  return notes;
}
