import { courseFile } from '../../maze/editing/course-file.ts';
import type { Maze } from '../../maze/maze.ts';
import { download } from '../files.ts';
import type { Messages } from '../frame/messages.ts';

/** Downloads a strict aquarium file, and says whatever is special about it. */
export function downloadMaze(messages: Messages, maze: Maze, name: string): void {
  const { text, notes } = courseFile(maze);
  const fileName = mazeFileName(name);
  download(fileName, text);
  messages.clear();
  messages.note(`Downloaded ${fileName}`, notes);
}

export function mazeFileName(name: string): string {
  return name.replace(/(\.\w+)?$/, '.txt');
}
