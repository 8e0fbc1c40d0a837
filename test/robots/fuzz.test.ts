import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { readWorld, writeWorld } from '../../src/robots/worlds/index.ts';
import { PROGRAMS, WORLDS } from './arbitraries.ts';
import { contents, refusal, run } from './support.ts';

const JUNK = [
  ...'{}[]"“:;,#-=\n\r\t\0\x1b\u202e\ud800',
  '/*',
  '//',
  '',
  '',
  '0',
  '-1',
  '.5',
  '1e9',
  '9'.repeat(30),
  'null',
  '__proto__',
];

/** A good file with a few of its words dropped, doubled up from elsewhere, or replaced by junk. */
function damaged(files) {
  const change = fc.tuple(fc.nat(), fc.oneof(fc.nat(), fc.constantFrom(...JUNK)));
  return fc.tuple(files, fc.array(change, { minLength: 1, maxLength: 3 })).map(([file, changes]) => {
    const pieces = file.split(/([^\w.-])/);
    for (const [at, piece] of changes)
      pieces[at % pieces.length] = typeof piece === 'number' ? pieces[piece % pieces.length] : piece;
    return pieces.join('');
  });
}

const UNSAFE = /[^\P{Cc}\t]|\p{Bidi_Control}/u;

test.each(Object.keys(PROGRAMS))('%s: a damaged program runs, or is refused at a place inside it', (language) => {
  const property = fc.property(fc.oneof(damaged(PROGRAMS[language]), fc.string({ unit: 'binary' })), (source) => {
    const message = refusal(() => run(source, WORLDS[language], { language, maxSteps: 200 }));
    refusal(() => compile(source));
    if (message === undefined) return;
    const [line, column] = message.split(':').map(Number);
    expect(column).toBeGreaterThan(0);
    expect(column).toBeLessThanOrEqual(source.split(/\r\n|\r|\n/)[line - 1].length + 1);
    expect(message).not.toMatch(UNSAFE);
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

test.each([
  ['RobotSim', '1 2 east 4\n0.5 1.5 v\n2.5 -0.5 h'],
  ['.kwld', 'KarelWorld\nstreets 4\navenues 5\nbeepers 1 2 -1\neastwestwalls 1 2 4\nnorthsouthwalls 3 1 2'],
  ['Stanford', 'Dimension: (4, 3)\nWall: (2, 2); west\nBeeper: (1, 3); 2\nKarel: (1, 1); east\nBeeperBag: INFINITY'],
  ['.wld', WORLDS.karel],
  [
    '.klm',
    writeWorld(readWorld('KarelWorld\nbeepers 1 2 3\neastwestwalls 1 2 2').world).replace(
      'null',
      '{"x":1,"y":2,"facing":"east"}',
    ),
  ],
])('%s: a damaged world is refused, or is sound enough to write and read back', (_, file) => {
  const property = fc.property(damaged(fc.constant(file)), (text) => {
    const message = refusal(() => readWorld(text));
    if (message !== undefined) return !UNSAFE.test(message);
    const { world } = readWorld(text);
    expect(contents(readWorld(writeWorld(world)).world)).toEqual(contents(world));
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});
