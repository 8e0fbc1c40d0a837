import { expect, test } from 'vitest';
import { layOut } from '../../src/diagram/diagram.ts';
import { describeStep } from '../../src/diagram/words.ts';
import { chain, NAMES, run } from './programs.ts';

const WIDE = { stack: 220, heap: 900 };
const pictureOf = (program, options = {}) => layOut(run(program).replay(), WIDE, options);
const descriptions = ({ boxes }) => boxes.map(({ description }) => description);
const cellsOf = ({ boxes }, kind) => boxes.flatMap(({ cells }) => cells.filter((cell) => cell.kind === kind));
const texts = (diagram, kind) => cellsOf(diagram, kind).map(({ text }) => text);
const placesOf = ({ boxes }) => Object.fromEntries(boxes.map((box) => [box.cells[0].text, [box.x, box.y]]));
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(NAMES.filter((name) => name !== 'largeTree'))('%s has no overlaps, and is the same backward', (name) => {
  for (const widths of [WIDE, { stack: 340, heap: 300 }]) {
    const memory = run(name).replay(0);
    const seen = [];
    do seen.push(layOut(memory, widths));
    while (memory.step());
    while (memory.stepBack()) expect(layOut(memory, widths)).toEqual(seen[memory.tick]);
    for (const { boxes, arrows } of seen.flatMap(({ stack, heap }) => [stack, heap])) {
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect(arrows.flatMap(({ points }) => points.flat()).filter((n) => !Number.isFinite(n))).toEqual([]);
    }
  }
});

test('a reversal turns the arrows around, and moves no node sideways', () => {
  const memory = run('reversal').replay(1);
  const columns = () => layOut(memory, WIDE).heap.boxes.map(({ slot, x }) => [slot, x]);
  const before = columns();
  while (memory.step()) expect(columns()).toEqual(before);
  expect(layOut(memory, WIDE).heap.arrows.map(({ points }) => points[5][0] > points[0][0])).toEqual([
    false,
    false,
    true,
  ]);
});

test('a new node appears where it will be linked, with an unset link', () => {
  const { heap } = layOut(run('insertion').replay(3), WIDE);
  expect(texts(heap, 'item')).toEqual(['10', '15', '20', '30']);
  expect(texts(heap, 'link')).toEqual(['', '?', '', '']);
  expect(heap.boxes[1].description).toBe('Node holding 15, new, node points here');
});

test('a list that is sorted by its links ends up in order', () => {
  const { heap } = pictureOf((program) => {
    const [a, b, c, d] = chain(program, 4);
    program.local('head', a);
    program.line();
    for (const [from, to] of [
      [a, c],
      [c, b],
      [b, d],
    ])
      from.at('next').set(to);
  });
  expect(texts(heap, 'item')).toEqual(['10', '30', '20', '40']);
});

test.each([
  ['doubly', 2],
  ['lasso', 1],
  ['ring', 3],
  ['tree', 4],
])('%s stands on %i levels', (name, levels) => {
  expect(new Set(pictureOf(name).heap.boxes.map(({ y }) => y)).size).toBe(levels);
});

test('two links that point at each other make a row, whatever their names', () => {
  const { heap } = pictureOf((program) => program.local('head', chain(program, 4, 10, 'up')[0]));
  expect(heap.arrows.filter(({ style }) => style.includes('back'))).toHaveLength(3);
});

test('an only child hangs on its own side', () => {
  const places = placesOf(pictureOf('tree').heap);
  expect(places[80][0]).toBeGreaterThan(places[70][0]);
});

test('pointers with one name get their owners’ names, and one may point at an element', () => {
  const { stack, heap } = pictureOf('arrays', { nullText: 'nullptr' });
  expect(texts(heap, 'tag')).toEqual(['original.data', 'copy.data', 'n', 'who']);
  expect(texts(heap, 'element').join(' ')).toBe('0 1 2 3 4 5 +43 49 -1 51 +46 98 99');
  expect(texts(stack, 'row')).toContain('→ numbers[2]');
  expect(texts(heap, 'row')).toContain('nullptr');
});

test('an array of pointers to rows is one grid', () => {
  const { heap } = pictureOf('grids');
  expect([heap.boxes.length, texts(heap, 'element').length, texts(heap, 'tag')]).toEqual([1, 18, ['row', 'table']]);
});

test('a deep stack folds, and opens', () => {
  const { stack } = pictureOf('recursion');
  expect(descriptions(stack)).toEqual(['Call of main', '27 more calls', ...Array(3).fill('Call of length')]);
  expect(pictureOf('recursion', { opened: new Set(stack.boxes[1].hides) }).stack.boxes).toHaveLength(31);
});

test('what is freed or leaked stays in sight, and pointers to what is gone are marked', () => {
  const { stack, heap } = pictureOf('mistakes');
  expect(descriptions(heap).slice(2)).toEqual(['Node holding 30, freed, tail points here', 'Node holding 40, leaked']);
  expect(cellsOf(stack, 'row').map(({ mark }) => mark)).toEqual([undefined, 'dangling', 'dangling']);
});

test.each([
  [true, [['10', '30'], ['30']]],
  [
    false,
    [
      ['10', '20', '30'],
      ['20', '30'],
    ],
  ],
])('a freed node is shown for one step, and a lost one unless garbage is collected (%s)', (collectsGarbage, items) => {
  const program = run((program) => {
    program.collectsGarbage = collectsGarbage;
    const nodes = chain(program, 3);
    const head = program.local('head', nodes[0]);
    program.line();
    head.set(nodes[2]);
    program.end(nodes[0]);
    program.line();
  });
  expect([2, 3].map((tick) => texts(layOut(program.replay(tick), WIDE).heap, 'item'))).toEqual(items);
});

test('only what is unfolded of a huge heap is laid out', () => {
  const { heap } = pictureOf((program) => {
    const nodes = chain(program, 20_000);
    program.local('head', nodes[0]);
    for (let i = 0; i < 1000; i++) program.recorder.markLeaked(program.make('int', i));
    program.line();
    program.local('middle', nodes[9999]);
  });
  expect(heap.boxes.length).toBeLessThan(50);
  expect(descriptions(heap)).toEqual(
    expect.arrayContaining(['9,992 more nodes', 'Node holding 100000, middle points here', '970 more objects']),
  );
});

test('each step gets a sentence', () => {
  const program = run((program) => {
    const tail = program.local('tail', null);
    program.line(1);
    program.call('make', { n: 20 });
    program.line(7);
    const node = program.make('Node', { data: 20, next: null });
    program.line(8);
    program.leave(node);
    program.line(2);
    tail.set(node);
    program.line(3);
    program.end(node);
    program.line(4);
    program.recorder.remark({ message: 'Done.' });
  });
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((tick) => describeStep(program.replay(tick)))).toEqual([
    'main begins.',
    'Line 1 calls make.',
    'Line 7 makes a new Node holding 20.',
    'make returns a pointer to the Node holding 20.',
    'make has returned to main.',
    'Line 2 sets tail, which now points to the Node holding 20.',
    'Line 3 deletes the Node holding 20.',
    'Done.',
  ]);
});
