import { courseFile } from '../../maze/editing/course-file.ts';
import type { Maze } from '../../maze/maze.ts';
import { enclose, writeMaze } from '../../maze/write-maze.ts';
import { download } from '../files.ts';
import type { Messages } from '../frame/messages.ts';

/** Downloads a strict aquarium file, and says whatever is special about it. */
export function downloadMaze(messages: Messages, maze: Maze, name: string): void {
  const { text, notes } = courseFile(maze);
  const fileName = mazeFileName(name);
  download(fileName, text);
  messages.clear();
  messages.note(`Downloaded ${fileName}`, notes);
  if (!maze.hasKelp) return;
  messages.offer('Is it for Stacked Nemo?', 'Download with kelp', () => {
    download(fileName.replace(/\.txt$/, '_with_kelp.txt'), writeMaze(enclose(maze)));
  });
}

export function mazeFileName(name: string): string {
  return name.replace(/(\.\w+)?$/, '.txt');
}
