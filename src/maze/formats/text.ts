import { insideFence } from '../../text/fence.ts';
import { InputError } from '../../text/problem.ts';
import { NO_CELL } from '../maze.ts';
import { describeBody, findBody, numbersIn } from './body.ts';
import { readCells } from './cells.ts';
import { namedLegend } from './legend.ts';
import { type Line, readLines } from './lines.ts';
import { findLiteral } from './literal.ts';
import { readMovingAi } from './moving-ai.ts';
import { nameOtherText } from './other-texts.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { notAMaze } from './refusal.ts';
import { readThinWalls } from './thin-walls.ts';

/** Tries each format that is text, the most distinctive first. */
export function readText(text: string, options: ReadMazeOptions): ParsedMaze {
  const lines = readLines(insideFence(text));
  const map = readMovingAi(lines, options);
  if (map !== undefined) return map;
  const literal = findLiteral(lines, namedLegend(options));
  try {
    return literal ? readLiteral(literal, options) : readBody(lines, options);
  } catch (error) {
    // The faults of a grid that a program holds are more use than the news that it is a program.
    const isFaultyGrid = literal && error instanceof InputError && error.problems[0]?.line !== undefined;
    const reason = error instanceof InputError && !isFaultyGrid && !options.symbols && nameOtherText(lines);
    throw reason ? notAMaze(reason) : error;
  }
}

function readLiteral(rows: readonly Line[], options: ReadMazeOptions): ParsedMaze {
  const parsed = readThinWalls(rows, options) ?? readCells(rows, rows, options);
  const message = 'Read the grid that begins here, without the code around its rows.';
  return { ...parsed, notes: [{ message, line: rows[0]?.number }, ...parsed.notes] };
}

function readBody(lines: readonly Line[], options: ReadMazeOptions): ParsedMaze {
  const body = findBody(lines, namedLegend(options));
  const parsed = readThinWalls(body.rows, options) ?? readCells(body.rows, lines, options);
  const { width, height, start } = parsed.draft;
  // A rule or a banner in a page of text would pass for a maze without markers.
  const isScrap = height < 2 || (height < 4 && body.captions.length > height);
  if (start === NO_CELL && isScrap && !options.symbols) throw notAMaze();

  // Numbers beyond the size are likely the ends, but files differ on their order and on where counting begins.
  const mayListEnds = body.figures.flatMap(numbersIn).length > 3;
  return {
    ...parsed,
    notes: [...describeBody(body, width, height), ...parsed.notes],
    unmarkedEnds: mayListEnds ? undefined : parsed.unmarkedEnds,
  };
}
