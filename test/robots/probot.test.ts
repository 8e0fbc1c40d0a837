import { expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { RecordingMachine } from '../../src/robots/machine/recording-machine.ts';
import { drawRoute } from '../../src/robots/probot/table.ts';
import { pose, refusal, run, start } from './support.ts';

test('takes any case, spacing, comments and line ends', () => {
  const machine = run('\ufeff// trip\r\n\tplace  3 , 1 ,west// here\r\n\r\nMove\rright\nREPORT\nLEFT\nleft\nReport');
  expect(machine.output).toEqual(['2,1,NORTH', '2,1,SOUTH']);
  expect(machine.notes).toEqual([]);
});

test('notes each thing that it ignores, and goes on', () => {
  const machine = run('LEFT\nPLACE 4,4,EAST\nMOVE\nREPORT\nPLACE –1,0,EAST\nREPORT');
  expect([machine.status, pose(machine), machine.output]).toEqual(['done', null, ['4,4,EAST']]);
  expect(machine.notes.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '1 Ignored: the robot is not on the table.',
    '3 Ignored: the robot would fall off the table.',
    '5 (-1,0) is off the table, so the robot is off it until the next PLACE.',
    '6 Ignored: the robot is not on the table.',
  ]);
});

test('a huge coordinate is only off the table', () => {
  expect(run(`PLACE ${'9'.repeat(400)},0,EAST\nPLACE 0,0,EAST\nREPORT`).output).toEqual(['0,0,EAST']);
});

test.each([
  ['PLACE 0,0,NORTH\nMOVE\nRIGHT\nMOVE', 'xxxxx xxxxx xxxxx ofxxx sxxxx'],
  ['PLACE 0,0,EAST\nMOVE\nLEFT\nLEFT\nMOVE', 'xxxxx xxxxx xxxxx xxxxx foxxx'],
  ['PLACE 0,0,EAST\nPLACE 4,4,WEST\nMOVE\nPLACE 9,9,EAST', 'xxxfo xxxxx xxxxx xxxxx sxxxx'],
  ['REPORT', 'xxxxx xxxxx xxxxx xxxxx xxxxx'],
])('draws the route of %j', (source, rows) => {
  expect(drawRoute(start(source, undefined, {}, RecordingMachine).finish().trail).join(' ')).toBe(rows);
});

test.each([
  [
    'PLACE 1,1,EAST\n  MVOE',
    '2:3: Expected PLACE, MOVE, LEFT, RIGHT or REPORT, but found "MVOE". Did you mean "MOVE"?',
  ],
  ['PLACE 1,1,NROTH', '1:11: Expected NORTH, EAST, SOUTH or WEST, but found "NROTH". Did you mean "NORTH"?'],
  ['PLACE 1,EAST', '1:9: Expected a whole number for y, as in PLACE 1,2,EAST, but found "EAST".'],
  ['PLACE 1.5,2,EAST', '1:8: Expected a whole number for y, as in PLACE 1,2,EAST, but found ".".'],
  ['PLACE 1,2\n', '1:10: Expected NORTH, EAST, SOUTH or WEST, but found the end of the line.'],
  ['LEFT MOVE', '1:6: Expected the end of the line, but found "MOVE".'],
])('refuses %j', (source, message) => {
  expect(refusal(() => compile(source))).toBe(message);
});
