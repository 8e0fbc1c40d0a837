import { SWIM } from './words.ts';
import { flush, write, writtenCell } from './writer.ts';

/** There is one object for each cell, so `===` compares cells. Cells off the map are walls. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly isOpen: boolean;
  /** What it costs to enter: 1, or more in kelp. */
  readonly cost: number;
}

export interface Aquarium {
  readonly start: Cell;
  /** If there are several exits, this is the cheapest one to reach. */
  readonly exit: Cell;
  /** Always false here: Nemo finds his own way back to a far cell. */
  readonly smooth: boolean;
  cell(x: number, y: number): Cell;
}

/** Nemo visits this cell, which takes one tick. */
export function swimTo(cell: Cell): void {
  if (typeof cell?.x !== 'number') throw new TypeError(`swimTo needs a cell, but got ${cell}`);
  write(SWIM, 0, 0, writtenCell(cell));
  flush();
}
