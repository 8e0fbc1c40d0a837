import { countOf, quote } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import type { Question } from '../unsettled.ts';
import { isPureAquarium, readAquarium } from './aquarium.ts';
import { guessFloor, guessWall, isUsualFloor, looksSwapped, withMarkers } from './guess-legend.ts';
import { findExtraStarts, findStrays, findUnevenRows, type Legend, nameOf, toDraft } from './legend.ts';
import { isMarker } from './markers.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { notAMaze, refuseIfAny } from './refusal.ts';
import type { SymbolGrid, TextGrid } from './symbol-grid.ts';
import { sum, tally } from './tally.ts';

/** Ghosts, capsules and other players do not block the way. */
const BERKELEY: Legend = { walls: ['%'], floors: [...' Go0123456789'], starts: ['P'], exits: ['.'] };

/** Any grid of one symbol a cell: the aquarium format, a known course's, or one whose legend has to be worked out. */
export function readCharacterGrid(grid: TextGrid, options: ReadMazeOptions): ParsedMaze {
  const wall = options.wall === undefined ? findWall(grid) : requireSymbol(grid, options.wall);
  if (wall === undefined) return readWithoutWall(grid, options);
  const walls = wall === 'X' || wall === 'x' ? ['X', 'x'] : [wall];
  const floor = guessFloor(grid, walls);
  // Strays may outnumber the spaces of a small maze, and so may exits.
  const isFloorBlank = floor === ' ' || (grid.counts.has(' ') && !isUsualFloor(floor)) || isPureAquarium(grid);
  if (walls.includes('X') && isFloorBlank) return readAquarium(grid, options);
  if (wall === '%' && isBerkeley(grid)) return readWithLegend(grid, BERKELEY, 'Berkeley', options);

  const legend = withMarkers(grid, walls, [floor]);
  if (wall === '@' && floor === '-')
    return { ...readWithLegend(grid, legend, 'CS106B', options), unmarkedEnds: 'corners' };
  if (wall === '#' && floor === ' ' && legend.starts[0] === 'A' && legend.exits[0] === 'B') {
    return readWithLegend(grid, legend, 'CS50', options);
  }
  const parsed = readWithLegend(grid, legend, /^\d+$/.test(wall) ? 'number grid' : 'character grid', options);
  const isDoubtful = options.wall === undefined && looksSwapped(parsed.draft, wall, floor, options.start);
  return isDoubtful ? { ...parsed, legendQuestion: whichIsWall(wall, floor) } : parsed;
}

/** The symbol that the user named, in whichever case the grid has it. */
export function requireSymbol(grid: SymbolGrid, wanted: string): string {
  const symbol = [wanted, wanted.toUpperCase(), wanted.toLowerCase()].find((name) => grid.counts.has(name));
  if (symbol === undefined) throw new InputError(`The wall cannot be ${quote(wanted)}: the maze has no such symbol.`);
  return symbol;
}

/** As in `"#" is wall, space is floor, "S" is the start`. */
export function describeLegend(grid: SymbolGrid, { walls, floors, starts, exits }: Legend): string {
  const roles = { wall: walls, floor: floors, 'the start': starts, 'the exit': exits };
  return Object.entries(roles)
    .flatMap(([role, symbols]) => {
      const symbol = symbols.find((candidate) => candidate === ' ' || grid.counts.has(candidate));
      return symbol === undefined ? [] : [`${nameOf(symbol)} is ${role}`];
    })
    .join(', ');
}

function findWall(grid: TextGrid): string | undefined {
  // A CS106B maze has no border, so its edge may well be all floor.
  const isCs106b = grid.counts.has('@') && guessFloor(grid, ['@']) === '-' && guessFloor(grid, ['-']).match(/[@ ]/);
  return isCs106b ? '@' : guessWall(grid);
}

function isBerkeley({ counts }: TextGrid): boolean {
  const hasOtherMarkers = [...counts.keys()].some((symbol) => isMarker(symbol) && symbol !== 'P' && symbol !== 'G');
  return (
    !hasOtherMarkers && (counts.has('P') ? counts.has('.') || counts.has('G') : counts.has('.') && counts.has(' '))
  );
}

/** No symbol is plainly wall. Either there are no walls, or the user has to say. */
function readWithoutWall(grid: TextGrid, options: ReadMazeOptions): ParsedMaze {
  const symbols = [...grid.counts].filter(([symbol, count]) => count > 2 || !isMarker(symbol));
  const [wall] = symbols.find(([symbol]) => !isUsualFloor(symbol)) ?? symbols[1] ?? [];
  const isGrid = sum([...grid.counts.values()].slice(0, 2)) + 2 >= 0.75 * sum([...grid.counts.values()]);
  if (!isGrid || (wall !== undefined && (grid.height < 2 || grid.width < 2))) throw notAMaze();
  const walls = wall === undefined ? [] : [wall];
  const floor = guessFloor(grid, walls);
  const legend = withMarkers(grid, walls, [floor]);
  if (wall === undefined) return readWithLegend(grid, legend, 'character grid', options);
  if (findFaults(grid, legend, options).length > 0) throw notAMaze();
  return { ...readWithLegend(grid, legend, 'character grid', options), legendQuestion: whichIsWall(wall, floor) };
}

function whichIsWall(wall: string, floor: string): Question {
  return { about: 'legend', message: `It is not clear which symbol is wall: ${nameOf(wall)} or ${nameOf(floor)}.` };
}

function readWithLegend(grid: TextGrid, legend: Legend, format: string, options: ReadMazeOptions): ParsedMaze {
  refuseIfAny(findFaults(grid, legend, options));
  const notes: Problem[] = [{ message: `Legend: ${describeLegend(grid, legend)}.` }];
  const short = grid.rows.flatMap(({ paddedLength }, y) => (paddedLength < grid.width ? [y] : []));
  if (short[0] !== undefined) {
    const message = `Filled up ${countOf(short.length, 'short row')} with ${legend.walls.includes(' ') ? 'wall' : 'floor'}.`;
    notes.push({ message, line: grid.placeOf(0, short[0]).line });
  }
  if (grid.indent > 0) notes.push({ message: `Skipped ${countOf(grid.indent, 'blank column')} on the left.` });
  return { draft: toDraft(grid, legend), format, notes, unmarkedEnds: 'openings' };
}

function findFaults(grid: TextGrid, legend: Legend, options: ReadMazeOptions): Problem[] {
  // Editors strip spaces from the ends of lines, so where a space is a cell, a short row is no fault.
  const isSpaceACell = legend.floors.includes(' ') || legend.walls.includes(' ');
  const width = tally(grid.rows.map(({ length }) => length).filter((length) => length > 0))[0]?.[0] ?? grid.width;
  const uneven = isSpaceACell ? [] : findUnevenRows(grid, width, false);
  const strays = findStrays(grid, legend, describeLegend(grid, legend));
  return [...strays, ...uneven, ...(options.start === undefined ? findExtraStarts(grid, legend) : [])];
}
