import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'nemo-install-'));
const [source, project] = [join(scratch, 'source'), join(scratch, 'project')];
const shell = (command, cwd = project) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // Packed from a copy without scripts, since some npm versions would rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const folder of ['dist', 'mazes', 'src']) cpSync(folder, join(source, folder), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = shell('npm pack --silent', source).trim();

  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(project, 'maze.txt'), 'XXXXX\nXS EX\nXXXXX\n');
  shell(`npm install --omit=optional --offline --no-audit --no-fund ../source/${tarball}`);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Not tried through npx itself, which may rebuild dist/ under the other tests.
test('the built command is executable, as npx needs in a clone', () => {
  expect(() => accessSync('dist/node/nemo.js', constants.X_OK)).not.toThrow();
});

test('the installed command solves a maze', () => {
  expect(shell('npx --no nemo solve maze.txt --trace')).toBe('1 1 LOOKING\n2 1 LOOKING\n3 1 FREEDOM\n');
});

test('without the optional compiler it writes the starter, and says how to get what testing needs', () => {
  expect(shell('npx --no nemo new class/student-1')).toContain('Wrote');
  for (const command of ['test class/student-1', 'grade class']) {
    expect(() => shell(`npx --no nemo ${command}`)).toThrow('The C++ compiler is not installed.');
  }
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
       new List().nodesVisited;
       // @ts-expect-error
       maze.tiles;
     }`,
  );
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.ts'] }));
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), '-p', project], { stdio: 'inherit' });
  expect(execFileSync(process.execPath, ['use.js'], { cwd: project, encoding: 'utf8' })).toBe('2 LOOKING\n');
});
