import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, NEMO, nemo, scratchFolder } from '../support/nemo.ts';

const files = {
  'maze.txt': 'XXXXX\nXS  X\nX X X\nX XEX\nXXXXX\n',
  'right.txt': '1 1\n1 2\n1 3\n1 2\n1 1\n2 1\n3 1\n3 2\n3 3 FREEDOM\n',
  'jump.txt': '1 1\n1 2\nhello\n1 3\n1 1\n2 1\n',
  'empty.txt': '',
};
const check = (args, more = {}) => nemo(['check', 'maze.txt', ...args], { files, ...more });

test('a right trace exits 0', () => {
  expect(check(['right.txt'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^right.txt: ok\n/),
    stderr: '',
  });
});

test('a wrong one exits 1, with the tick, the place, the stacks, the cause and the list test', () => {
  const { status, stdout, stderr } = check(['jump.txt']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^jump.txt:5: jump\n {2}At tick 4 /);
  for (const part of [
    '1 X?  X',
    'Top (2,1) Bottom',
    'Top (1,3) (1,2) (1,1) Bottom',
    'one time too many',
    'nemo test',
  ]) {
    expect(stdout).toContain(part);
  }
  expect(stderr).toBe('jump.txt:3: note: Skipped 1 line that is not a tick: "hello".\n');
});

test('many traces end in a table, and an unreadable one does not stop the rest', () => {
  const { status, stdout, stderr } = check(['missing.txt', 'jump.txt', 'empty.txt', 'right.txt']);
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /missing.txt +unreadable\njump.txt +jump +4\nempty.txt +unreadable\nright.txt +ok\n\nCorrect: 1 of 4/,
  );
  expect(stderr).toMatch(/missing.txt: File not found.*empty.txt: The trace is empty/s);
});

test('--json prints an object a trace', () => {
  const lines = check(['right.txt', 'jump.txt', 'missing.txt', '--json']).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { file: 'right.txt', ok: true, fault: null, tick: null, message: expect.stringMatching(/correct/) },
    { file: 'jump.txt', ok: false, fault: 'jump', tick: 4, message: expect.stringMatching(/m_backTrack/) },
    { file: 'missing.txt', ok: false, fault: 'unreadable', tick: null, message: 'File not found.' },
  ]);
});

test('--csv lets no file name become a formula', () => {
  const { stdout } = check(['=1+1', '--csv'], { files: { ...files, '=1+1': files['jump.txt'] } });
  expect(stdout).toMatch(/^file,ok,fault,tick,message\n'=1\+1,false,jump,4,"At tick 4 .*"\n$/);
});

test('escapes in a name or a trace do not reach the terminal', () => {
  const { stdout, stderr } = check(['\x1b[31m', 'right.txt'], {
    files: { ...files, '\x1b[31m': '1 2\nAbort \x1b\x9b' },
  });
  expect(stdout).toContain('\\x1b[31m');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test.each([[['--teleport']], [['--order', 'NSWE']], [['--algorithm', 'bfs', '--teleport']]])(
  'a trace on standard input is right for %j, and only then',
  (flags) => {
    const input = nemo(['solve', 'maze.txt', '--trace', ...flags], { files }).stdout;
    expect(check(['-', ...flags], { input }).status).toBe(0);
    expect(check(['-'], { input }).status).toBe(1);
  },
);

test.each([
  [[], /missing required argument/],
  [['-', '-'], /only once/],
  [['right.txt', '--algorithm', 'bfs'], /with teleporting/],
  [['right.txt', '--json', '--csv'], /cannot be used with/],
])('%j is bad usage', (args, message) => {
  expect(check(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('the verdict is the exit status even if the reader has left', async () => {
  const child = spawn(process.execPath, [NEMO, 'check', 'maze.txt', 'right.txt', 'jump.txt'], {
    cwd: scratchFolder(files),
  });
  child.stdout.destroy();
  expect((await once(child, 'exit'))[0]).toBe(1);
});

test('a program that never stops is judged without waiting for its end', async () => {
  const child = spawn(process.execPath, [NEMO, 'check', 'maze.txt', '-'], { cwd: scratchFolder(files) });
  child.stdin.on('error', () => {}).write('1 2\n1 1\n'.repeat(50_000));
  expect((await once(child, 'exit'))[0]).toBe(1);
});

test('CSV that goes to a file is for Excel', () => {
  const cwd = scratchFolder({ ...files, 'Zoë.txt': files['right.txt'] });
  const stdout = openSync(join(cwd, 'a.csv'), 'w');
  const args = [NEMO, 'check', 'maze.txt', 'Zoë.txt', '--csv', '--out', 'b.csv'];
  spawnSync(process.execPath, args, { cwd, stdio: ['ignore', stdout, 'ignore'] });
  closeSync(stdout);
  for (const name of ['a.csv', 'b.csv']) {
    expect(contentsOf(cwd)[name]).toMatch(/^\uFEFFfile,ok,fault,tick,message\r\nZoë.txt,true,,,".*"\r\n$/);
  }
  expect(check(['--out', 'jump.txt', 'right.txt']).stderr).toMatch(/must end in .csv/);
});
