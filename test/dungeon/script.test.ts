import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ConsoleGame } from '../../src/dungeon/console-game.ts';
import { ASK_FOR_COUNT } from '../../src/dungeon/console-text.ts';
import { parseScript, writeScript } from '../../src/dungeon/script.ts';
import { Tokenizer } from '../../src/dungeon/tokens.ts';
import { formatProblem, InputError } from '../../src/text/problem.ts';
import { anyScript, consoleText, finished } from './support.ts';

function tokensOf(...chunks) {
  const tokenizer = new Tokenizer();
  return [...chunks.flatMap((chunk) => tokenizer.feed(chunk)), ...tokenizer.end()];
}

test('a script that is written reads back the same', () => {
  const holds = (script) => {
    expect(parseScript(writeScript(script))).toEqual({ script, problems: [] });
  };
  fc.assert(fc.property(anyScript, holds), { seed: 3 });
});

test('unknown commands that look like a Markdown fence read back too, or a stored game would not open', () => {
  const { script } = parseScript('1 -3 2 0 ``` m u ``` h');
  expect(parseScript(writeScript(script))).toEqual({ script, problems: [] });
});

test('any whitespace separates tokens, and a number may have a sign or leading zeros', () => {
  const { script } = parseScript('\uFEFF+1\r\n-03\t2\n\n-0\u00a0m\fu  q');
  expect(writeScript(script)).toBe('1\n-3 2 0\nm u\nq\n');
});

test('a negative count means no pieces', () => {
  expect(writeScript(parseScript('-2 h').script)).toBe('0\nh\n');
});

test.each([
  ['', 'The script is empty. It must start with the number of pieces.'],
  ['two', '1:1: Expected a whole number for the number of pieces, but found "two".'],
  ['1\r\n-3 2.5 2', `2:4: Expected a whole number for the piece's row, but found "2.5".`],
  ['1\r\x1b[2J', `2:1: Expected a whole number for the piece's points, but found "\\x1b[2J".`],
  ['3\n-3 2 2\n4 1', `3:3: The input ends after "4 1", before the piece's column. The setup needs 2 more pieces.`],
])('a bad set-up is refused: %j', (text, message) => {
  expect(() => parseScript(text)).toThrow(new InputError(message).message);
});

test.each([
  ['n big\nh', `3:3: Expected a whole number for the hint's size, but found "big".`],
  ['s 1 1 2', '3:7: The input ends after "s 1 1 2", before M or H.'],
  ['m\n', '3:1: The input ends after "m", before the direction to move (u, d, l or r).'],
])('the commands before a bad one are kept: %j', (text, message) => {
  const { script, problems } = parseScript(`0\nc a\n${text}`);
  expect(script.commands).toEqual([{ kind: 'cheat' }, { kind: 'attack' }]);
  expect(problems.map((problem) => formatProblem(problem))).toEqual([message]);
});

test('tokens and their places do not depend on where the chunks are cut', () => {
  const chunk = fc.string({ unit: fc.constantFrom('a', '1', ' ', '\r', '\n') });
  const holds = (chunks) => {
    expect(tokensOf(...chunks)).toEqual(tokensOf(chunks.join('')));
  };
  fc.assert(fc.property(fc.array(chunk), holds), { seed: 4 });
});

test('the terminal and the simulation print the same text', () => {
  const holds = (script) => {
    const consoleGame = new ConsoleGame((text) => text);
    const answers = tokensOf(writeScript(script)).map((token) => (consoleGame.isOver ? '' : consoleGame.answer(token)));
    expect(ASK_FOR_COUNT + answers.join('')).toBe(consoleText(finished(script)));
  };
  fc.assert(fc.property(anyScript, holds), { seed: 5 });
});

test('a damaged script either plays or is refused with a place', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('-', 'constructor', ' m __proto__ ', '1e9', ' '),
  );
  const holds = (original, at, length, inserted) => {
    const text = writeScript(original);
    const cut = 1 + (at % text.length);
    let read: ReturnType<typeof parseScript>;
    try {
      read = parseScript(text.slice(0, cut) + inserted + text.slice(cut + length));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^\d+:\d+: .*"/);
      return;
    }
    expect(consoleText(finished(read.script))).not.toMatch(/NaN|undefined|Infinity/);
    expect(parseScript(writeScript(read.script)).script).toEqual(read.script);
  };
  fc.assert(fc.property(anyScript, fc.nat(), fc.nat(300), junk, holds), { seed: 6, numRuns: 300 });
});
