import fc from 'fast-check';
import { Explorer } from '../../src/aquarium/explorer.ts';
import { ORDERS, settingsFor } from '../../src/aquarium/settings.ts';

export const anyOrder = fc.constantFrom(...ORDERS);

/** Each tick as `x,y STATE`. */
export function traceOf(maze, options = {}) {
  const explorer = new Explorer(maze, settingsFor(maze, options));
  const lines = [];
  while (explorer.step()) {
    const { x, y } = maze.pointOf(explorer.nemo);
    lines.push(`${x},${y} ${explorer.state}`);
  }
  return lines;
}

/** Everything that can be seen of a run, as one comparable text. */
export function snapshotOf(aquarium) {
  const { explorer, maze } = aquarium;
  const cells = [...maze.tiles.keys()];
  return JSON.stringify({
    tick: explorer.tick,
    state: explorer.state,
    nemo: explorer.nemo,
    pops: explorer.pops,
    brain: [...explorer.brain.entries()],
    heapSlots: explorer.brain.heap?.slots,
    target: explorer.brain.isEmpty() ? null : explorer.brain.peek(),
    backtrack: [...(explorer.backtrack ?? [])],
    discovered: [...explorer.discovered.order],
    index: cells.filter((cell) => explorer.discovered.has(cell)),
    visits: cells.map((cell) => explorer.visitTickOf(cell)),
    way: [...explorer.tree.wayTo(explorer.nemo)],
    sharks: [...aquarium.sharks()],
    bites: aquarium.bites,
  });
}
