import type { LanguageId } from './machine/program.ts';

/** Every word of a language, in use, with what it does. */
export interface Glossary {
  readonly rules: string;
  /** By title. */
  readonly groups: Readonly<Record<string, readonly (readonly [code: string, meaning: string])[]>>;
}

const MOVE = 'Moves one step forward. Walking into a wall is an error.';
const TURN = 'Turns left by 90 degrees.';
const DEFINE = 'Defines a new instruction. The robot cannot turn right until you define how, like this.';
const WALLS = 'Checks for a wall on that side. Clear means that there is none.';
const HEADING = 'Checks which way the robot is facing.';

const forSides = (line: (side: string) => string): string => ['front', 'left', 'right'].map(line).join('\n');
const forWays = (line: (way: string) => string): string => ['north', 'east', 'south', 'west'].map(line).join('\n');

export const GLOSSARIES: Readonly<Record<LanguageId, Glossary>> = {
  probot: {
    rules: 'Write one command on each line, in uppercase or lowercase. // or # starts a comment.',
    groups: {
      Commands: [
        ['PLACE 1,2,NORTH', 'Puts the robot on that tile, from 0,0 to 4,4. It may also face EAST, SOUTH or WEST.'],
        ['MOVE', 'Moves one tile forward. A move off the table is ignored.'],
        ['LEFT\nRIGHT', 'Turns that way by 90 degrees.'],
        ['REPORT', 'Prints the robot’s position and direction, such as 1,2,NORTH.'],
      ],
    },
  },
  robotsim: {
    rules: 'Write one statement on each line. Capitalization matters, but indentation does not. # starts a comment.',
    groups: {
      Statements: [
        ['move', MOVE],
        ['turnleft', TURN],
        ['n = 5\nn = n + 1\nword = "text"', 'Sets a variable. A line may have one +, - or *.'],
        ['print n\nprint "text"', 'Prints a line.'],
      ],
      Blocks: [
        ['def turnright:\nBEGIN\n  turnleft\n  turnleft\n  turnleft\nEND', DEFINE],
        ['repeat 4 times:\nBEGIN\n  move\nEND', 'Runs the block that many times. The number can be a variable.'],
        ['while front_is_clear:\nBEGIN\n  move\nEND', 'Repeats the block while the condition is true.'],
        [
          'if facing_north:\nBEGIN\n  move\nEND\nelse:\nBEGIN\n  turnleft\nEND',
          'Runs the first block if the condition is true, and the second if not. The else part is optional.',
        ],
      ],
      Conditions: [
        [forSides((side) => `${side}_is_clear  ${side}_is_blocked`), WALLS],
        [forWays((way) => `facing_${way}`), HEADING],
        ['n == 3', 'Compares two values, with one of == != < > <= >=.'],
      ],
    },
  },
  karel: {
    rules: 'Capitalization does not matter, and semicolons are optional. { … }, /* … */ and // are comments.',
    groups: {
      Instructions: [
        ['move', MOVE],
        ['turnleft', TURN],
        ['pickbeeper', 'Takes a beeper from this corner. It is an error if there is none.'],
        ['putbeeper', 'Puts a beeper from the bag here. It is an error if the bag is empty.'],
        ['turnoff', 'Ends the program.'],
      ],
      Structure: [
        ['DEFINE-NEW-INSTRUCTION turnright AS\n  ITERATE 3 TIMES turnleft;', `${DEFINE} DEFINE is short for it.`],
        ['BEGIN move; turnleft END', 'Groups several instructions into one. Braces do not: they make a comment.'],
        ['ITERATE 4 TIMES move', 'Runs an instruction that many times.'],
        ['WHILE front-is-clear DO move', 'Repeats an instruction while the test is true.'],
        [
          'IF next-to-a-beeper THEN pickbeeper\nELSE move',
          'Runs the first instruction if the test is true, and the second if not. The ELSE part is optional.',
        ],
        [
          'BEGINNING-OF-PROGRAM\n  (definitions)\n  BEGINNING-OF-EXECUTION\n    (instructions)\n  END-OF-EXECUTION\nEND-OF-PROGRAM',
          'Every program needs these four lines.',
        ],
      ],
      Tests: [
        [forSides((side) => `${side}-is-clear  ${side}-is-blocked`), WALLS],
        [forWays((way) => `facing-${way}  not-facing-${way}`), HEADING],
        ['next-to-a-beeper\nnot-next-to-a-beeper', 'Checks whether this corner has a beeper.'],
        [
          'any-beepers-in-beeper-bag\nbeeper-in-bag\nno-beepers-in-beeper-bag',
          'Checks whether the bag has any beepers.',
        ],
        ['NOT front-is-clear', 'Reverses the test that follows it.'],
      ],
    },
  },
};
