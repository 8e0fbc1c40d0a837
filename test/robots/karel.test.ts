import { expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { karel, pose, refusal, run } from './support.ts';

const YARD = 'World 3 3\nRobot 1 1 2 1\nBeepers 1 1 1';

test.each([
  ['MOVE Move; ;move', '', '1,4 north'],
  ['{ a } move // b\n/* c\n*/ move', '', '1,3 north'],
  ['ITERATE 2 TIMES ITERATE 3 TIMES move ITERATE 0 TIMES move', '', '1,7 north'],
  ['IF facing-south THEN IF facing-north THEN move ELSE turnleft', '', '1,1 north'],
  ['IF facing-north THEN IF facing-south THEN move; ELSE turnleft', '', '1,1 west'],
  ['IF facing-south THEN BEGIN IF facing-north THEN move END ELSE turnleft', '', '1,1 west'],
  [
    'Face–East move',
    'DEFINE face-east AS IF not-facing-east THEN spin; DEFINE spin AS BEGIN turnleft FACE-EAST END',
    '2,1 east',
  ],
  ['stop move', 'DEFINE-NEW-INSTRUCTION stop AS ITERATE 2 TIMES turnoff', '1,1 north'],
  ['nothing move', 'DEFINE nothing AS BEGIN END', '1,2 north'],
  ['ITERATE 500 TIMES move', '', '1,501 north'],
])('%s', (statements, definitions, expected) => {
  const machine = run(karel(statements, definitions));
  expect([machine.status, pose(machine)]).toEqual(['done', expected]);
});

test.each([
  ['front-is-clear', 'front-is-blocked'],
  ['left-is-clear', 'left-is-blocked'],
  ['right-is-blocked', 'right-is-clear'],
  ['next-to-a-beeper', 'not-next-to-a-beeper'],
  ['facing-east', 'not-facing-east'],
  ['not-facing-west', 'facing-west'],
  ['any-beepers-in-beeper-bag', 'no-beepers-in-beeper-bag'],
  ['beeper-in-bag', 'NOT beeper-in-bag'],
  ['NOT not-facing-east', 'not not facing-north'],
])('%s holds and %s fails', (holds, fails) => {
  expect(pose(run(karel(`IF ${fails} THEN turnoff IF ${holds} THEN move`), YARD))).toBe('2,1 east');
});

test.each([
  ['pickbeeper\npickbeeper', 'The robot cannot pick up a beeper at (1,1): there is none.', 2, 0],
  ['putbeeper\nputbeeper', 'The robot cannot put down a beeper at (1,1): its bag is empty.', 0, 2],
  ['move move\nmove', 'The robot cannot move east from (3,1): a wall is in the way.', 1, 1],
])('%j shuts off and keeps the world', (statements, message, bag, pile) => {
  const { fault, scene } = run(karel(statements), YARD);
  expect([fault, scene.bag, scene.beepersAt(1, 1)]).toEqual([{ kind: 'error', line: 3, message }, bag, pile]);
});

test('infinite piles and bags stay infinite', () => {
  const world = 'Dimension: (2, 1)\nKarel: (1, 1); east\nBeeperBag: INFINITY\nBeeper: (1, 1); INFINITE';
  const { scene } = run(karel('pickbeeper move putbeeper'), world);
  expect([scene.bag, scene.beepersAt(1, 1), scene.beepersAt(2, 1)]).toEqual([Infinity, Infinity, 1]);
});

test.each([
  ['move', 1],
  ['IF facing-south THEN turnoff', 1],
  ['move turnoff', 0],
])('notes a missing turnoff: %s', (statements, count) => {
  const note = { line: 3, column: 1, message: 'The program ends without a turnoff.' };
  expect(run(karel(statements)).notes).toEqual(Array(count).fill(note));
});

test.each([
  [karel('\ttrunleft'), '2:2: Expected an instruction, but "trunleft" is not defined. Did you mean "turnleft"?'],
  [
    karel('WHILE front-is-claer DO move'),
    '2:7: Expected a test such as front-is-clear, but found "front-is-claer". Did you mean "front-is-clear"?',
  ],
  [karel('IF facing-east move'), '2:16: Expected THEN, but found "move".'],
  [karel('ITERATE 3 TIME move'), '2:11: Expected TIMES, but found "TIME". Did you mean "TIMES"?'],
  [karel('ITERATE -1 TIMES move'), '2:9: Expected a number of times, but found "-".'],
  [karel('BEGIN move'), '3:1: Expected an instruction, or END to close line 2, but found "END-OF-EXECUTION".'],
  [karel('move { oops'), '2:6: This comment is never closed. Add a "}" at its end.'],
  [karel('move', '\nDEFINE a AS move\nDEFINE A AS move'), '3:8: "A" is already defined, on line 2.'],
  [
    karel('move', '\nDEFINE Move AS turnleft'),
    '2:8: "Move" is part of the language, so it cannot be defined. Use another name.',
  ],
  [`${karel('move')} move`, '3:33: Expected nothing after END-OF-PROGRAM, but found "move".'],
  [
    karel('move').replace('NN', 'N'),
    '1:1: Expected BEGINNING-OF-PROGRAM, but found "BEGINING-OF-PROGRAM". Did you mean "BEGINNING-OF-PROGRAM"?',
  ],
])('refuses case %#', (source, message) => {
  expect(refusal(() => compile(source))).toBe(message);
});
