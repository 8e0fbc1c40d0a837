import { describe, expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { ROBOT_EXAMPLES } from '../../src/robots/examples.ts';
import { karel, pose, refusal, robotSim, run } from './support.ts';

const mistakeIn = (source) => refusal(() => compile(source));
const notesOn = (statements) =>
  compile(karel(`${statements}\nturnoff`)).notes.map(({ line, message }) => `${line}: ${message}`);

test.each([
  [karel('turn left;'), '2:1', 'turnleft'],
  [karel('move; Pick Beeper;'), '2:7', 'pickbeeper'],
  [karel('pick up beeper'), '2:1', 'pickbeeper'],
  [karel('TURN OFF'), '2:1', 'turnoff'],
  [karel('move forward'), '2:1', 'move'],
  [karel('put_beeper'), '2:1', 'putbeeper'],
  [karel('REPEAT 3 TIMES move'), '2:1', 'ITERATE'],
  [karel('WHILE front is clear DO move'), '2:7', 'front-is-clear'],
  [karel('IF not next to a beeper THEN move'), '2:4', 'not-next-to-a-beeper'],
  [karel('IF beepersPresent THEN move'), '2:4', 'next-to-a-beeper'],
  [karel('IF no_beepers_in_bag THEN move'), '2:4', 'no-beepers-in-beeper-bag'],
  [karel('turn right', 'DEFINE turn-right AS move'), '2:1', 'turn-right'],
  [karel('move', '\nDEFINE NEW INSTRUCTION a AS move'), '2:1', 'DEFINE-NEW-INSTRUCTION'],
  [karel('move', '\nvoid a AS move'), '2:1', 'DEFINE-NEW-INSTRUCTION'],
  [karel('move').replaceAll('-', ' '), '1:1', 'BEGINNING-OF-PROGRAM'],
  [karel('move').replace('END-OF-E', 'END OF E'), '3:1', 'END-OF-EXECUTION'],
  [robotSim('def a: { turn left }'), '3:1', 'turnleft'],
  [robotSim('def a: { turn-left }'), '3:1', 'turnleft'],
  [robotSim('while front-is-clear: { move }'), '1:7', 'front_is_clear'],
  [robotSim('def a: { ITERATE 3 times: { move } }'), '3:1', 'repeat'],
  [robotSim('def a: { MOVE }'), '3:1', 'move'],
  ['PLACE 0,0,NORTH\nTURN RIGHT', '2:1', 'RIGHT'],
  ['PLACE 0,0,NORTH\nFORWARD', '2:1', 'MOVE'],
])('%j gets a suggestion', (source, place, word) => {
  expect(mistakeIn(source)).toMatch(new RegExp(`^${place}: .* Did you mean "${word}"\\?$`));
});

test.each([
  [karel('turn right;'), /"turn right" is not defined.* turnright AS ITERATE 3 TIMES turnleft;$/],
  [karel('move();'), /no parentheses/],
  [karel('IF facing-east AND front-is-clear THEN move'), /one test at a time/],
  [karel('IF facing-east THEN move; move; ELSE turnleft'), /put BEGIN and END around them/],
  [karel('a', 'DEFINE a AS move; move;'), /part of the definition above/],
  [karel('move', 'DEFINE turn around AS move'), /A name is one word/],
  [karel('DEFINE a AS move'), /Definitions go above/],
  [robotSim('def main(): { move }'), /RobotSim uses no parentheses/],
  [robotSim('if not facing_east: { move }'), /has no "not"/],
  ['move;\nturnoff;', /^1:1: .* needs BEGINNING-OF-PROGRAM and/],
  ['turn left;', /^1:1: .*"turnleft"/],
  ['IF next-to-a-beeper THEN move', /needs BEGINNING-OF-PROGRAM and/],
  ['DEFINE hop AS move\nhop', /needs BEGINNING-OF-PROGRAM and/],
  ['BEGINNING-OF-PROGRAM\nmove\nEND-OF-PROGRAM', /^2:1: .* BEGINNING-OF-EXECUTION above/],
  ['# {\nfrom karel.stanfordkarel import *\ndef main():\n    move()', /^2:1: This looks like Karel in Python,/],
  ['move()\nturn_left()', /Karel in Python,/],
  ['while front_is_clear():\n    move()', /Karel in Python,/],
  ['import stanford.karel.*;\npublic class A extends Karel {\n}', /Karel in Java,/],
  ['function main() {\n  move();\n}', /Karel in Java, JavaScript or C\+\+,/],
])('%j is explained', (source, message) => {
  expect(mistakeIn(source)).toMatch(message);
});

describe('braces in Karel', () => {
  test.each([
    [karel('WHILE front-is-clear DO { move; }\nturnoff'), '2:25'],
    [karel('ITERATE 2 TIMES { move } turnoff'), '2:17'],
    [karel('IF facing-east THEN\n{\n  turn left;\n}\nturnoff'), '3:1'],
    [karel('IF facing-east THEN move ELSE { a }', 'DEFINE a AS move'), '2:31'],
    [karel('WHILE facing-east DO { IF facing-east THEN { move; } }'), '2:22'],
    [karel('a', '\nDEFINE a AS { move; move; }\n'), '2:13'],
  ])('around a body are an error: %j', (source, place) => {
    expect(mistakeIn(source)).toMatch(new RegExp(`^${place}: In Karel, { and } make a comment.*BEGIN and END`));
  });

  test.each([
    'ITERATE 2 TIMES { move up the street } move',
    'ITERATE 2 TIMES { turnleft; } BEGIN move END',
    'ITERATE 2 TIMES\n  { turnleft; }\n  move',
    'move; { turnleft; } move',
    'IF facing-east THEN turnleft ELSE { NOT facing-east } move; move',
    'move /*\ndef main():\n  turn_left()\n*/ move',
  ])('are still a comment in %j', (statements) => {
    expect(pose(run(karel(statements)))).toBe('1,3 north');
  });
});

test.each([
  ['WHILE facing-east DO\n  move;\n  turnleft;', [/^4: .*not part of the WHILE on line 2/]],
  ['IF facing-east THEN move\nELSE\n  move\n  move', [/^5: .*not part of the ELSE on line 3/]],
  [
    'IF facing-east THEN\n  IF facing-west THEN move\nELSE move',
    [/^4: This ELSE belongs to the nearest IF, on line 3/],
  ],
  ['{ go on\nmove;\n{ and stop }', [/^2: .*Is a } missing/]],
  ['BEGIN { move; } END', [/^2: .*make a comment/]],
  ['ITERATE 2 TIMES\n  { turnleft; }\n  move', [/^3: .*make a comment/]],
  ['WHILE facing-east DO\n  move;\nturnleft;', []],
  ['WHILE facing-east DO\nmove;\nturnleft;', []],
  ['IF facing-east THEN\n  IF facing-west THEN move\n  ELSE move\nELSE move', []],
  ['IF facing-east THEN BEGIN\n  IF facing-west THEN move\nELSE move END', []],
  ['IF facing-east\n  THEN\n    move\n  ELSE\n    move;\nmove', []],
])('the layout of %j gets these notes', (statements, notes) => {
  expect(notesOn(statements)).toEqual(notes.map((note) => expect.stringMatching(note)));
});

test('no example gets a note', () => {
  expect(ROBOT_EXAMPLES.flatMap(({ solution }) => compile(solution).notes)).toEqual([]);
});
