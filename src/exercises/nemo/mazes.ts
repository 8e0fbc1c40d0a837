import { Maze } from '../../maze/maze.ts';
import { enclose, unwriteMaze, writeMaze } from '../../maze/write-maze.ts';
import type { CheckingMaze } from '../search/program/run.ts';

/** The simplest first, since the first failure is the one that is shown. */
const OURS: Readonly<Record<string, string>> = {
  // No choice to make, and a step in each direction.
  corridor: `
    XXXXXXX
    XS    X
    XXXXX X
    XE XX X
    XX    X
    XXXXXXX`,
  'next-door': `
    XXXXX
    X SEX
    XXXXX`,
  // One way back, two cells long.
  fork: `
    XXXXXXXX
    XE  S XX
    XXXX XXX
    XXXX   X
    XXXXXXXX`,
  // Every arm is searched before the exit, so each of the 24 orders gives another run.
  crossing: `
    XXXXXXXXX
    XXXX XXXX
    XXXX XXXX
    XX  S   X
    XXXX XX X
    XXXXXXX X
    XXXXXXXEX
    XXXXXXXXX`,
  // The exit is seen early, and is the last cell to leave the frontier.
  'exit-last': `
    XXXXXX
    XXS XX
    XXX XX
    XXE  X
    XXXX X
    XXXXXX`,
  // With no way out, the frontier runs empty far from the start.
  sealed: `
    XXXXXXXX
    XXX XXEX
    XS   XXX
    XXX XXXX
    XX   XXX
    XXXXXXXX`,
  'walled-in': `
    XXXXX
    XSXEX
    XXXXX`,
  // Both ways round lead to one cell.
  loop: `
    XXXXXXX
    X  S  X
    X XXX X
    X     X
    XX XXXX
    XX   EX
    XXXXXXX`,
  // Cells are seen from several sides, and targets are diagonal to Nemo.
  room: `
    XXXXXXXX
    XXX    X
    XE  S  X
    XXX    X
    XXXX   X
    XXXXXXXX`,
  // Dead ends within dead ends, that end across a wall from the target.
  branches: `
    XXXXXXX
    XXXEXXX
    XXX   X
    X X X X
    X  SX X
    XXX XXX
    X     X
    X X X X
    X XXX X
    X   X X
    XXXXXXX`,
  'sealed-room': `
    XXXXXXXXXXXXX
    X    XXXX   X
    X X    S  X X
    X    XXXX   X
    XXXXXXXXXXXXX
    XXXXXXEXXXXXX
    XXXXXXXXXXXXX`,
  // More cells, rows, columns and ticks than a fixed array or a counter is likely to allow. The exit comes last.
  large: `
    XXXXXXXXXXXXXXXXXXXXXXX
    X                    SX
    X XXXXXXXXXXXXXXXXXXX X
    X X     X       X     X
    X X XXX X XXXXX   XXX X
    X X X       X   X X   X
    X X X XXXXX X XXX X XXX
    X X   X     X         X
    X XXXXX XXX XXXXX XX  X
    X X   X   X     X XX  X
    X X X   X XXXXX X     X
    X X XXXXX X     XXXXX X
    X X     X X XXX X     X
    X XXXXX X   X   X XXX X
    X X     XXXXX XXX   X X
    X X XXX           X   X
    XEXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXX`,
};

/** The course's mazes, or else ours. As the course's program needs, each gets a border, and keeps only its last exit. */
export function mazesToCheck(given: Readonly<Record<string, string>> | undefined): CheckingMaze[] {
  const texts = given
    ? Object.entries(given)
    : Object.entries(OURS).map(([name, text]) => [name, text.replace(/^\s+/gm, '')]);
  return texts.map(([name = '', source = '']) => {
    const text = writeMaze(enclose(unwriteMaze(source))).replace(/E(?=.*E)/gs, ' ');
    return { name, text, maze: new Maze(unwriteMaze(text)) };
  });
}
