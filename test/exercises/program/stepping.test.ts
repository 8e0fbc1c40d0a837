import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOut } from '../../../src/diagram/diagram.ts';
import { describeStep, Words } from '../../../src/diagram/words.ts';
import { recordProgram } from '../../../src/exercises/program/record-program.ts';
import { MemoryReplayer } from '../../../src/languages/memory-replayer.ts';
import { tickAfter } from '../../../src/languages/stepping.ts';
import { partsOf } from '../../../src/languages/values.ts';
import { STARTING_POINTS } from '../../../src/projects/ready-made.ts';
import { COMPILING } from '../../support/nemo.ts';
import { build } from './support.ts';

const { program } = await build({
  'a.c': `int total;
void add(int n) { total += n; }
int sum(int n) {
  if (n == 0)
    return 0;
  int rest = sum(n - 1);
  return n + rest;
}
int main(int argc, char **argv) {
  int a = sum(2);
  add(a);
  printf("%s %d", argv[2], total);
  return 0;
}`,
});
const { recording } = recordProgram(program, { text: '', args: 'one "two words"' });

/** The function, its depth and the line after each stride, from the first step that suits. */
function strides(isStart, moves, lines = []) {
  const memory = new MemoryReplayer(recording);
  const breakpoints = new Set(lines.map((line) => recording.places.findIndex((place) => place.line === line)));
  while (!isStart(memory) && memory.step());
  return moves.map(([stride, direction]) => {
    memory.seek(tickAfter(memory, stride, direction, breakpoints));
    return `${memory.frames().length}:${memory.placeAt()?.line}`;
  });
}
const atLine = (line) => (memory) => memory.placeAt()?.line === line;
const times = (count, move) => Array(count).fill(move);

