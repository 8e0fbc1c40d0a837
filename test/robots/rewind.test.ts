import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordingMachine } from '../../src/robots/machine/recording-machine.ts';
import { bytesOf } from '../support/bytes.ts';
import { PROGRAMS, WORLDS } from './arbitraries.ts';
import { karel, robotSim, run, start } from './support.ts';

const record = (source, world = undefined, options = {}) => start(source, world, options, RecordingMachine);

function visible({ tick, phase, status, line, fault, scene, variables, output, notes, callStack }) {
  const calls = Array.from(callStack, (frame) => [frame.name, frame.line]);
  return JSON.stringify([
    tick,
    phase,
    status,
    line,
    fault,
    scene.robot,
    scene.piles(),
    variables,
    output,
    notes,
    calls,
  ]);
}

function whole(machine) {
  const { event, trail, iterations, outerIterations, printout } = machine;
  return visible(machine) + JSON.stringify([event, [...trail], iterations, [...outerIterations], printout.bytes]);
}

test.each(Object.keys(PROGRAMS))('%s: any walk through time finds each tick as it first was', (language) => {
  const options = { language, maxSteps: 120 };
  const property = fc.property(PROGRAMS[language], fc.array(fc.nat()), (source, stops) => {
    const machine = record(source, WORLDS[language], options);
    const states = [whole(machine)];
    while (machine.step()) states.push(whole(machine));
    expect(visible(machine)).toBe(visible(run(source, WORLDS[language], options)));
    for (const stop of [0, ...stops.map((tick) => tick % states.length), 0]) {
      while (machine.tick !== stop) {
        expect(stop < machine.tick ? machine.stepBack() : machine.step()).toBe(true);
        expect(whole(machine)).toBe(states[machine.tick]);
      }
    }
    expect(machine.stepBack()).toBe(false);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

function story(machine) {
  const lines = [];
  while (machine.step()) lines.push(`${machine.event.line} ${machine.phase}: ${machine.event.text}`);
  return lines;
}

test('a tick is a statement or a test', () => {
  const source = karel(
    'ITERATE 2 TIMES\nhop\nIF beeper-in-bag THEN\nputbeeper pickbeeper turnleft turnoff',
    'DEFINE hop AS move',
  );
  expect(story(record(source, 'World 3 3\nRobot 1 1 1 1'))).toEqual([
    '2 logic: The loop runs 2 more times',
    '3 call: Called hop',
    '1 move: Moved to (1,2)',
    '2 logic: The loop runs 1 more time',
    '3 call: Called hop',
    '1 move: Moved to (1,3)',
    '2 logic: The loop is finished',
    '4 logic: The test is true',
    '5 beeper: Put down a beeper at (1,3)',
    '5 beeper: Picked up a beeper at (1,3)',
    '5 turn: Turned left to face west',
    '5 logic: Turned off',
  ]);
  expect(story(record('s = "hi"\nprint s\nprint total'))).toEqual([
    '1 logic: Set s to "hi"',
    '2 print: Printed "hi"',
    '3 error: The variable "total" has not been set.',
  ]);
  expect(story(record('MOVE\nPLACE 1,1,EAST'))).toEqual([
    '1 ignored: Ignored: the robot is not on the table.',
    '2 move: Placed at (1,1)',
  ]);
});

test('shows the line about to run, the calls and the variables', () => {
  const machine = record(robotSim('z = 1; a = "x"; outer; def outer: { inner } def inner: { turnleft }'));
  while (machine.line !== 10) machine.step();
  expect(Array.from(machine.callStack, ({ name, line }) => `${name}:${line}`)).toEqual(['inner:6', 'outer:3']);
  expect(machine.variables).toEqual([
    { name: 'a', value: 'x' },
    { name: 'z', value: 1 },
  ]);
  machine.step();
  expect([machine.line, machine.callStack.isEmpty()]).toEqual([null, true]);
});

test('the history takes a few bytes a tick', () => {
  const machine = record(
    karel('ITERATE 100000 TIMES side', 'DEFINE side AS BEGIN move turnleft END'),
    WORLDS.karel,
  ).finish();
  expect(machine.tick).toBe(400_001);
  expect(bytesOf(machine.log, machine.returns, machine.trail.log) / machine.tick).toBeLessThan(8);
});
