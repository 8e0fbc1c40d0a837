import { courseFile, explainBorder } from '../../maze/editing/course-file.ts';
import type { Maze } from '../../maze/maze.ts';
import { enclose, writeMaze } from '../../maze/write-maze.ts';
import { download, withoutExtension } from '../files.ts';
import type { Messages } from '../frame/messages.ts';

/** Downloads a strict aquarium file, and says whatever is special about it. */
export function downloadMaze(messages: Messages, maze: Maze, name: string): void {
  const { text, notes } = courseFile(maze);
  const fileName = mazeFileName(name);
  download(fileName, text);
  messages.clear();
  messages.note(`Downloaded ${fileName}`, notes);
  if (!maze.hasKelp) return;
  messages.offer('Will you open it in Stacked Nemo?', 'Download with kelp', () => {
    const withKelp = fileName.replace(/\.txt$/, '_with_kelp.txt');
    downloadWithKelp(maze, withKelp, (message) => messages.note(`Downloaded ${withKelp}`, [{ message }]));
  });
}

/** It gets a border if it has none, since water at the edge would be read back as blank space around the maze. */
export function downloadWithKelp(maze: Maze, name: string, tell: (remark: string) => void): void {
  const enclosed = enclose(maze);
  download(mazeFileName(name), writeMaze(enclosed));
  if (enclosed !== maze) tell(explainBorder(enclosed));
}

export function mazeFileName(name: string): string {
  return `${withoutExtension(name)}.txt`;
}
