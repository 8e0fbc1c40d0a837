// The two scripts in Gradescope's folders, with stand-ins for the downloads: of Node, and of the package by npm.
import { execSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { under } from '../files/support.ts';
import { COMPILING, NEMO, scratchFolder } from '../support/nemo.ts';

const ARCHIVE = `node-v22.0.0-linux-${process.arch}.tar.gz`;
const TOOLS = {
  'old/node': 'exit 1',
  'old/curl': 'cat "$AUTOGRADER_ROOT/site/$(basename "$2")"',
  'new/bin/node': `exec "${process.execPath}" "$@"`,
  'new/bin/npm': `test -f "$7" && mkdir -p "$3/node_modules/.bin" && ln -s "${NEMO}" "$3/node_modules/.bin/nemo"`,
};

test.skipIf(process.platform !== 'linux')('setup.sh, and then run_autograder', COMPILING, () => {
  const root = scratchFolder({
    ...Object.fromEntries(Object.entries(TOOLS).map(([path, script]) => [path, `#!/bin/sh\n${script}\n`])),
    ...under('submission/project/', solvedStarter({ 'Player::update': 'does not compile' })),
    'source/stacked-nemo-1.0.0.tgz': '',
    'source/course.json': '{ "version": 1, "points": { "list": 7, "smooth.tiny": 3 }, "mazes": ["tiny.txt"] }',
    'source/tiny.txt': '####\r\n#SE#\r\n####\r\n',
  });
  for (const path of Object.keys(TOOLS)) chmodSync(join(root, path), 0o755);
  mkdirSync(join(root, 'site'));
  execSync(`tar -czf ${ARCHIVE} -C .. new && sha256sum ${ARCHIVE} > SHASUMS256.txt`, { cwd: join(root, 'site') });
  cpSync('src/kit/gradescope', join(root, 'source'), { recursive: true });
  cpSync('src/kit/gradescope/run_autograder', join(root, 'run_autograder'));
  const env = { PATH: `${join(root, 'old')}:/usr/bin:/bin`, AUTOGRADER_ROOT: root };
  const run = (...command) => spawnSync(command[0], command.slice(1), { cwd: root, env, encoding: 'utf8' });
  const results = join(root, 'results/results.json');

  expect(run('bash', 'source/setup.sh')).toMatchObject({ status: 0 });
  expect(existsSync(results)).toBe(false);
  expect(run('./run_autograder')).toMatchObject({ status: 0 });
  expect(JSON.parse(readFileSync(results, 'utf8'))).toMatchObject({
    score: 7,
    tests: expect.arrayContaining([expect.objectContaining({ name: 'Search, smooth: the maze "tiny"', max_score: 3 })]),
    output: expect.stringContaining('Compile error (player.cpp'),
  });

  // The teacher's mistake must not pass for a student's zero.
  writeFileSync(join(root, 'source/course.json'), '{}');
  expect([run('./run_autograder').status, existsSync(results)]).toEqual([1, false]);
});

test.skipIf(process.platform !== 'linux')('setup.sh stops if nothing says what is required', () => {
  const env = { AUTOGRADER_ROOT: scratchFolder({ 'source/stacked-nemo-1.0.0.tgz': '' }), PATH: '/nowhere' };
  const { status, stderr } = spawnSync('/bin/bash', ['src/kit/gradescope/setup.sh'], { env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Add starter/ or course.json')]);
});
