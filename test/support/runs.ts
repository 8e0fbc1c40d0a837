import fc from 'fast-check';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { wayBack } from '../../src/replay/readings.ts';
import { ORDERS } from '../../src/searches/search.ts';
import { SearchRun } from '../../src/searches/search-run.ts';

export const anyOrder = fc.constantFrom(...ORDERS);

/** Each tick as `x,y STATE`. */
export function traceOf(maze, options = {}) {
  const run = new SearchRun(maze, settingsFor(maze, options));
  const lines = [];
  while (run.step()) {
    const { x, y } = maze.pointOf(run.nemo);
    lines.push(`${x},${y} ${run.state}`);
  }
  return lines;
}

/** Everything that a player shows. */
export function viewOf(replayer) {
  const { tick, state, fish, pops, structures, maze } = replayer;
  return {
    tick,
    state,
    pops,
    fish: [...fish],
    held: structures.map((structure) => [
      ...(structure.info.kind === 'heap' ? structure.entries() : structure.cells()),
    ]),
    visits: Array.from(maze.tiles, (_, cell) => replayer.visitTickOf(cell)),
    way: [...wayBack(replayer).cells()],
  };
}

/** Everything that can be seen of a run, as one comparable text. */
export function snapshotOf(aquarium) {
  const { replayer, bites } = aquarium;
  return JSON.stringify([viewOf(replayer), replayer.position, [...aquarium.sharks()], bites]);
}
