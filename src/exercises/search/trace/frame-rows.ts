import type { Point } from '../../../grid/point.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { SourceLine } from '../judge/trace.ts';

const WALLS = 'X#';
/** The course's program draws an actor in a wall as the letter after X. */
const IN_A_WALL = 'YZ';
const ACTORS = `@!TS23456789${IN_A_WALL}`;
const ROW = /^X[X @!TSE2-9YZ]*X$/;

/** Whether this could be a row of some maze with a border. */
export function looksLikeRow({ text }: SourceLine): boolean {
  return ROW.test(text.trim());
}

/** The maze's rows, top first and bare, if the lines end in a frame of it. Other prints may come between them. */
export function findRows(lines: readonly SourceLine[], maze: Maze): SourceLine[] | undefined {
  const rows: SourceLine[] = [];
  for (let i = lines.length - 1; i >= 0 && rows.length < maze.height; i--) {
    const source = lines[i] as SourceLine;
    const text = rowIn(source.text, maze, maze.height - 1 - rows.length);
    if (text !== undefined) rows.push({ text, line: source.line });
    else if (looksLikeRow(source)) return undefined;
  }
  return rows.length === maze.height ? rows.reverse() : undefined;
}

/** A paste may indent rows or trim them, and a prompt without a line end stands before the top row. */
function rowIn(text: string, maze: Maze, y: number): string | undefined {
  for (const candidate of [text.trimEnd().padEnd(maze.width), text.padEnd(maze.width)]) {
    const [before, row] = [candidate.slice(0, -maze.width), candidate.slice(-maze.width)];
    if ((y === 0 || before.trim() === '') && showsWalls(row, maze, y)) return row;
  }
  return undefined;
}

function showsWalls(row: string, maze: Maze, y: number): boolean {
  let covered = 0;
  for (let x = 0; x < maze.width; x++) {
    const symbol = row.charAt(x);
    const isWall = maze.isWall({ x, y });
    if (isWall && ACTORS.includes(symbol)) covered++;
    else if (isWall !== WALLS.includes(symbol)) return false;
  }
  return covered === 0 || /[X#]/.test(row);
}

/** Without `@` or `!` he is in a wall, or hidden under the `T` of a target in his own cell. */
export function findNemo(rows: readonly SourceLine[]): Point | undefined {
  for (const symbol of [/[@!]/, new RegExp(`[${IN_A_WALL}]`), /T/]) {
    for (const [y, { text }] of rows.entries()) {
      const x = text.search(symbol);
      if (x >= 0) return { x, y };
    }
  }
  return undefined;
}
