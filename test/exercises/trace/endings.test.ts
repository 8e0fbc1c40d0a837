import { describe, expect, test } from 'vitest';
import { settingsFor } from '../../../src/aquarium/settings.ts';
import { checkBeginning, checkTrace } from '../../../src/exercises/search/trace/check-trace.ts';
import { readTrace } from '../../../src/exercises/search/trace/read-trace.ts';
import { judgeTrace } from '../../../src/exercises/search/trace/verdict.ts';
import { generateMaze } from '../../../src/maze/generators/generate-maze.ts';
import { mazeOf } from '../../support/mazes.ts';
import { traceOf } from '../../support/runs.ts';
import { FORK, framesOf, verdictOn } from './support.ts';

const SEALED = mazeOf('XXXXXX', 'XS XEX', 'X XXXX', 'XXXXXX');
const LONG = generateMaze({ kind: 'wilson', width: 101, height: 101, seed: 2 });
const PROMPT = 'command (keys): ';
const played = (frames, ending) => frames.join(PROMPT) + ending;

describe('how a run ended', () => {
  const [free, stuck] = [framesOf(FORK), framesOf(SEALED)];

  test.each([
    [FORK, played(free, "You've reached the end!\nPress enter to continue."), null, /last state, FREEDOM/],
    [FORK, played(free, 'Nemo: WEEEEE!'), null, /last state, FREEDOM/],
    [SEALED, played(stuck, `${PROMPT}Got stuck with no way out`), null, /last state, STUCK/],
    [SEALED, played(stuck, 'Nemo: I am Trapped'), null, /last state, STUCK/],
    [FORK, free.join(''), null, /not checked/],
    [FORK, played(free, ''), 'final-state', /never finished/],
    [FORK, played(free, 'Got stuck with no way out'), 'final-state', /ends in STUCK/],
    [FORK, played([...free, free.at(-1)], 'Reached max steps'), 'final-state', /FREEDOM is not set/],
    [SEALED, played([...stuck, stuck.at(-1)], 'Reached max steps'), 'final-state', /set STUCK/],
    [SEALED, played(stuck.slice(0, -1), 'Reached max steps'), 'final-state', /step limit/],
    [FORK, played(free, "You've reached the end!\nPress enter to continue.Aborted"), 'unclear-ending', /destructor/],
    [FORK, played(free.slice(0, 4), 'Reached max steps'), 'stops-early', /step limit/],
    [FORK, played(free.slice(0, 4), 'Quitting'), 'stops-early', /was quit/],
    [FORK, played([...free.slice(0, 4), free[3]], 'Reached max steps'), 'stops-early', /dead end/],
    [FORK, played(free.slice(0, 4), 'Got stuck with no way out'), 'stops-early', /dead end is not STUCK/],
    [FORK, played(free.slice(0, -1), "You've reached the end!"), 'stops-early', /as soon as the exit/],
    [LONG, traceOf(LONG).slice(0, 100), 'stops-early', /step limit of 100/],
  ])('case %#', (maze, input, fault, words) => {
    const verdict = verdictOn(maze, input);
    expect(verdict.fault).toBe(fault);
    expect(`${verdict.summary} ${verdict.cause}`).toMatch(words);
  });

  test.each([
    'zsh: segmentation fault  ./game',
    "game: list.h:40: T List<T>::getFront(): Assertion `size > 0' failed.",
    'free(): invalid pointer',
    'Traceback (most recent call last):',
    'Exception in thread "main" java.lang.NullPointerException',
    'game.exe (process 12) exited with code -1073741819.',
    '==7==ERROR: AddressSanitizer: heap-use-after-free',
    'zsh: trace trap  ./game',
    'Ошибка сегментирования',
    'all done',
  ])('%j after the last tick is never right, and is quoted', (message) => {
    for (const ticks of [traceOf(FORK), traceOf(FORK).map((line) => line.replace(/ [A-Z]+/, '')), free]) {
      const { fault, summary } = verdictOn(FORK, [...ticks, message]);
      expect(fault).toBe('unclear-ending');
      expect(summary).toMatch(/^Every tick is correct/);
      expect(summary).toContain(message.slice(0, 12));
    }
  });

  test('a crash message on the line of the last tick is never right', () => {
    expect(verdictOn(FORK, `${traceOf(FORK).join('\n')}Bus error`).fault).toBe('unclear-ending');
  });

  test.each(['# exit status 0', '```', '', "You've reached the end!"])('%j may follow the last tick', (message) => {
    expect(verdictOn(FORK, [...traceOf(FORK), message]).fault).toBeNull();
  });
});

describe('a long trace', () => {
  const target = { maze: FORK, settings: settingsFor(FORK) };
  const first = (text) => checkBeginning(Buffer.from(text), 2 ** 15, target)?.fault;

  test('is judged on its beginning if that decides', () => {
    expect(first('1 2\n1 1\n'.repeat(9000))).toBe('wrong-cell');
    expect(first('1 1\n'.repeat(9000))).toBe('stops-early');
    expect(first(traceOf(FORK).join('\n').replace('FREEDOM', '') + '\n3 3 LOOKING'.repeat(9000))).toBe('final-state');
    expect(first(framesOf(FORK)[0].repeat(900))).toBe('stops-early');
  });

  test('is read on if it does not', () => {
    const flood = 'é…\n'.repeat(100_000);
    for (const text of [flood + traceOf(FORK).join('\n'), `1 2\n${flood}${traceOf(FORK).slice(2).join('\n')}`]) {
      expect(checkTrace(Buffer.from(text), target)).toMatchObject({ fault: null, isPartial: false });
    }
  });

  test('is not right unless it was read to its end', () => {
    const judged = (options) =>
      judgeTrace(readTrace(traceOf(LONG, options).join('\n'), LONG, 4000), LONG, settingsFor(LONG));
    expect(judged({})).toMatchObject({ fault: 'unclear-ending', summary: expect.stringMatching(/size limit/) });
    const printsForever = traceOf(FORK).slice(0, 5).join('\n') + '\nlooking'.repeat(2000);
    expect(judgeTrace(readTrace(printsForever, FORK, 4000), FORK, target.settings).fault).toBe('unclear-ending');
    const crashesLate = `${traceOf(FORK).join('\n')}${'\n3 3 FREEDOM'.repeat(40_000)}\nBus error`;
    expect(checkTrace(crashesLate, target).summary).toContain('Bus error');
    expect(judged({ teleport: true }).fault).toBe('mode');
  });
});
