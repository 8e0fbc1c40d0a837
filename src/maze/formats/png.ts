import type { Problem } from '../../text/problem.ts';
import { WALL } from '../maze.ts';
import { findSymbolProblems } from './grid-problems.ts';
import { withMarkers } from './guess-legend.ts';
import {
  describeLegend,
  givenLegend,
  type Legend,
  legendOf,
  overrule,
  symbolsFor,
  tableOf,
  toDraft,
} from './legend.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { DARK, findCells, LIGHT } from './png-cells.ts';
import { COLORS, decodeImage } from './png-pixels.ts';
import { notAMaze, refuseIfAny } from './refusal.ts';
import { countSymbols, type SymbolGrid, translate } from './symbol-grid.ts';

const DARKEST_FIRST = ['black', 'blue', 'red', 'magenta', 'green', 'cyan', 'yellow', 'white'];

export function isPng(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === '\x89PNG';
}

/** A picture is a grid whose symbols are the names of its colors. */
export function readPng(bytes: Uint8Array, options: ReadMazeOptions): ParsedMaze {
  const image = decodeImage(bytes);
  const pixels = { ...image, symbols: COLORS, counts: countSymbols(image.codes, COLORS), placeOf: () => ({}) };
  const given = givenLegend(pixels, options);
  const terrain = overrule(guessTerrain(pixels, given), given);
  if (symbolsFor(terrain, 'wall').length === 0) throw notAMaze('the picture has no dark walls on a lighter floor');

  const { grid, notes } = toCells(pixels, terrain);
  const ifOneCell = (color: string): string[] => (grid.counts.get(color) === 1 ? [color] : []);
  const legend = withMarkers(grid, legendOf({ start: ifOneCell('green'), exit: ifOneCell('red') }), terrain);
  const draft = toDraft(grid, legend);
  // Four open corners are the paper around a round maze, or white walls, but hardly its ends.
  const isOnPaper = [0, grid.width - 1, -grid.width, -1].every((cell) => draft.tiles.at(cell) !== WALL);
  const table = tableOf(grid, legend, grid.counts.size > 2 || isOnPaper);
  const meaning = 'the start must be a single green cell, and the exit a single red cell';
  refuseIfAny(findSymbolProblems(grid, legend, meaning, options), table);
  notes.push({ message: `Legend: ${describeLegend(grid, legend)}.` });
  return { draft, format: 'PNG', table, notes, unmarkedEnds: isOnPaper ? undefined : 'openings' };
}

/** Black is wall, or else the darker of the two commonest colors. The commonest that is left is floor. */
function guessTerrain({ counts }: SymbolGrid, given: Legend): Legend {
  const colors = [...counts.keys()].filter((color) => !given.has(color));
  const [hasWall, hasFloor] = (['wall', 'floor'] as const).map((role) => symbolsFor(given, role).length > 0);
  const darker = hasWall ? undefined : DARKEST_FIRST.find((color) => colors.slice(0, 2).includes(color));
  const wall = colors.length < 2 && !hasFloor ? undefined : colors.includes('black') ? 'black' : darker;
  const floor = colors.filter((color) => color !== wall && (!hasFloor || color === 'white')).slice(0, 1);
  return legendOf({ floor, wall: wall ? [wall] : [] });
}

/** The walls and the kelp set the size of the cells. Any other color marks each open cell that it touches. */
function toCells(pixels: SymbolGrid, terrain: Legend): { grid: SymbolGrid; notes: Problem[] } {
  const { width, height } = pixels;
  const meanings = COLORS.map((color) => terrain.get(color));
  const shadeOf = Uint8Array.from(meanings, (each) =>
    each === 'wall' ? DARK : typeof each === 'number' ? each : LIGHT,
  );
  const { xs, ys, notes } = findCells({ ...pixels, codes: translate(pixels.codes, shadeOf) });
  const codes = new Uint8Array(xs.length * ys.length);
  let at = 0;
  for (const y of ys) for (const x of xs) codes[at++] = pixels.codes[y * width + x] as number;

  const [columnOf, rowOf] = [indexOfEach(width, xs), indexOfEach(height, ys)];
  for (const [code, meaning] of meanings.entries()) {
    if (shadeOf[code] !== LIGHT || meaning === 'floor') continue;
    for (let at = pixels.codes.indexOf(code); at >= 0; at = pixels.codes.indexOf(code, at + 1)) {
      const cell = (rowOf[Math.floor(at / width)] as number) * xs.length + (columnOf[at % width] as number);
      if (shadeOf[codes[cell] as number] !== DARK) codes[cell] = code;
    }
  }
  const counts = countSymbols(codes, COLORS);
  return { grid: { ...pixels, width: xs.length, height: ys.length, codes, counts }, notes };
}

/** For each pixel along one side, the cell that it lies in. The margin counts with the nearest cell. */
function indexOfEach(length: number, starts: readonly number[]): Int32Array {
  let index = 0;
  return Int32Array.from({ length }, (_, pixel) => (pixel === starts[index + 1] ? ++index : index));
}
