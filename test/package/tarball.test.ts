import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'nemo-install-'));
const [source, project, home] = [join(scratch, 'source'), join(scratch, 'project'), join(scratch, 'home')];
// Offline and with an empty cache, npm goes on without the compiler.
const env = {
  HOME: home,
  PATH: [join(home, 'bin'), process.env.PATH].join(delimiter),
  npm_config_prefix: home,
  npm_config_offline: 'true',
  npm_config_audit: 'false',
};
const shell = (command, cwd = project) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const [INSTALL] = /^npm install --global .*/m.exec(readFileSync('docs/command.md', 'utf8'));

beforeAll(() => {
  // Packed from a copy without scripts, since they would rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const folder of ['dist', 'mazes', 'src/kit']) cpSync(folder, join(source, folder), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = shell('npm pack --silent', source).trim();

  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(project, 'maze.txt'), 'XXXXX\nXS EX\nXXXXX\n');
  shell(`npm install --omit=optional ../source/${tarball}`);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the manual’s line installs the command, also over itself, and the command says if it lacks the compiler', () => {
  shell(INSTALL, source);
  shell(INSTALL, source);
  expect(shell('command -v nemo').trim()).toBe(join(home, 'bin/nemo'));
  expect(shell('nemo new class/student-1')).toContain('Wrote');
  for (const command of ['test class/student-1', 'grade class']) {
    expect(() => shell(`nemo ${command}`)).toThrow('The C++ compiler is not installed.');
  }
});

test('a global install of an unbuilt clone stops, and gives the manual’s line', () => {
  const clone = join(scratch, 'clone');
  for (const path of ['.ci', 'package.json', 'package-lock.json']) cpSync(path, join(clone, path), { recursive: true });
  expect(() => shell('npm install --global .', clone)).toThrow(INSTALL);
});

test('the built command is executable, as a link to a clone needs', () => {
  expect(() => accessSync('dist/node/nemo.js', constants.X_OK)).not.toThrow();
});

test('as a project’s dependency, the command solves a maze', () => {
  expect(shell('node_modules/.bin/nemo solve maze.txt --trace')).toBe('1 1 LOOKING\n2 1 LOOKING\n3 1 FREEDOM\n');
});

test('the package has Gradescope’s scripts', () => {
  const path = join(project, 'node_modules/stacked-nemo/src/kit/gradescope/run_autograder');
  expect(() => accessSync(path, constants.X_OK)).not.toThrow();
});

test('the installed command serves the page with the file in it', async () => {
  const args = ['node_modules/stacked-nemo/dist/node/nemo.js', 'open', 'maze.txt'];
  const server = spawn(process.execPath, args, { cwd: project, env: { ...process.env, BROWSER: 'none' } });
  onTestFinished(() => void server.kill());
  const [address] = await once(server.stdout, 'data');
  const page = await (await fetch(String(address).trim())).text();
  expect(page).toContain('<title>Stacked Nemo</title>');
  expect(page).toContain('"name":"maze.txt"');
});

test('both entry points run, and have types that need neither the DOM nor Node and hide what is internal', () => {
  writeFileSync(
    join(project, 'use.ts'),
    `import { createRun, List, Queue, readMaze, solve, Stack } from 'stacked-nemo';
     import { checkList, checkStack } from 'stacked-nemo/testing';
     declare const console: { log(value: unknown): void };

     checkList(() => new List<unknown>());
     checkStack(() => new Stack<unknown>());
     const { maze } = readMaze('XXXXX\\nXS EX\\nXXXXX');
     const moves: number | null = solve(maze, { algorithm: 'bfs' }).routeLength;
     console.log(moves + ' ' + createRun(maze).state);

     export function misuse(): void {
       // @ts-expect-error
       new Stack<number>().push('text');
       // @ts-expect-error
       new Queue().list;
       // @ts-expect-error
       maze.tiles;
     }`,
  );
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.ts'] }));
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), '-p', project], { stdio: 'inherit' });
  expect(execFileSync(process.execPath, ['use.js'], { cwd: project, encoding: 'utf8' })).toBe('2 LOOKING\n');
});
