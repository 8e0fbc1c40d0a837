import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTrace } from '../../../src/exercises/search/trace/read-trace.ts';
import { InputError } from '../../../src/text/problem.ts';
import { anyMaze, mazeOf, SEEDED } from '../../support/mazes.ts';
import { traceOf } from '../../support/runs.ts';
import { FORK, framesOf, verdictOn } from './support.ts';

const PROMPT = 'command (keys go here): ';
const DEBUG_PRINTS = [
  'pushed (2,1)',
  'size: 3',
  '3',
  '1 2 3',
  '2 1 pushed',
  'Top (1,2) (2,1) Bottom',
  'XXX here',
  '',
  '====',
];
const notesOf = ({ notes }) => notes.map(({ line, message }) => `${line}: ${message}`);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe('lines', () => {
  test.each(['1 2', '1,2', '(1,2)', ' ( 1 , 2 ) ', '1\t2', '1;2', '"1","2"', '1 2 # down', `${PROMPT}1 2`])(
    '%j is a tick',
    (line) => {
      expect(readTrace(line, FORK).moves).toMatchObject([{ x: 1, y: 2, state: undefined }]);
    },
  );

  test.each([
    ['1 2 look', 'LOOKING'],
    ['(1,2)Backtracking', 'BACKTRACK'],
    ['1,2,NoExit', 'STUCK'],
    ['(1, 2): EXIT', 'FREEDOM'],
    ['1 2 State::FOUNDEXIT', 'FREEDOM'],
    ['1 2 - NO_EXIT', 'STUCK'],
    ['(1,2) [found_exit]', 'FREEDOM'],
  ])('%j has the state %s', (line, state) => {
    expect(readTrace(line, FORK).ending.state).toBe(state);
  });

  test('prints and a crash are skipped with a note, comments without', () => {
    const verdict = verdictOn(FORK, ['# run 1', '', 'at (3,3)', ...traceOf(FORK), '7', 'Segmentation fault']);
    expect(verdict.fault).toBe('unclear-ending');
    expect(notesOf(verdict)).toEqual(['3: Skipped 3 lines that are not ticks, such as "at (3,3)".']);
  });

  test('a crash message that more ticks follow is only a print', () => {
    const verdict = verdictOn(FORK, ['assert passed', ...traceOf(FORK)]);
    expect(notesOf(verdict)).toEqual(['1: Skipped 1 line that is not a tick: "assert passed".']);
  });

  test('bare points that are written unlike the ticks are debug prints', () => {
    const noisy = (trace) => trace.flatMap((line) => [line, '(3,1)', '(1,1)']);
    expect(verdictOn(FORK, noisy(traceOf(FORK)).slice(0, -2)).fault).toBeNull();
    expect(verdictOn(FORK, noisy(traceOf(FORK, { teleport: true }))).fault).toBe('mode');
  });

  test('ticks may be written in several ways', () => {
    const mixed = traceOf(FORK).map((line, i) => (i % 2 ? `(${line.split(' ')[0]})` : line));
    expect(verdictOn(FORK, mixed)).toMatchObject({ fault: null, notes: [] });
  });

  test('a picture of the maze among them is a debug print', () => {
    expect(readTrace(framesOf(FORK)[0] + traceOf(FORK).join('\n'), FORK).form).toBe('lines');
  });
});

