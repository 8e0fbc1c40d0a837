import checkForks from '../../../mazes/check_forks.txt?raw';
import checkRoom from '../../../mazes/check_room.txt?raw';
import checkSealed from '../../../mazes/check_sealed.txt?raw';
import lecture from '../../../mazes/maze_lecture.txt?raw';

const FILES = import.meta.glob<string>('./starter/*', { query: '?raw', import: 'default', eager: true });

/** The text of each file of our own starter, by its name: the C++, the assignment and the mazes. */
export const STARTER: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path.slice('./starter/'.length), text])),
  'maze.txt': lecture,
  'check_forks.txt': checkForks,
  'check_room.txt': checkRoom,
  'check_sealed.txt': checkSealed,
};
