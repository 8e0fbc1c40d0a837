import { NO_CELL } from '../maze.ts';
import { describeBody, findBody, numbersIn } from './body.ts';
import { readCharacterGrid } from './character-grid.ts';
import { beginningOf, type Line, readLines } from './lines.ts';
import { readMovingAi } from './moving-ai.ts';
import { notAMaze } from './refusal.ts';
import { findSeparator } from './separators.ts';
import type { ReadMazeOptions, Sketch } from './sketch.ts';
import { toGrid } from './symbol-grid.ts';
import { readThinWalls } from './thin-walls.ts';

/** The second line of a Markdown table. */
const TABLE_RULE = /^(?=.*-.*\|.*-)[\s|:-]+$/;

/** Tries each format that is text, the most distinctive first. */
export function readText(text: string, options: ReadMazeOptions): Sketch {
  const lines = readLines(text);
  const map = readMovingAi(lines, options);
  if (map !== undefined) return map;

  const body = findBody(lines);
  const sketch = readThinWalls(body.rows, options) ?? readCells(body.rows, options);
  const { width, height, start } = sketch.draft;
  // A rule or a banner in a page of text would pass for a maze without markers.
  if (start === NO_CELL && (height < 2 || (height < 4 && body.captions.length > height))) throw notAMaze();

  // Numbers beyond the size are likely the ends, but files differ on their order and on where counting begins.
  const mayListEnds = body.figures.flatMap(numbersIn).length > 3;
  return {
    ...sketch,
    notes: [...describeBody(body, width, height), ...sketch.notes],
    unmarkedEnds: mayListEnds ? undefined : sketch.unmarkedEnds,
  };
}

function readCells(lines: readonly Line[], options: ReadMazeOptions): Sketch {
  const rows = lines.filter((line, y) => y !== 1 || !TABLE_RULE.test(beginningOf(line)));
  const separator = findSeparator(rows);
  const sketch = readCharacterGrid(toGrid(rows, separator), options);
  if (separator.name === undefined) return sketch;
  return { ...sketch, notes: [{ message: `The cells are divided by ${separator.name}.` }, ...sketch.notes] };
}
