import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { answerOf } from '../../src/cli/program/run-code.ts';
import { scriptStarter } from '../../src/exercises/nemo/script-starter.ts';
import { solvedScripts } from '../exercises/nemo/solved-scripts.ts';
import { contentsOf, nemo, scratchFolder } from '../support/nemo.ts';

const under = (folder, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

test('nemo new writes a starter in TypeScript, and does not mix it with another', () => {
  const folder = join(scratchFolder(), 'fish');
  expect(nemo(['new', folder, '--language', 'ts']).stdout).toContain('Start with README.md and list.ts');
  expect(Object.keys(contentsOf(folder)).sort()).toEqual([
    'README.md',
    'aquarium.ts',
    'list.ts',
    'player.ts',
    'stack.ts',
  ]);
  expect(nemo(['new', folder, '--language', 'js'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not part of'),
  });
  expect(nemo(['new', folder, '--language', 'java']).status).toBe(2);
});

test('nemo grade takes both endings, and passes over build output and a student’s own tests', () => {
  const { 'stack.js': _, ...withoutStack } = solvedScripts('js');
  const files = {
    ...under('starter/', scriptStarter('ts')),
    ...under('class/ann/src/', { ...solvedScripts('ts'), 'list.test.ts': 'import "vitest";' }),
    ...under('class/ann/dist/', scriptStarter('js')),
    ...under('class/bob/', withoutStack),
    'class/notes.js': '',
  };
  const rows = nemo(['grade', 'class', '--starter', 'starter', '--json'], { files }).stdout.trim().split('\n');
  expect(rows.map((row) => JSON.parse(row))).toMatchObject([
    { student: 'ann', score: 100 },
    { student: 'bob', score: 40 },
  ]);
});

test('nemo run follows imports, and gives a script its input and the files beside it, and no others', () => {
  const files = {
    'p/main.ts': `import { existsSync, readFileSync } from 'node:fs';
      import { twice } from './lib';
      console.log(twice(Number(prompt())), readFileSync(process.argv[2], 'utf8'), existsSync('../outside.txt'));
      twice(null!);`,
    'p/lib/index.ts': 'export const twice = (n: number) =>\n  2 * n.valueOf();',
    'p/broken.ts': '(',
    'p/n.txt': '5',
    'outside.txt': '',
  };
  expect(nemo(['run', 'p/main.ts', '--', 'n.txt'], { files, input: '21\n' })).toEqual({
    status: 1,
    stdout: '42 5 false\n',
    stderr: 'index.ts:2: twice() reads n.valueOf, but n is null.\n  called from top level, main.ts:4\n',
  });
});

test('nemo run stops a compile that does not end, and lets a run take longer', async () => {
  const answerTo = (code) =>
    answerOf(new Worker(`const { parentPort } = require('node:worker_threads');${code}`, { eval: true }), 0.1);
  expect(await answerTo('for (;;);')).toEqual({
    refusal: expect.stringContaining('Compiling was stopped after 0.1 s'),
  });
  const slow = new Worker('setInterval(() => {}, 1000);', { eval: true });
  const answer = answerOf(slow, 0.01);
  slow.emit('message', 'built');
  setTimeout(() => slow.emit('message', { refusal: 'late, but there' }), 300);
  expect(await answer).toEqual({ refusal: 'late, but there' });
});
