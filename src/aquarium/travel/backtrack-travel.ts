import { Stack } from '../../collections/stack.ts';
import type { Cell, Maze } from '../../maze/maze.ts';
import type { Frontier } from '../frontiers/frontier.ts';
import type { SearchTree } from '../search-tree.ts';
import type { Travel } from './travel.ts';

/** Depth-first travel. The target is always beside a cell on the way back, so Nemo only ever retraces his steps. */
export class BacktrackTravel implements Travel {
  /** The cells on the way from the start to Nemo, who is on top. */
  readonly backtrack = new Stack<Cell>();
  private readonly maze: Maze;
  private readonly brain: Frontier;
  private readonly tree: SearchTree;

  constructor(maze: Maze, brain: Frontier, tree: SearchTree) {
    this.maze = maze;
    this.brain = brain;
    this.tree = tree;
  }

  isNear(nemo: Cell, target: Cell): boolean {
    return this.maze.distance(nemo, target) <= 1;
  }

  /** The top is Nemo's own cell, so the pop comes before the peek. */
  retreat(): Cell {
    this.backtrack.pop();
    return this.backtrack.peek();
  }

  skipRetreats(nemo: Cell): Cell {
    let cell = nemo;
    while (!this.brain.isEmpty() && !this.isNear(cell, this.brain.peek())) cell = this.retreat();
    return cell;
  }

  arrive(cell: Cell): void {
    // In open water he may come from another cell than the one that pushed this one.
    if (!this.backtrack.isEmpty()) this.tree.link(cell, this.backtrack.peek());
    this.backtrack.push(cell);
  }

  /** The tree knows what lay under each popped cell. It gives them top first, so a second stack turns them round. */
  undoRetreats(from: Cell): void {
    if (this.backtrack.isEmpty()) return;
    const popped = new Stack<Cell>();
    for (let cell = from; cell !== this.backtrack.peek(); cell = this.tree.parentOf(cell)) popped.push(cell);
    for (; !popped.isEmpty(); popped.pop()) this.backtrack.push(popped.peek());
  }

  undoArrive(): void {
    this.backtrack.pop();
  }
}
