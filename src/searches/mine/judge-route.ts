import { formatPoint, type Point } from '../../grid/point.ts';
import type { Flood } from '../../maze/flood.ts';
import { type Cell, type Maze, nameCell } from '../../maze/maze.ts';
import { costOfRoute, formatCost } from '../../maze/moves.ts';
import { countOf } from '../../text/plain.ts';
import type { SearchRecording } from './recording.ts';

type Outcome = Pick<SearchRecording, 'route' | 'verdict' | 'errorLine'>;

/** Says whether what a search returned is a route, and the cheapest. The flood must be done. */
export function judgeRoute(maze: Maze, flood: Flood, returned: readonly (Point | undefined)[] = []): Outcome {
  if (returned.length === 0) {
    const truth = flood.exitsReached > 0 ? 'but there is one' : 'and there is none';
    return { route: [], verdict: `The search returned no route, ${truth}.` };
  }
  const problem = whyNoRoute(maze, returned);
  if (problem) return { route: [], verdict: `The route that your search returned ${problem}.`, errorLine: 0 };

  const route = returned.map((point) => maze.cellAt(point as Point));
  const cost = costOfRoute(maze, route);
  const facts = `The route takes ${countOf(route.length - 1, 'move')}${maze.hasKelp ? ` and costs ${formatCost(cost)}` : ''}.`;
  const best = maze.hasKelp ? `costs ${formatCost(flood.routeCost)}` : `takes ${countOf(flood.routeCost, 'move')}`;
  return {
    route,
    verdict: `${facts} ${cost === flood.routeCost ? 'No route is cheaper.' : `The best route ${best}.`}`,
  };
}

function whyNoRoute(maze: Maze, points: readonly (Point | undefined)[]): string | undefined {
  let last: Cell | undefined;
  for (const point of points) {
    if (point === undefined) return 'contains something that is not a cell of this maze';
    const cell = maze.cellAt(point);
    if (!maze.isOpen(cell)) return `goes into the wall at ${formatPoint(point)}`;
    if (last === undefined && cell !== maze.start)
      return `begins at ${formatPoint(point)} instead of at the start, ${nameCell(maze, maze.start)}`;
    if (last !== undefined && maze.distance(last, cell) !== 1)
      return `goes from ${nameCell(maze, last)} to ${formatPoint(point)}, which is not one move west, east, north or south`;
    last = cell;
  }
  return maze.isExit(last as Cell) ? undefined : `ends at ${nameCell(maze, last as Cell)}, which is not an exit`;
}