describe('console output', () => {
  const frames = framesOf(FORK, { sharks: 0 });
  frames.push(`${frames.pop()}You've reached the end!\n`);

  test.each([
    ['a prompt before the top row', frames.join(PROMPT)],
    ['terminal codes', frames.join(`${PROMPT}\x1b[2J\x1b[H`).replaceAll('@', '\x1b[1;33m@\x1b[0m')],
    ['codes that lost their escape', frames.join('[2J[H')],
    ['PowerShell’s UTF-16', utf16(frames.join(PROMPT).replaceAll('\n', '\r\n'))],
    ['doubled line ends', frames.join('').replaceAll('\n', '\r\r\n')],
    ['an indented and padded paste', frames.join('').replace(/^.*$/gm, '    $&   ')],
    ['non-breaking spaces', frames.join('').replaceAll(' ', '\u00a0')],
    ['the target over Nemo', frames.join('').replace('@', 'T')],
    ['the target beside Nemo', frames.join('').replaceAll('X X X', 'X XTX')],
    ['bare points', frames.join('(3,3)\n2 1\n')],
    ['a redraw after a beep', frames.toSpliced(3, 0, `\x07\n${frames[2]}`).join(PROMPT)],
  ])('is read through %s', (_, input) => {
    expect(verdictOn(FORK, input).fault).toBeNull();
  });

  test('half a frame and a crash are skipped with a note', () => {
    const verdict = verdictOn(FORK, `${frames.slice(0, 4).join('')}XXXXX\nX@  X\nAssertion failed`);
    expect([verdict.fault, verdict.difference.tick]).toEqual(['stops-early', 4]);
    expect(notesOf(verdict)).toEqual([
      '35: Skipped 1 line that is not a tick: "Assertion failed".',
      '33: Skipped 1 frame with missing rows.',
    ]);
  });

  test('a first frame whose top has scrolled away is no other maze', () => {
    expect(verdictOn(FORK, frames.join('').slice(12)).fault).toBeNull();
  });

  test('the same frame twice without a beep is an idle tick', () => {
    expect(verdictOn(FORK, frames.toSpliced(3, 0, frames[2]).join('')).fault).toBe('idle');
  });

  test.each(['Y', '@'])('Nemo drawn in a wall as %s is in a wall', (symbol) => {
    const inWall = `XXXXX\nX   X\nX ${symbol} X\nX X X\nXXXXX\n===\n`;
    const { fault, difference } = verdictOn(FORK, frames.slice(0, 3).join('') + inWall);
    expect([fault, difference.tick, difference.actual.x]).toEqual(['wall', 3, 2]);
  });

  test.each([
    ['one wall', ['XXXXX', 'XS  X', 'X   X', 'X XEX', 'XXXXX']],
    ['width', ['XXXXXX', 'XXS  X', 'XX X X', 'XX XEX', 'XXXXXX']],
    ['fewer rows', ['XXXXX', 'XS  X', 'X XEX', 'XXXXX']],
    ['more rows', ['XXXXX', 'XS  X', 'X X X', 'X X X', 'X XEX', 'XXXXX']],
  ])('is of another maze if it differs in %s', (_, rows) => {
    expect(verdictOn(FORK, framesOf(mazeOf(...rows)).join(PROMPT)).fault).toBe('other-maze');
  });
});

test('a file without ticks is an error that says what a trace is', () => {
  expect(() => readTrace(' \n', FORK)).toThrow(/empty/);
  expect(() => readTrace('\nint main() {}', FORK)).toThrow(/^2: There are no ticks.*"1 2"/);
});

describe('fuzzing', () => {
  const prints = fc.array(fc.constantFrom(...DEBUG_PRINTS), { minLength: 1, maxLength: 7 });

  test('debug prints, line ends and encodings change no verdict', () => {
    const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
    fc.assert(
      fc.property(anyMaze, prints, lineEnd, fc.boolean(), fc.boolean(), (maze, noise, end, asFrames, wide) => {
        const ticks = asFrames ? framesOf(maze) : traceOf(maze).map((line) => `${line}\n`);
        const text = ticks
          .map((tick, i) => `${noise[i % noise.length]}\n${tick}`)
          .join('')
          .replaceAll('\n', end);
        expect(verdictOn(maze, wide ? utf16(text) : text).fault).toBeNull();
      }),
      SEEDED,
    );
  });

  test('a recording cut at any place is not right, and blames no mistake', () => {
    const text = framesOf(FORK).join(PROMPT);
    for (let end = text.indexOf('Nemo'); end <= text.length; end++) {
      const { fault, cause } = verdictOn(FORK, text.slice(0, end));
      expect(['final-state', 'stops-early', 'unclear-ending']).toContain(fault);
      expect(cause).toMatch(/incomplete/);
    }
  });

  test('damaged files get a verdict or an InputError, without control characters', () => {
    const samples = [framesOf(FORK).join(PROMPT), traceOf(FORK).join('\n')].map((text) => Buffer.from(text));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 40 });
    const damaged = fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
      const bytes = Uint8Array.from(sample);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes;
    });
    const wordsFor = (bytes) => {
      try {
        const verdict = verdictOn(FORK, bytes);
        return [verdict.summary, verdict.cause, ...notesOf(verdict)].join(' ');
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    };
    fc.assert(
      fc.property(fc.oneof(damaged, fc.uint8Array()), (bytes) => {
        expect(wordsFor(bytes).replaceAll('\t', ' ')).toMatch(/^\P{Cc}+$/u);
      }),
      { ...SEEDED, numRuns: 600 },
    );
  });
});

describe('large files', () => {
  test('a flood of prints between frames loses no frame', () => {
    const [first, second, ...rest] = framesOf(FORK);
    const verdict = verdictOn(FORK, [first, second, 'here\n'.repeat(99_998), ...rest].join(''));
    expect(verdict.fault).toBeNull();
    expect(verdict.notes[0].message).toContain('99,998 lines');
  });
});
