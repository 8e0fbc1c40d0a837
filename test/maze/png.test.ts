import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { drawn, failure, notesOf } from './support.ts';

const MAZE = ['XSXXXXXXXXX', 'X   X     X', 'XXX X XXX X', 'X     X   X', 'XXXXXXXXXEX'];
const [GRAY, RGB, PALETTE, GRAY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
// biome-ignore format: a table
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

const uint32 = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
const chunk = (type, data) => {
  const body = Buffer.from([...Buffer.from(type), ...data]);
  return [...uint32(data.length), ...body, ...uint32(crc32(body))];
};

/** Encodes rows of characters, with the samples of each character given by `ink`. */
function png(rows, { type = GRAY, depth = 8, interlaced = false, ink, extra = [], size, edit = (data) => data } = {}) {
  ink ??= (cell) => [cell === 'X' ? 0 : 255];
  const data = (interlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) =>
    rows
      .filter((_, y) => y % down === top)
      .flatMap((row) => {
        const samples = [...row].filter((_, x) => x % across === left).flatMap(ink);
        const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
        return bits === '' ? [] : [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
      }),
  );
  const header = [...(size ?? [rows[0].length, rows.length]).flatMap(uint32), depth, type, 0, 0, Number(interlaced)];
  return Uint8Array.from([
    ...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', header),
    ...extra.flat(),
    ...chunk('IDAT', deflateSync(Uint8Array.from(edit(data)))),
    ...chunk('IEND', []),
  ]);
}

const stretch = (rows, times) =>
  rows.flatMap((row, y) => Array(times(y)).fill([...row].map((cell, x) => cell.repeat(times(x))).join('')));
const framed = (rows, margin) => {
  const blank = Array(margin).fill(' '.repeat(rows[0].length));
  return [...blank, ...rows, ...blank].map((row) => ' '.repeat(margin) + row + ' '.repeat(margin));
};

const DEPTHS = {
  [GRAY]: [1, 2, 4, 8, 16],
  [PALETTE]: [1, 2, 4, 8],
  [RGB]: [8, 16],
  [GRAY_ALPHA]: [8, 16],
  [RGBA]: [8, 16],
};

test.each(Object.entries(DEPTHS).flatMap(([type, depths]) => depths.map((depth) => [Number(type), depth])))(
  'colour type %i at %i bits, plain and interlaced',
  (type, depth) => {
    const full = 2 ** depth - 1;
    // Where there is alpha, the floor is transparent black.
    const [wall, floor] = {
      [GRAY]: [[0], [full]],
      [PALETTE]: [[1], [0]],
      [RGB]: [Array(3).fill(9), Array(3).fill(full)],
      [GRAY_ALPHA]: [[0, full], Array(2).fill(0)],
      [RGBA]: [[0, 0, 0, full], Array(4).fill(0)],
    }[type];
    const extra = type === PALETTE ? [chunk('PLTE', [0, 0, 0, 20, 20, 20]), chunk('tRNS', [0])] : [];
    const ink = (cell) => (cell === 'X' ? wall : floor);
    for (const interlaced of [false, true])
      expect(drawn(png(MAZE, { type, depth, interlaced, ink, extra }))).toEqual(MAZE);
  },
);

test.each([
  ['blocks', stretch(MAZE, () => 5), /5 × 5 pixels/],
  ['a margin', framed(MAZE, 1), /margin/],
  [
    'blocks in a margin of another size',
    framed(
      stretch(MAZE, () => 4),
      7,
    ),
    /4 × 4 pixels/,
  ],
  ['thin walls and wide corridors', stretch(MAZE, (i) => (i % 2 ? 9 : 2)), /Walls of 2 and corridors of 9/],
])('it reads %s, and says so', (_, rows, note) => {
  expect(drawn(png(rows))).toEqual(MAZE);
  expect(notesOf(png(rows))).toMatch(note);
});

test('an open edge is not a margin', () => {
  const rows = ['S    ', ' XX  ', '   X ', 'X   E'];
  expect(drawn(png(rows))).toEqual(rows);
});

test.each([
  ['floor around it', ['       ', '  XXX  ', ' X   X ', '  X X  ', '       ']],
  ['no margin', ['  XXX  ', ' X   X ', 'X  X   ', ' X   X ', '  XXX  ']],
])('the corners are not the ends of a round maze with %s', (_, rows) => {
  expect(failure(png(rows)).message).toMatch(/--start/);
});

describe('colors', () => {
  const INKS = { X: [0, 0, 0], S: [34, 177, 76], E: [237, 28, 36], '~': [0, 0, 255], ' ': [255, 255, 255] };
  const painted = (rows, inks) => png(rows, { type: RGB, ink: (cell) => ({ ...INKS, ...inks })[cell] });
  const MARKED = ['X XXXXX', 'X  EX X', 'X XXX X', 'X    SX', 'XXXXX X'];

  test.each([
    ['strong', {}],
    ['pale', { S: [190, 255, 190], E: [255, 192, 203] }],
    ['on navy and ivory', { X: [0, 0, 128], ' ': [255, 255, 240] }],
  ])('a green and a red cell, %s, are the ends whatever openings there are', (_, inks) => {
    for (const size of [1, 4])
      expect(
        drawn(
          painted(
            stretch(MARKED, () => size),
            inks,
          ),
        ),
      ).toEqual(MARKED);
  });

  test('a dot marks the cell that it is in', () => {
    const dotted = stretch(MARKED, () => 3).map((row, y) => row.replace(/([SE]){3}/g, y % 3 === 1 ? ' $1 ' : '   '));
    expect(drawn(painted(dotted))).toEqual(MARKED);
  });

  test('any other color is asked about, and can be given a meaning', () => {
    const picture = painted(MARKED.with(3, 'X ~~ SX'));
    expect(failure(picture).table.symbols).toContainEqual(expect.objectContaining({ symbol: 'blue', role: undefined }));
    expect(drawn(picture, { symbols: { blue: 5 } })[3]).toBe('X 55 SX');
    expect(drawn(picture, { symbols: { blue: 'wall', red: 'start', green: 'exit' } })[3]).toBe('X XX EX');
  });

  test('a route drawn in red is not taken for exits', () => {
    const picture = painted(MAZE.map((row) => row.replace('S', 'E')));
    expect(failure(picture).message).toMatch(/^Unexpected "red"[^\n]*$/);
    expect(drawn(picture, { symbols: { red: 'floor' } })).toEqual(MAZE);
  });

  test('white can be named as the wall', () => {
    expect(drawn(png(MAZE, { ink: (cell) => [cell === 'X' ? 255 : 0] }), { wall: 'white' })).toEqual(MAZE);
  });
});

test.each([
  ['too many pixels', png(MAZE, { size: [5001, 5000] }), /25,000,000 pixels/],
  ['too many cells', png(['X '.repeat(8200)]), /16,384 cells a side/],
  ['a file cut short', png(MAZE).subarray(0, -20), /damaged/],
  ['too little data', png(MAZE, { edit: (data) => data.slice(0, -3) }), /damaged/],
  ['too much data', png(MAZE, { edit: (data) => data.concat(Array(99_999).fill(0)) }), /damaged/],
  ['a blank picture', png(['  ', '  ']), /not a maze/],
  ['a closed maze', png(['XXXX', 'X  X', 'XXXX']), /--start/],
])('it refuses %s', (_, bytes, message) => {
  expect(failure(bytes).message).toMatch(message);
});

test('a damaged byte gives an error or the same maze', () => {
  const bytes = png(MAZE);
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, value) => {
      const damaged = bytes.with(at, value);
      try {
        readMaze(damaged);
      } catch (error) {
        expect(error.name).toBe('InputError');
        return;
      }
      expect(drawn(damaged)).toEqual(MAZE);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
