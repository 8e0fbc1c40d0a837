import { formatPoint, type Point } from '../../../grid/point.ts';
import { type Cell, EXIT, Maze, OPEN, WALL } from '../../../maze/maze.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { countOf, formatNumber, plain } from '../../../text/plain.ts';
import { COURSE_SEARCHES, compare, ordersLike, rightMoves } from '../judge/compare.ts';
import type { Evidence } from '../judge/difference.ts';
import { movesBetween, type Trace, traceOf } from '../judge/trace.ts';
import { mistakenMoves } from './mistakes.ts';

/** Enough of a trace to tell how it writes its points, and which maze it is of. */
const SAMPLE_MOVES = 2000;
/** A shorter trace fits anything. */
const FEWEST_MOVES = 6;
/** No maze in which a student would record by hand is wider, and a stray point must not make us build a huge one. */
const LARGEST_SIDE = 2100;

const OTHER_FILE =
  'Check it against the maze that your program loaded. Its name is in main.cpp or settings.ini, and the program reads the copy in the folder where it runs.';

/** How else a point may be written, and what to tell a student who does so. */
const CONVENTIONS: readonly (readonly [(point: Point) => Point, string])[] = [
  [
    ({ x, y }) => ({ x: y, y: x }),
    'x and y are swapped: the trace has the row first. Print x, the column, and then y, the row.',
  ],
  [({ x, y }) => ({ x: x - 1, y: y - 1 }), 'The trace counts from 1, but the top left corner is (0,0).'],
  [
    ({ x, y }) => ({ x: y - 1, y: x - 1 }),
    'x and y are swapped, and count from 1. Print the column first, and count both from 0.',
  ],
];

function doesNotFit(mazeName: string): string {
  return `The trace does not fit ${plain(mazeName)}`;
}

/** What shows, before any move is compared, that the trace is not of this maze. */
export function findOtherMaze(
  trace: Trace,
  maze: Maze,
  settings: SearchSettings,
  mazeName: string,
): { summary: string; cause: string } | undefined {
  const { foreignFrame, first, form, moves } = trace;
  if (foreignFrame) {
    const { line, width } = foreignFrame;
    const how = width === maze.width ? 'has different walls' : `is ${width} cells wide, not ${maze.width}`;
    return { summary: `${doesNotFit(mazeName)}: the frame at line ${formatNumber(line)} ${how}.`, cause: OTHER_FILE };
  }
  const start = maze.pointOf(maze.start);
  if (first === undefined || movesBetween(first, start) <= 1) return undefined;
  const summary = `${doesNotFit(mazeName)}: it begins at ${formatPoint(first)}, but the start is ${formatPoint(start)}.`;
  const cause = moves.some((move) => maze.isWall(move))
    ? OTHER_FILE
    : `It never hits a wall, so its beginning may be missing, or its maze may start somewhere else. ${OTHER_FILE}`;
  if (form === 'console') return { summary, cause };
  const [, convention] =
    CONVENTIONS.find(([convert]) => isOfMaze(moves.slice(0, SAMPLE_MOVES).map(convert), maze)) ?? [];
  return { summary, cause: otherCoordinates(trace, maze, settings) ?? convention ?? cause };
}

function isOfMaze(points: readonly Point[], maze: Maze): boolean {
  const beginsRight = movesBetween(points[0] as Point, maze.pointOf(maze.start)) <= 1;
  return beginsRight && points.length >= FEWEST_MOVES && !points.some((point) => maze.isWall(point));
}

/** For a trace that is right but for how it writes its points. */
export function otherCoordinates(trace: Trace, maze: Maze, settings: SearchSettings): string | undefined {
  const sample = trace.moves.slice(0, 2 * SAMPLE_MOVES);
  const [, convention] =
    CONVENTIONS.find(([convert]) => {
      const entries = sample.map((move) => ({ ...move, ...convert(move) }));
      const converted = traceOf({ ...trace, entries }, maze.pointOf(maze.start));
      const { moves, isWhole } = compare(maze, converted.moves, rightMoves(maze, settings));
      return isWhole || moves >= SAMPLE_MOVES;
    }) ?? [];
  return convention && `${convention} The search itself is correct.`;
}

/**
 * Many mazes have the same start. A trace is of another one if it goes where this one does not allow, and yet is a right
 * search of the cells that it visits.
 */
export function fitsAnotherMaze({ maze, settings, trace, mazeName }: Evidence): string | undefined {
  const sample = trace.moves.slice(0, SAMPLE_MOVES);
  const walls = new Set(sample.filter((move) => maze.isWall(move)).map(formatPoint));
  const last = trace.moves.at(-1) as Point;
  const isFreeElsewhere = trace.ending?.state === 'FREEDOM' && !maze.isExit(maze.cellAt(last));
  if (isFreeElsewhere ? walls.size < 1 : walls.size < 2 || sample.length < FEWEST_MOVES) return undefined;
  // A Nemo who ignores walls makes a right search of an empty room, which may have no edge.
  const isStraight = sample.every(({ x }) => x === last.x) || sample.every(({ y }) => y === last.y);
  if (isStraight || isMadeBy(maze, sample, settings, (search) => mistakenMoves(maze, search, 'ignores-walls')))
    return undefined;
  const visited = mazeOfVisits(maze.pointOf(maze.start), sample);
  if (!visited || !isMadeBy(visited, sample, settings, (search) => rightMoves(visited, search))) return undefined;
  const cells = countOf(walls.size, 'cell that is a wall', 'cells that are walls');
  return `${doesNotFit(mazeName)}. It passes through ${cells} here, but it would be a correct search of a different maze. ${OTHER_FILE}`;
}

/** Open where Nemo went, with an exit that cannot be reached, since the trace may stop anywhere. */
function mazeOfVisits(start: Point, moves: readonly Point[]): Maze | undefined {
  const points = [start, ...moves];
  const coordinates = points.flatMap(({ x, y }) => [x, y]);
  const side = Math.max(...coordinates) + 3;
  if (Math.min(...coordinates) < 0 || side > LARGEST_SIDE) return undefined;
  const tiles = new Uint8Array(side * side).fill(WALL);
  for (const { x, y } of points) tiles[y * side + x] = OPEN;
  tiles[tiles.length - 1] = EXIT;
  return new Maze({ width: side, height: side, tiles, start: start.y * side + start.x });
}

/** Whether the moves are the first of those that `run` makes, under the rules of any course. */
function isMadeBy(
  maze: Maze,
  moves: readonly Point[],
  settings: SearchSettings,
  run: (search: SearchSettings) => Iterable<Cell>,
): boolean {
  return ordersLike(settings.order).some((order) =>
    COURSE_SEARCHES.some((search) => compare(maze, moves, run({ ...search, order })).moves === moves.length),
  );
}
