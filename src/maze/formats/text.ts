import { insideFence } from '../../text/fence.ts';
import { NO_CELL } from '../maze.ts';
import { describeBody, findBody, numbersIn } from './body.ts';
import { readCharacterGrid } from './character-grid.ts';
import { beginningOf, type Line, readLines } from './lines.ts';
import { readMovingAi } from './moving-ai.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { notAMaze } from './refusal.ts';
import { findSeparator } from './separators.ts';
import { toGrid } from './symbol-grid.ts';
import { readThinWalls } from './thin-walls.ts';

/** The second line of a Markdown table. */
const TABLE_RULE = /^(?=.*-.*\|.*-)[\s|:-]+$/;

/** Tries each format that is text, the most distinctive first. */
export function readText(text: string, options: ReadMazeOptions): ParsedMaze {
  const lines = readLines(insideFence(text));
  const map = readMovingAi(lines, options);
  if (map !== undefined) return map;

  const body = findBody(lines);
  const parsed = readThinWalls(body.rows, options) ?? readCells(body.rows, options);
  const { width, height, start } = parsed.draft;
  // A rule or a banner in a page of text would pass for a maze without markers.
  if (start === NO_CELL && (height < 2 || (height < 4 && body.captions.length > height))) throw notAMaze();

  // Numbers beyond the size are likely the ends, but files differ on their order and on where counting begins.
  const mayListEnds = body.figures.flatMap(numbersIn).length > 3;
  return {
    ...parsed,
    notes: [...describeBody(body, width, height), ...parsed.notes],
    unmarkedEnds: mayListEnds ? undefined : parsed.unmarkedEnds,
  };
}

function readCells(lines: readonly Line[], options: ReadMazeOptions): ParsedMaze {
  const rows = lines.filter((line, y) => y !== 1 || !TABLE_RULE.test(beginningOf(line)));
  const separator = findSeparator(rows);
  const parsed = readCharacterGrid(toGrid(rows, separator), options);
  if (separator.name === undefined) return parsed;
  return { ...parsed, notes: [{ message: `The cells are divided by ${separator.name}.` }, ...parsed.notes] };
}
