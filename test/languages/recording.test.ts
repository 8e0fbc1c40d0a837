import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RESULT } from '../../src/languages/recording.ts';
import { partsOf, targetOf, UNSET } from '../../src/languages/values.ts';
import { FakeProgram } from '../support/fake-program.ts';
import { SEEDED } from '../support/mazes.ts';

const namesOf = (memory, slots) => [...slots].map((slot) => memory.labelOf(slot).name);
const variablesOf = (memory) => partsOf(memory.valueOf(memory.frames().at(-1)));

function inMain() {
  const program = new FakeProgram();
  program.call('main');
  return program;
}

test('every tick shows what memory held, forward and backward', () => {
  const action = fc.tuple(fc.constantFrom('make', 'free', 'write', 'print', 'line'), fc.nat(9));
  fc.assert(
    fc.property(fc.array(action, { size: 'medium' }), (actions) => {
      const [program, live, expected] = [inMain(), [], [{ values: [], output: '' }]];
      let output = '';
      for (const [kind, n] of [...actions, ['line']]) {
        if (kind === 'make') live.push(program.make('Box', { value: n }));
        else if (kind === 'write') live[n]?.at('value').set(-n);
        else if (kind === 'free' && live[n]) program.end(live.splice(n, 1)[0]);
        else if (kind === 'print') [program.output, output] = [program.output + n, output + n];
        else if (kind === 'line') {
          program.line();
          expected.push({ values: live.map((box) => box.at('value').value), output });
        }
      }
      const memory = program.replay(0);
      const state = () => ({
        values: memory.heap().map((box) => memory.valueOf(partsOf(memory.valueOf(box))[0])),
        output: memory.output,
      });
      while (memory.step()) expect(state()).toEqual(expected[memory.tick]);
      while (memory.stepBack()) expect(state()).toEqual(expected[memory.tick]);
    }),
    SEEDED,
  );
});

test('a call has its parameters, shows its result as it leaves, and then its variables have ended', () => {
  const program = inMain();
  const pointer = program.local('pointer');
  program.line(3);
  pointer.set(program.call('twice', { n: 4 })[0]);
  program.line(8);
  program.leave(8);
  program.line(4);
  const memory = program.replay(3);
  expect(namesOf(memory, memory.frames())).toEqual(['main', 'twice']);
  expect(namesOf(memory, variablesOf(memory))).toEqual(['n', RESULT]);
  expect(variablesOf(memory).map((slot) => memory.valueOf(slot))).toEqual([4, 8]);
  memory.step();
  expect([memory.placeAt().line, memory.placeAt(3).line]).toEqual([4, 8]);
  expect(memory.statusOf(targetOf(memory.valueOf(variablesOf(memory)[0])))).toBe('ended');
});

test('a write counts even if the value stays, and an untouched neighbor does not', () => {
  const program = inMain();
  const point = program.local('point', { x: 1, y: UNSET });
  program.line();
  point.at('x').set(1);
  program.recorder.write(point, true);
  program.line();
  const memory = program.replay();
  expect(namesOf(memory, memory.changed().values)).toEqual(['x']);
});

test('a freed object keeps its last value, and a leaked one stays leaked when it is written', () => {
  const program = inMain();
  const [freed, leaked] = [program.make('int', 1), program.make('int', 2)];
  program.line();
  program.end(freed);
  freed.set(99);
  program.recorder.markLeaked(leaked);
  leaked.set(3);
  program.line();
  const memory = program.replay(1);
  const objects = memory.heap();
  memory.step();
  expect(objects.flatMap((slot) => [memory.statusOf(slot), memory.valueOf(slot)])).toEqual(['freed', 1, 'leaked', 3]);
});

test('lines past the limit get no step, and a remark shows what they did', () => {
  const program = inMain();
  const count = program.local('count', 0);
  program.recorder.maxSteps = 2;
  for (let i = 1; i <= 9; i++) {
    count.set(i);
    program.line();
  }
  program.recorder.remark({ message: 'Too many', isError: true }, undefined, [count]);
  const memory = program.replay();
  expect([memory.tick, memory.phase, memory.valueOf(memory.remark.slots[0])]).toEqual([3, 'error', 9]);
});
