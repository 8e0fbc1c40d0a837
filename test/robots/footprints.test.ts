import { expect, test } from 'vitest';
import { RecordingMachine } from '../../src/robots/machine/recording-machine.ts';
import { STOOD, TrailIndex, WENT_EAST, WENT_NORTH } from '../../src/robots/machine/trail-index.ts';
import { cellAt } from '../../src/robots/world/world.ts';
import { start } from './support.ts';

function follow(source) {
  const machine = start(source, undefined, {}, RecordingMachine).finish();
  const trailIndex = new TrailIndex(machine.trail, machine.scene.world);
  trailIndex.catchUp();
  return trailIndex;
}

test('a print dates from the first time that the robot left it, whichever way it went', () => {
  const trailIndex = follow('PLACE 2,2,WEST\nMOVE\nLEFT\nMOVE\nLEFT\nLEFT\nMOVE');
  const seen = (x, y, print) => [1, 2, 3, 4].map((length) => trailIndex.has(x, y, print, length));
  expect(seen(2, 2, STOOD)).toEqual([true, true, true, true]);
  expect(seen(1, 2, WENT_EAST)).toEqual([false, true, true, true]);
  expect(seen(1, 1, WENT_NORTH)).toEqual([false, false, true, true]);
  expect(seen(1, 2, WENT_NORTH)).toEqual([false, false, false, false]);
  const cells = [];
  trailIndex.eachCell(2, (cell) => cells.push(cell));
  expect(cells).toEqual([cellAt(2, 2), cellAt(1, 2)]);
});

test('a jump leaves no step, and counts towards the farthest corner', () => {
  const trailIndex = follow('PLACE 0,3,EAST\nPLACE 1,3,EAST\nPLACE 4,0,EAST');
  expect([trailIndex.has(1, 3, STOOD, 3), trailIndex.has(0, 3, WENT_EAST, 3)]).toEqual([true, false]);
  expect(trailIndex.farthest).toEqual({ x: 4, y: 3 });
});
