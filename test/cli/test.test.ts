import { spawn } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { STARTER } from '../../src/exercises/nemo/starter.ts';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { COMPILING, NEMO, nemo, scratchFolder } from '../support/nemo.ts';

test('the unfinished starter is told what to write first, with the line', COMPILING, () => {
  const { status, stdout } = nemo(['test'], { files: STARTER });
  expect(stdout).toMatch(
    /^FAIL {2}List .*Fix this first\. To do: write List::addToRear \(list\.h, line \d+\).*> +\d+ \| +assert/s,
  );
  expect(stdout.split('\n').length).toBeLessThan(40);
  expect(status).toBe(1);
});

test.each([
  [[], { 'notes.txt': '' }, 'or JavaScript code here.\nnemo: note: Add the path of your project’s folder'],
  [['nowhere'], {}, 'nowhere: File not found.'],
  [[], { 'a/player.cpp': '1', 'b/player.cpp': '2' }, '2 different projects here: a and b'],
  [[], { 'player.cpp': '#include "player.h"\n', 'dllist.h': '', 'stack.h': '' }, '--starter'],
  [['--starter', 'given'], { 'list.h': '', 'given/notes.txt': '' }, 'given: The starter has no code.'],
  [['--course', 'c.json'], { 'c.json': '{"version":1,"mazes":["m.txt"]}' }, 'm.txt: File not found.'],
])('exits with 2 when there is nothing to test (%#)', (args, files, message) => {
  expect(nemo(['test', ...args], { files })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('writes Gradescope’s results even without a submission', () => {
  const path = join(scratchFolder(), 'results', 'results.json');
  expect(nemo(['test', 'nowhere', '--gradescope', path]).status).toBe(2);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    score: 0,
    output: expect.stringContaining('not found'),
  });
});

test(
  '--watch follows saves by rename, on the three files alone, and --json has the released keys',
  COMPILING,
  async () => {
    const { 'list.h': list, 'stack.h': stack, 'player.cpp': player } = solvedStarter();
    const cwd = scratchFolder({ 'list.h': list, 'stack.h': stack, 'player.cpp': player });
    const watcher = spawn(process.execPath, [NEMO, 'test', '--watch', '--json'], { cwd });
    onTestFinished(() => void watcher.kill());
    const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]();
    const next = async () => (await lines.next()).value;

    expect(JSON.parse(await next())).toMatchObject({ ok: true, search: 'dfs', parts: { queue: null }, failures: [] });
    writeFileSync(join(cwd, 'saving'), `${player}#error \x1b[2J\n`);
    renameSync(join(cwd, 'saving'), join(cwd, 'player.cpp'));
    const line = await next();
    const report = JSON.parse(line);
    expect(line).not.toContain('\x1b');
    expect(Object.keys(report)).toEqual(['ok', 'search', 'parts', 'failures', 'readings']);
    expect(report.parts).toMatchObject({ list: true, stack: true, smooth: false });
    expect(report.failures[0]).toEqual({
      part: expect.any(String),
      fault: 'compile',
      file: 'player.cpp',
      line: player.split('\n').length,
      tick: null,
      message: expect.any(String),
    });
  },
);