describe('stepping through a recording', COMPILING, () => {
  test('over a call passes all that it does, in both directions', () => {
    const moves = [...times(2, ['over', 1]), ...times(2, ['over', -1])];
    expect(strides(atLine(10), moves)).toEqual(['1:11', '1:12', '1:11', '1:10']);
    expect(strides(atLine(6), [['over', 1]])).toEqual(['2:7']);
  });

  test('out of a recursion leaves one call at a time: forward to the line after, and back to the line that called', () => {
    expect(strides(atLine(5), times(3, ['out', 1]))).toEqual(['3:7', '2:7', '1:11']);
    expect(strides(atLine(5), times(3, ['out', -1]))).toEqual(['3:6', '2:6', '1:10']);
  });

  test('stops once each time that a breakpoint’s line runs, and any stride stops there', () => {
    const moves = [...times(3, ['breakpoint', 1]), ...times(2, ['breakpoint', -1])];
    expect(strides(atLine(10), moves, [7])).toEqual(['3:7', '2:7', '0:undefined', '2:7', '3:7']);
    expect(strides(atLine(10), [['over', 1]], [5])).toEqual(['4:5']);
  });

  test('a write belongs to the line that made it, and not to its caller or to what it called', () => {
    const memory = new MemoryReplayer(recording);
    while (!atLine(12)(memory)) memory.step();
    const [total, a] = [memory.globals()[0], partsOf(memory.valueOf(memory.frames()[0])).at(-1)];
    const sentences = [total, a]
      .map((slot) => memory.tickOfLastWrite(slot))
      .map((tick) => memory.seek(tick) && describeStep(memory));
    expect(sentences).toEqual(['Line 2 sets total to 3.', 'sum has returned to main. Line 10 sets a to 3.']);
  });

  test('the program’s arguments are not on its heap', () => {
    expect([recording.output, recording.labels.filter(({ region }) => region === 'heap')]).toEqual(['two words 3', []]);
  });

  test('a seek gives what steps from the start give, whatever came before', () => {
    const stateOf = (memory) =>
      Array.from(recording.slots.label, (_, slot) => [memory.valueOf(slot), memory.statusOf(slot)]);
    const ticks = fc.array(fc.nat(recording.steps.place.length), { minLength: 1 });
    const property = fc.property(ticks, (path) => {
      const [seeker, stepper] = [new MemoryReplayer(recording), new MemoryReplayer(recording)];
      for (const tick of path) seeker.seek(tick);
      while (stepper.tick < path.at(-1)) stepper.step();
      expect(stateOf(seeker)).toEqual(stateOf(stepper));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

test('a C string is drawn as one value, until a pointer walks through it', COMPILING, async () => {
  const { program } = await build({
    'a.c': `int main() {
      char word[9] = "a\\tb", unset[9], letters[2] = {'x', 'y'};
      char *p = word;
      p++;
      return 0;
    }`,
  });
  const memory = new MemoryReplayer(recordProgram(program, { text: '' }).recording);
  const rowsAt = (line) => {
    while (!atLine(line)(memory)) memory.step();
    const [{ cells }] = layOut(memory, { stack: 400, heap: 400 }).stack.boxes;
    return cells.filter(({ kind }) => kind === 'row').map(({ text }) => text);
  };
  expect(rowsAt(4)).toEqual(['"a\\tb"', '?', 'char[2]', '→ word[0]']);
  expect(rowsAt(5)).toEqual(['char[9]', '?', 'char[2]', '→ word[1]']);
});

test('the picture has what the program has, and the sentence says what a line did', COMPILING, async () => {
  const { program } = await build({
    'a.cpp': `#include <bits/stdc++.h>
using namespace std;
int two() { return 2; }
vector<int> upTo(int n) {
  vector<int> made;
  for (int i = 0; i < n; i++)
    made.push_back(i);
  made[0] = 7;
  return made;
}
vector<int> longer() {
  vector<int> made = upTo(two());
  made.push_back(9);
  return made;
}
int main() {
  const string word = "kelp";
  const string end = word.substr(two());
  vector<int> v = longer();
  unsigned long long most = -1;
  v.pop_back();
  cout << most << endl;
  return 0;
}`,
  });
  const memory = new MemoryReplayer(recordProgram(program, { text: '' }).recording);
  const valuesAt = (line) => {
    while (!atLine(line)(memory)) memory.step();
    return partsOf(memory.valueOf(memory.frames().at(-1))).map((slot) => new Words(memory).value(slot));
  };
  expect([valuesAt(9), valuesAt(13)]).toEqual([['2', '{7, 1}'], ['{7, 1}']]);
  expect(valuesAt(21)).toEqual(['"kelp"', '"lp"', '{7, 1, 9}', '18446744073709551615']);
  expect([22, 23].map((line) => valuesAt(line) && describeStep(memory))).toEqual([
    'Line 21 leaves v with 2 elements.',
    'Line 22 prints "18446744073709551615".',
  ]);
});

test('a loop that does not end shows its first turns, and does not stop a later run', COMPILING, async () => {
  const { program } = await build({
    'a.c': `int main() {
      int last = 0;
      scanf("%d", &last);
      for (int i = 1; i != last; i += 2)
        printf("%d\\n", i);
    }`,
  });
  const endless = recordProgram(program, { text: '', isClosed: true }, 100);
  const memory = new MemoryReplayer(endless.recording);
  memory.seek(memory.length - 1);
  expect([endless.result.status, memory.output.slice(0, 6)]).toEqual(['limit', '1\n3\n5\n']);
  memory.step();
  expect(describeStep(memory)).toMatch(/^The picture stops here.*stopped in this loop.*input has ended/);
  expect(recordProgram(program, { text: '200001\n' }, 100).result.status).toBe('done');
});

test.each([
  ['Reversing a list', '30\n20\n10\n', undefined],
  ['A recursive maze search', 'Found it\n', undefined],
  ['A shallow copy', '20\n', 'freed'],
  ['A use after free, in C', '10\n', 'freed'],
  ['A binary search tree', '20\n30\n40\n50\n60\n70\n', undefined],
])('the example “%s” does what its comment says', COMPILING, async (title, output, kind) => {
  const { name, text } = STARTING_POINTS.cpp.programs.get(title);
  const { recording, result } = recordProgram((await build({ [name]: text })).program, { text: '' });
  expect([recording.output, result.error?.kind, result.leaks]).toEqual([output, kind, []]);
});
