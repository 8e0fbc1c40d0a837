// For the page. Only Vite can resolve the glob, and the command must not import this, or it would carry every file.
import { LANGUAGES } from './languages.ts';
import type { LanguageId } from './machine/program.ts';

const FILES = import.meta.glob<string>('../../mazes/robots/*/*', { query: '?raw', import: 'default', eager: true });

/** `text` is for `readWorld`, and `goal` for `readGoal`. */
interface ExampleWorld {
  readonly name: string;
  /** None for a ProBot's table. */
  readonly text: string | undefined;
  readonly goal: string;
}

export interface Example {
  /** Also its folder in mazes/robots. */
  readonly id: string;
  readonly title: string;
  readonly language: LanguageId;
  readonly task: string;
  readonly solution: string;
  readonly worlds: readonly ExampleWorld[];
}

function example(id: string, title: string, language: LanguageId, worldNames: string[], task: string): Example {
  const file = (name: string): string | undefined => FILES[`../../mazes/robots/${id}/${name}`];
  const worlds = worldNames.map((name) => ({ name, text: file(`${name}.w`), goal: file(`${name}.goal.w`) as string }));
  return { id, title, language, task, solution: file(`solution${LANGUAGES[language].extension}`) as string, worlds };
}

export const ROBOT_EXAMPLES: readonly Example[] = [
  example(
    'hurdles',
    'Hurdles',
    'karel',
    ['low', 'steep', 'flat'],
    'Race east along the first street, over hurdles of any height. Pick up every beeper, then return to (1,1).',
  ),
  example(
    'corridor',
    'The corridor',
    'karel',
    ['square', 'long', 'tight'],
    'The corridor has four sides and always turns right. Reach its far end, no matter how long the sides are.',
  ),
  example(
    'two-beepers',
    'Two on every corner',
    'karel',
    ['patchy', 'just-enough', 'one-corner'],
    'Some corners of the first street have a beeper and the rest have none. Leave exactly two beepers on every corner, and stop at the east end.',
  ),
  example(
    'corner',
    'Find the corner',
    'robotsim',
    ['square', 'wide', 'narrow'],
    'The robot starts somewhere in a room, facing any direction. Finish in the northwest corner, facing north.',
  ),
  example(
    'area',
    'Measure the room',
    'robotsim',
    ['hall', 'smallest', 'tower'],
    'Print how many cells the room has, then step out through the door in its southeast corner. Rooms are 2 × 2 or larger, and the robot may start anywhere inside.',
  ),
  example(
    'largest-room',
    'The largest room',
    'robotsim',
    ['three-rooms', 'five-rooms', 'first-is-largest'],
    'Rooms stand side by side, with doors between them in the bottom row. Room 1 is the farthest west. Print the number of the room with the most cells.',
  ),
  example(
    'tour',
    'A tour of the table',
    'probot',
    ['table'],
    'Report 0,4,NORTH, then 4,4,EAST, then 4,0,SOUTH, and last 2,2,NORTH. Can you do it from 0,0, with a single PLACE?',
  ),
];
