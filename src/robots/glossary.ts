import type { LanguageId } from './machine/program.ts';

/** Every word of a language, in use, with what it does. */
export interface Glossary {
  readonly rules: string;
  /** By title. */
  readonly groups: Readonly<Record<string, readonly (readonly [code: string, meaning: string])[]>>;
}

const MOVE = 'One step forward. Walking into a wall is an error.';
const TURN = 'A quarter turn to the left.';
const DEFINE = 'Defines a new word. There is no right turn until you define one like this.';
const WALLS = 'Whether that side is free of a wall, or has one.';
const HEADING = 'Whether the robot faces that way.';

const forSides = (line: (side: string) => string): string => ['front', 'left', 'right'].map(line).join('\n');
const forWays = (line: (way: string) => string): string => ['north', 'east', 'south', 'west'].map(line).join('\n');

export const GLOSSARIES: Readonly<Record<LanguageId, Glossary>> = {
  probot: {
    rules: 'Write one command a line, in any letter case. // or # starts a comment.',
    groups: {
      Commands: [
        ['PLACE 1,2,NORTH', 'Puts the robot on that tile, from 0,0 to 4,4. It may also face EAST, SOUTH or WEST.'],
        ['MOVE', 'One tile forward. A move off the table is ignored.'],
        ['LEFT\nRIGHT', 'A quarter turn.'],
        ['REPORT', 'Prints the tile and the heading, as in 1,2,NORTH.'],
      ],
    },
  },
  robotsim: {
    rules: 'Write one statement a line. Letter case matters, and indentation does not. # starts a comment.',
    groups: {
      Statements: [
        ['move', MOVE],
        ['turnleft', TURN],
        ['n = 5\nn = n + 1\nword = "text"', 'Sets a variable. A line may have one +, - or *.'],
        ['print n\nprint "text"', 'Prints a line.'],
      ],
      Blocks: [
        ['def turnright:\nBEGIN\n  turnleft\n  turnleft\n  turnleft\nEND', DEFINE],
        ['repeat 4 times:\nBEGIN\n  move\nEND', 'Runs the block that often. A variable will do for the number.'],
        ['while front_is_clear:\nBEGIN\n  move\nEND', 'Runs the block for as long as the condition holds.'],
        [
          'if facing_north:\nBEGIN\n  move\nEND\nelse:\nBEGIN\n  turnleft\nEND',
          'Chooses. The else part may be left out.',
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
    rules: 'Letter case is free, and semicolons are optional. Comments are { … }, /* … */ and //.',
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
        ['BEGIN move; turnleft END', 'Makes one instruction of several.'],
        ['ITERATE 4 TIMES move', 'Repeats an instruction that often.'],
        ['WHILE front-is-clear DO move', 'Repeats it for as long as the test holds.'],
        ['IF next-to-a-beeper THEN pickbeeper\nELSE move', 'Chooses. The ELSE part may be left out.'],
        [
          'BEGINNING-OF-PROGRAM\n  { definitions }\n  BEGINNING-OF-EXECUTION\n    { instructions }\n  END-OF-EXECUTION\nEND-OF-PROGRAM',
          'The frame of every program.',
        ],
      ],
      Tests: [
        [forSides((side) => `${side}-is-clear  ${side}-is-blocked`), WALLS],
        [forWays((way) => `facing-${way}  not-facing-${way}`), HEADING],
        ['next-to-a-beeper\nnot-next-to-a-beeper', 'Whether this corner has a beeper.'],
        ['any-beepers-in-beeper-bag\nbeeper-in-bag\nno-beepers-in-beeper-bag', 'Whether the bag holds any.'],
        ['NOT front-is-clear', 'The opposite of any test.'],
      ],
    },
  },
};
