import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NEMO, nemo } from '../support/nemo.ts';

const explore = (input, nodeFlags = []) => nemo(['explore'], { input, nodeFlags });

const GREETING = 'Welcome Explorer!!\nHow many game pieces are on the map?\n';

/** A map that is empty but for its last row. */
const map = (row) => ` -----------------\n${'| - - - - - - - - |\n'.repeat(7)}| ${row} |\n -----------------\n`;

test('prints a whole game in the exact text of the course', () => {
  const start = map('P H M - - - - B');
  const answers = [
    map('P 2 6 - - - - 0') + start,
    `Monsters in this section could apply -6 health points.\n${start}`,
    `Healing Potions in this section could apply 2 health points.\n${start}`,
    `The recommended move is: Right Up\n${start}`,
    start,
    map('- P M - - - - B'),
    `Your player is at (7, 1) with a health of 12.\n${map('- P M - - - - B')}`,
    `${map('- P - - - - - B')}GAME WON!\n`,
  ];
  const opening = `${GREETING}Enter the details of game pieces:\n${start}\nEXPLORE!\n`;
  expect(explore('3\n2 7 1\n-6 7 2\n0 7 7\nc\ns 5 0 3 M\nr 7 7 0 0 H\nn 2\nxyzzy\nm r\nh\na\nn unread')).toEqual({
    status: 0,
    stdout: [opening, ...answers].join('Enter command: '),
    stderr: 'stdin:9:1: note: "xyzzy" is not a command.\n',
  });
});

test.each([
  ['1 -1 7 7 b 7 0', `${map('P - - - - - - M')}GAME LOST!\n`],
  ['1 -1 7 7 q', 'Enter command: Exiting Program!\n'],
  ['1 -1 7 7', 'EXPLORE!\nEnter command: '],
  ['', GREETING],
])('%j ends without an error', (input, ending) => {
  const { status, stdout, stderr } = explore(input);
  expect([status, stdout.slice(-ending.length), stderr]).toEqual([0, ending, '']);
});

test('a word where a number belongs stops a piped game, after the answers so far', () => {
  const { status, stdout, stderr } = explore('1\n-1 7 7\nh\nb 2 two\nq\n');
  expect(status).toBe(2);
  expect(stdout).toMatch(/health of 10.*Enter command: $/s);
  expect(stderr).toBe(`stdin:4:5: Expected a whole number for the boulder's column, but found "two".\n`);
});

test('input that is cut off gets a note and nothing more', () => {
  const { status, stdout, stderr } = explore('1 -1 7 7\nr 1 2');
  expect([status, stdout]).toEqual([0, explore('1 -1 7 7').stdout]);
  expect(stderr).toBe(`stdin:2:5: note: The input ends after "r 1 2", before the second corner's row.\n`);
});

test('a file is played as standard input is, in a Markdown fence too', () => {
  const script = '1\n-1 7 7\nm u\nh\n';
  const files = {
    'game.txt': script,
    'game.md': `My game:\n\`\`\`\n${script}\`\`\`\nWhy?`,
    'game.rtf': '{\\rtf1 1 -1 7 7}',
  };
  const play = (name) => nemo(['explore', name], { files, input: 'q' });
  expect([play('game.txt'), play('game.md'), explore(files['game.md'])]).toEqual(Array(3).fill(explore(script)));
  expect(play('game.rtf')).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^game\.rtf: .*rich text/) });
  expect(play('gone.txt')).toEqual({ status: 2, stdout: '', stderr: 'gone.txt: File not found.\n' });
  expect(explore(files['game.rtf']).stderr).toMatch(/^stdin: .*rich text/);
});

test('an unknown command gets a note, which leaves the game’s text alone', () => {
  const { stdout, stderr } = explore('1 -1 7 7\nmu\n m U\nn3 Q');
  expect(stdout).toBe(explore('1 -1 7 7 x x x x').stdout);
  expect(stderr.split('\n')).toEqual([
    'stdin:2:1: note: "mu" is not a command. Did you mean "m u"?',
    'stdin:3:2: note: "m U" is not a command. Did you mean "m u"?',
    'stdin:4:1: note: "n3" is not a command. Did you mean "n 3"?',
    'stdin:4:4: note: "Q" is not a command. Did you mean "q"?',
    '',
  ]);
  expect(explore(`1 -1 7 7 ${'x '.repeat(25)}`).stderr).toMatch(
    /^(.*\n){10}stdin: note: 15 more commands are unknown\.\n$/,
  );
});

test('reads UTF-16, as PowerShell writes it', () => {
  const script = '1\r\n-1 7 7\r\nh\r\n';
  expect(explore(Buffer.from(`\uFEFF${script}`, 'utf16le'))).toEqual(explore(script));
});

test('keeps no history, nor the whole of an endless token', () => {
  const { status, stdout } = explore(`1 -1 7 7 ${'m u m d '.repeat(50_000)}${'x'.repeat(40_000_000)} q`, [
    '--max-old-space-size=32',
  ]);
  expect([status, stdout.slice(-17)]).toEqual([0, 'Exiting Program!\n']);
});

test('answers each command as it comes, and stops without waiting for the end of the input', async () => {
  const child = spawn(process.execPath, [NEMO, 'explore']);
  onTestFinished(() => child.kill());
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  for (const [line, answer] of [
    ['1', 'details of game pieces'],
    ['-1 7 7', 'Enter command: '],
    ['h', 'health of 10'],
  ]) {
    child.stdin.write(`${line}\n`);
    await vi.waitFor(() => expect(printed).toContain(answer), 20_000);
  }
  child.stdin.write('q\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
