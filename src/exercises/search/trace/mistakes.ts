import { Stack } from '../../../collections/stack.ts';
import { type Cell, type Maze, NO_CELL } from '../../../maze/maze.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { directionsOf } from '../../../searches/search.ts';

/** Mistakes that are common in depth-first solutions, and what to tell a student who made one. */
export const MISTAKES = {
  'marks-on-pop':
    'A cell is added to m_discovered when it is popped, so it can be pushed again while it waits. Add it to m_discovered at the moment you push it on m_brain.',
  'marks-on-pop-and-skips':
    'A cell is added to m_discovered only when Nemo visits it, so it is pushed again while it waits and comes off too early. Add it to m_discovered at the moment you push it on m_brain.',
  'start-unmarked': 'The start is not in m_discovered, so it is pushed again. Add it in the constructor.',
  'never-marks':
    'Cells are pushed although they were discovered before. Add each pushed cell to m_discovered, and check that findItem finds it: it returns -1, not 0, for a missing item.',
  'ignores-walls': 'Walls are pushed like open cells. Test each neighbor with isCellOpen before you push it.',
  'pops-too-seldom':
    'm_backTrack needs one more pop: its top is the cell that Nemo is on, so moving to the top does not move him. Pop first, then move to the new top, in the same update() that finds that the target is not next to him.',
  'pauses-to-retreat':
    'Nemo wastes a tick switching to BACKTRACK. Pop m_backTrack and move to its new top in the same update() that finds that the target is not next to him.',
  'pauses-to-resume':
    'After backtracking, Nemo wastes a tick switching to LOOKING. As soon as the target is next to Nemo, visit it in that same update().',
  'visits-twice':
    'After backtracking, Nemo moves to the target but leaves it on m_brain, so the next tick visits it again. Pop m_brain and look around in the same update() as the move.',
  'pops-too-often':
    'm_backTrack is popped one time too many, so Nemo skips a cell on the way back. Pop once per tick, then move to the new top and leave it there.',
  'drops-the-fork':
    'm_backTrack is popped one time too many: the cell at which Nemo stops backtracking is lost, so he skips it the next time. Leave the cell that he is on at the top.',
  'diagonal-is-near':
    'Your code treats a diagonal cell as next to Nemo. The target is next to him only if the differences in x and in y add up to 1 or less.',
  'exit-on-sight':
    'FREEDOM is set as soon as the exit is one of the neighbors. Push the exit like any other cell, and set FREEDOM when it is popped from m_brain.',
  'dashes-for-exit':
    'Nemo heads for the exit as soon as he sees it. Push the exit like any other cell, and set FREEDOM when it is popped from m_brain.',
  'peeks-at-empty':
    'When there is no way out, m_brain becomes empty, but your code still peeks at it. Check m_brain.isEmpty() at the start of update(), and set STUCK if it is empty. Check it again before any peek that follows a pop.',
  'retreats-when-stuck':
    'When there is no way out, Nemo backtracks although m_brain is empty, and will end by peeking at an empty stack. Check m_brain.isEmpty() first: if it is empty, set STUCK and leave him where he is.',
} as const;

export type Mistake = keyof typeof MISTAKES;

/** Depth-first search with one mistake in it: Nemo's cell on each tick from the first move. It may never end. */
export function* mistakenMoves(maze: Maze, settings: SearchSettings, mistake: Mistake): Generator<Cell> {
  const nemo = new MistakenNemo(maze, settings, mistake);
  nemo.visit(maze.start);
  while (!nemo.isOver) yield* nemo.update();
  if (mistake === 'retreats-when-stuck' && !maze.isExit(nemo.cell)) yield* [...nemo.backtrack].slice(1);
}

/** Written apart from depth-first.ts, which students read as the model answer. */
class MistakenNemo {
  readonly backtrack = new Stack<Cell>();
  cell = NO_CELL;
  private readonly brain = new Stack<Cell>();
  private readonly discovered = new Set<Cell>();
  private isRetreating = false;
  private hasStopped = false;

  constructor(
    private readonly maze: Maze,
    private readonly settings: SearchSettings,
    private readonly mistake: Mistake,
  ) {
    if (mistake !== 'start-unmarked') this.discovered.add(maze.start);
  }

  get isOver(): boolean {
    return this.hasStopped || this.brain.isEmpty();
  }

  /** Yields Nemo's cell once for each tick that the action takes. */
  *update(): Generator<Cell> {
    const { mistake, brain } = this;
    const target = brain.peek();
    if (mistake === 'marks-on-pop-and-skips' && this.discovered.has(target)) return brain.pop();
    if (!this.settings.teleport && !this.isNear(target)) return yield* this.retreat();

    if (this.isRetreating) {
      if (mistake === 'pauses-to-resume') yield this.cell;
      if (mistake === 'visits-twice') yield target;
      if (mistake === 'drops-the-fork') this.backtrack.pop();
    }
    this.isRetreating = false;
    brain.pop();
    this.visit(target);
    if (mistake !== 'peeks-at-empty' || !brain.isEmpty() || this.hasStopped) yield target;
  }

  visit(cell: Cell): void {
    const { maze, mistake, brain, discovered } = this;
    const marksOnPop = mistake === 'marks-on-pop' || mistake === 'marks-on-pop-and-skips';
    this.cell = cell;
    this.backtrack.push(cell);
    this.hasStopped = maze.isExit(cell);
    if (marksOnPop) discovered.add(cell);

    for (const direction of directionsOf(this.settings.order)) {
      const neighbor = mistake === 'ignores-walls' ? maze.beside(cell, direction) : maze.neighbor(cell, direction);
      if (neighbor < 0 || neighbor >= maze.cellCount || discovered.has(neighbor)) continue;
      brain.push(neighbor);
      if (!marksOnPop && mistake !== 'never-marks') discovered.add(neighbor);
      if (maze.isExit(neighbor) && mistake === 'exit-on-sight') this.hasStopped = true;
      if (maze.isExit(neighbor) && mistake === 'dashes-for-exit') return;
    }
  }

  private *retreat(): Generator<Cell> {
    const { mistake, backtrack } = this;
    if (mistake === 'pauses-to-retreat' && !this.isRetreating) yield this.cell;
    this.isRetreating = true;
    if (mistake !== 'pops-too-seldom') backtrack.pop();
    if (mistake === 'pops-too-often') backtrack.pop();
    this.hasStopped = backtrack.isEmpty();
    if (this.hasStopped) return;
    this.cell = backtrack.peek();
    if (mistake === 'pops-too-seldom') backtrack.pop();
    yield this.cell;
  }

  private isNear(target: Cell): boolean {
    const [from, to] = [this.maze.pointOf(this.cell), this.maze.pointOf(target)];
    const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
    return (this.mistake === 'diagonal-is-near' ? Math.max(across, down) : across + down) <= 1;
  }
}
