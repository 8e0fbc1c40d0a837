import { expect, test } from 'vitest';
import { Footprints, STOOD, WENT_EAST, WENT_NORTH } from '../../src/robots/machine/footprints.ts';
import { RecordingMachine } from '../../src/robots/machine/recording-machine.ts';
import { cellAt } from '../../src/robots/world/world.ts';
import { start } from './support.ts';

function follow(source) {
  const machine = start(source, undefined, {}, RecordingMachine).finish();
  const footprints = new Footprints(machine.trail, machine.scene.world);
  footprints.catchUp();
  return footprints;
}

test('a print dates from the first time that the robot left it, whichever way it went', () => {
  const footprints = follow('PLACE 2,2,WEST\nMOVE\nLEFT\nMOVE\nLEFT\nLEFT\nMOVE');
  const seen = (x, y, print) => [1, 2, 3, 4].map((length) => footprints.has(x, y, print, length));
  expect(seen(2, 2, STOOD)).toEqual([true, true, true, true]);
  expect(seen(1, 2, WENT_EAST)).toEqual([false, true, true, true]);
  expect(seen(1, 1, WENT_NORTH)).toEqual([false, false, true, true]);
  expect(seen(1, 2, WENT_NORTH)).toEqual([false, false, false, false]);
  const cells = [];
  footprints.eachCell(2, (cell) => cells.push(cell));
  expect(cells).toEqual([cellAt(2, 2), cellAt(1, 2)]);
});

test('a jump leaves no step, and counts towards the farthest corner', () => {
  const footprints = follow('PLACE 0,3,EAST\nPLACE 1,3,EAST\nPLACE 4,0,EAST');
  expect([footprints.has(1, 3, STOOD, 3), footprints.has(0, 3, WENT_EAST, 3)]).toEqual([true, false]);
  expect(footprints.farthest).toEqual({ x: 4, y: 3 });
});
