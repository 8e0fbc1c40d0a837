import { expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { pose, refusal, robotSim, run } from './support.ts';

const ROOM = '1 1 east 3\n1.5 0.5 v\n0.5 0.5 h';
const runInRoom = (short) => run(robotSim(short), ROOM);

test.each([
  ['a = 6; b = a * -7; c = b - -2; d = c+1; print d', '-39'],
  ['a = 5; a = a -1; print a; z = 0 * -1; print z', '4 0'],
  ['n = 3; repeat n times: { n = n + 1 } print n', '6'],
  ['n = -2; repeat n times: { print n } repeat 0 times: { print n } print "none"', 'none'],
  ['repeat 2 times: { repeat 2 times: { print "in" } print "out" }', 'in in out in in out'],
  ['n = 2; count; def count: { if n > 0: { print n; n = n - 1; count; print "up" } }', '2 1 up up'],
  ['if 1 == 2: { print "a" } else: { print "b" } if 1 != 2: { print "c" } else: { print "d" }', 'b c'],
  ['s = "a # b" # comment; t = s; print t', 'a # b'],
  ['s = ”hi“; n = 3 – 5; print s; print n; print "a – “b”"', 'hi -2 a – “b”'],
  ['2nd_try = 1; größe = 2nd_try; constructor = größe; print constructor', '1'],
])('%s', (short, output) => {
  expect(runInRoom(short).output.join(' ')).toBe(output);
});

test.each(
  [
    ['front_is_blocked', 'right_is_blocked', 'left_is_clear', 'facing_east'],
    ['1 < 2', '2 <= 2', '2 >= 2', '3 > -3', '"a" == "a"', '"1" != 1', '"ant" < "bee"'],
  ].flat(),
)('%s holds', (condition) => {
  expect(runInRoom(`if ${condition}: { print "yes" }`).output).toEqual(['yes']);
});

test.each(
  [
    ['front_is_clear', 'right_is_clear', 'left_is_blocked', 'facing_north', 'facing_south', 'facing_west'],
    ['2 < 2', '3 <= 2', '1 >= 2', '2 > 2', '"a" == "A"', '"1" == 1', '"ant" > "bee"'],
  ].flat(),
)('%s fails', (condition) => {
  expect(runInRoom(`if ${condition}: { print "yes" } else: { print "no" }`).output).toEqual(['no']);
});

test('the edge is a wall, and the size is the last coordinate', () => {
  expect(pose(runInRoom('turnleft; while front_is_clear: { move }'))).toBe('1,3 north');
});

test.each([
  ['print "a"; move', 'The robot cannot move east from (1,1): a wall is in the way.'],
  ['total = 1; print totl', 'The variable "totl" has not been set. Did you mean "total"?'],
  ['s = "x"; n = s + 1', 'Arithmetic needs a number, but "s" holds the text "x".'],
  ['s = "x"; repeat s times: { move }', '"repeat" needs a number, but "s" holds the text "x".'],
  ['s = "x"; if s < 1: { move }', '"<" cannot compare a number with text.'],
  [
    'n = 9007199254740991; n = n + 1',
    '9007199254740991 + 1 is outside the range of whole numbers, ±9,007,199,254,740,991.',
  ],
])('%s shuts off', (short, message) => {
  const machine = runInRoom(short);
  expect([machine.fault, pose(machine)]).toEqual([{ kind: 'error', line: 2, message }, '1,1 east']);
});

test.each([
  ['def main: { turnleft }', 1],
  ['def main: { main } def other: { main }', 1],
  ['def main: { turnleft } def other: { main } other', 0],
  ['def helper: { turnleft }', 0],
])('says if main is never called: %s', (short, count) => {
  const note = {
    line: 1,
    column: 5,
    message: '"main" is defined but never called. End the program with the line: main',
  };
  expect(runInRoom(short).notes).toEqual(Array(count).fill(note));
});

test.each([
  ['turnleft; Move', '2:1: Expected a statement, but "Move" is not defined. Did you mean "move"?'],
  ['def spin: { turnleft } spni', '5:1: Expected a statement, but "spni" is not defined. Did you mean "spin"?'],
  ['whlie n < 3: { move }', '1:1: Expected a statement, but "whlie" is not defined. Did you mean "while"?'],
  [
    'if front_is_claer: { move }',
    '1:4: Expected a condition such as front_is_clear or n < 3, but found "front_is_claer". Did you mean "front_is_clear"?',
  ],
  ['if facing_east { move }', '1:15: Expected ":", but found the end of the line.'],
  ['if n = 1: { move }', '1:6: Expected one of == != < > <= >=, but found "=".'],
  ['repeat 2 times:; begin; move; END', '2:1: Expected BEGIN, but found "begin". Did you mean "BEGIN"?'],
  ['repeat 2 times: { move', '3:5: Expected a statement, or END to close line 2, but found the end of the file.'],
  [
    'def a: { def b: { move } }',
    '3:1: Expected a statement, or END to close line 2, but found "def". A definition cannot be inside a block.',
  ],
  ['def a: { move } def a: { move }', '5:5: "a" is already defined, on line 1.'],
  ['def move: { turnleft }', '1:5: "move" is part of the language, so it cannot be defined. Use another name.'],
  ['times = 3', '1:1: "times" is part of the language, so it cannot name a variable.'],
  ['n = 1 + 2 + 3', '1:11: Expected the end of the line, but found "+".'],
  ['n = "a" + 1', '1:5: Expected a number or a variable before "+", but found text.'],
  ['n = 1; n += 1', '2:3: Expected "=", as in n = n + 1, but found "+".'],
  ['n = 9007199254740992', '1:5: This number is over the limit of 9,007,199,254,740,991.'],
  ['print "open', '1:7: This text has no closing quote. Add one on the same line.'],
  ["print 'a'", '1:7: Expected double quotes around text, as in "hello".'],
])('refuses %s', (short, message) => {
  expect(refusal(() => compile(robotSim(short)))).toBe(message);
});
