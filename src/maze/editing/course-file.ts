import { formatNumber } from '../../text/plain.ts';
import { orInputError, type Problem } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import type { Maze, MazeDraft } from '../maze.ts';
import { enclose, withoutKelp, writeMaze } from '../write-maze.ts';

/** The maze as the course's C++ program wants it, and what the user should know about that file. */
export function courseFile(maze: Maze): { text: string; notes: Problem[] } {
  const enclosed = enclose(maze);
  const { width, height } = enclosed;
  const messages: string[] = [];
  if (enclosed !== maze) messages.push(explainBorder(enclosed));
  const refusal = orInputError(() => requireSizeWithinLimits(width, height));
  if (refusal) messages.push(`Stacked Nemo cannot open this file again. ${refusal.message}`);
  if (maze.exits.length > 1) {
    messages.push(
      `The maze has ${formatNumber(maze.exits.length)} exits. The course’s C++ program expects one, and may swim past the others. Keep just one if its run should match this page’s.`,
    );
  }
  if (maze.hasKelp) messages.push('The course’s C++ program has no kelp, so the file has water in its place.');
  return { text: writeMaze(withoutKelp(enclosed)), notes: messages.map((message) => ({ message })) };
}

/** What to say when `enclose` has made this draft from a smaller one. */
export function explainBorder({ width, height }: MazeDraft): string {
  const size = `${formatNumber(width)} × ${formatNumber(height)}`;
  return `A wall was added around the edge, so the file is ${size} and each x and y in it is 1 greater.`;
}
