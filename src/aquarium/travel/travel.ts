import type { Cell } from '../../maze/maze.ts';

/** How Nemo gets to a target that he cannot reach in one move. */
export interface Travel {
  /** Whether the next move can be onto the target. */
  isNear(nemo: Cell, target: Cell): boolean;
  /** One move on the way to the target. Returns the cell that it leads to. */
  retreat(nemo: Cell, target: Cell): Cell;
  /** Teleporting: has the effect of all the retreats that are due. Returns the cell that Nemo goes on from. */
  skipRetreats(nemo: Cell): Cell;
  /** Nemo has moved onto the target. */
  arrive(cell: Cell): void;
  /** Takes back the latest `retreat` or `skipRetreats`, which began at this cell. */
  undoRetreats(from: Cell): void;
  /** Takes back the latest `arrive`. */
  undoArrive(cell: Cell): void;
}
