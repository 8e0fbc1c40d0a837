import { type Aquarium, type Cell, swimTo } from './aquarium.ts';
import { Stack } from './collections.ts';

// swimTo(cell) visits a cell. Return the route, or null.
// Change Stack to Queue, in both places, and watch. There is a Heap too.
export function search(aquarium: Aquarium): Cell[] | null {
  const brain = new Stack<Cell>();
  const cameFrom = new Map<Cell, Cell | null>();
  brain.push(aquarium.start);
  cameFrom.set(aquarium.start, null);

  while (!brain.isEmpty()) {
    const cell = brain.peek();
    brain.pop();
    swimTo(cell);
    if (cell === aquarium.exit) return routeTo(cell, cameFrom);

    for (const next of neighborsOf(cell, aquarium)) {
      if (!next.isOpen || cameFrom.has(next)) continue;
      cameFrom.set(next, cell);
      brain.push(next);
    }
  }
  return null;
}

// West, east, north and south.
function neighborsOf({ x, y }: Cell, { cell }: Aquarium): Cell[] {
  return [cell(x - 1, y), cell(x + 1, y), cell(x, y - 1), cell(x, y + 1)];
}

function routeTo(end: Cell, cameFrom: Map<Cell, Cell | null>): Cell[] {
  const route = [end];
  for (let at = cameFrom.get(end); at; at = cameFrom.get(at)) route.push(at);
  return route.reverse();
}
