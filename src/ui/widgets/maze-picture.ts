import { WALL } from '../../maze/maze.ts';
import { CLOWNFISH, frameAt } from '../../stage/aquarium/fish-art.ts';
import { type Context, downward, label } from '../../stage/canvas.ts';
import { badge, halo } from '../../stage/markers.ts';
import { paintCoral } from '../../stage/maze/coral.ts';
import { readPalette } from '../../stage/palette.ts';
import type { Art } from '../../stage/sprite-pool.ts';
import { h } from '../dom.ts';

const MOST_CELLS_A_SIDE = 16;
/** A cell's side in the canvas, which has twice the pixels that it is shown in. */
const CELL = 88;
/** In cells. The row and column numbers stand in the first. */
const [BEFORE, AFTER] = [0.7, 0.25];
/** Art is drawn in hundredths of a cell. */
const ART_UNITS = 100;

/** A still picture of a small maze of X, S, E and spaces, with its coordinates. Undefined for any other text. */
export function mazePicture(text: string): HTMLElement | undefined {
  const rows = text.split('\n');
  const [width, height] = [Math.max(...rows.map(({ length }) => length)), rows.length];
  if (!/^[XSE \n]+$/.test(text) || Math.max(width, height) > MOST_CELLS_A_SIDE) return undefined;
  const [across, down] = [width, height].map((cells) => Math.round((BEFORE + cells + AFTER) * CELL)) as [
    number,
    number,
  ];
  const name = `A maze, row by row, where X is a wall, S the start and E the exit: ${rows.join(', ').replace(/(?<!,) /g, '.')}`;
  const canvas = h('canvas', { class: 'maze-picture', width: across, height: down, role: 'img', 'aria-label': name });
  canvas.style.width = `${across / 2}px`;
  const context = canvas.getContext('2d') as Context;
  const palette = readPalette();

  context.save();
  context.scale(CELL, CELL);
  context.translate(BEFORE, BEFORE);
  const walls = { width, height, at: (x: number, y: number): number => (rows[y]?.[x] === 'X' ? WALL : 0) };
  paintCoral(context, { left: 0, top: 0, right: width, bottom: height }, walls, palette, true);
  context.restore();

  const middleOf = (index: number): number => (BEFORE + index + 0.5) * CELL;
  const place = (art: Art, x: number, y: number): void => {
    context.save();
    context.translate(middleOf(x), middleOf(y));
    context.scale(CELL / ART_UNITS, CELL / ART_UNITS);
    art.paint(context, palette);
    context.restore();
  };
  const number = (index: number, x: number, y: number): void =>
    label(context, String(index), { x, y }, CELL * 0.3, palette.ink);
  for (let x = 0; x < width; x++) number(x, middleOf(x), (BEFORE * CELL) / 2);
  for (const [y, row] of rows.entries()) {
    number(y, (BEFORE * CELL) / 2, middleOf(y));
    if (row.includes('S')) place(frameAt(CLOWNFISH, 0), row.indexOf('S'), y);
    if (row.includes('E')) for (const art of [halo('exit'), badge('E', 'exit', true)]) place(art, row.indexOf('E'), y);
  }
  // The water goes in last and behind, since the coral's details are painted only where there is something already.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = downward(context, 0, down, palette['water-top'], palette['water-bottom']);
  context.fillRect(0, 0, across, down);
  return canvas;
}
