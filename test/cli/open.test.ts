import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { STARTER } from '../../src/exercises/nemo/starter.ts';
import { NEMO, nemo, scratchFolder } from '../support/nemo.ts';

const PAGE = '<!doctype html><html><head><title>Page</title></head></html>';

/** Runs a copy of the command beside a stand-in page. */
async function serve(args, { files = {}, input = '', env = () => ({ BROWSER: 'none' }) } = {}) {
  const folder = scratchFolder({ 'index.html': PAGE, 'package.json': '{"type":"module"}', ...files });
  cpSync(dirname(NEMO), join(folder, 'node'), { recursive: true });
  const child = spawn(process.execPath, ['node/nemo.js', 'open', ...args], { cwd: folder, env: env(folder) });
  onTestFinished(() => void child.kill());
  child.stdin.end(input);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const address = String(await once(child.stdout, 'data')).trim();
  const get = async (options = {}, body = undefined) => {
    const [response] = await once(request(address, options).end(body), 'response');
    return { status: response.statusCode, body: await text(response) };
  };
  return { folder, address, get, stderr: () => stderr };
}

function fileIn({ body }) {
  const [, json] = /<script type="application\/json" id="opened-file">([^<]*)<\/script><title>/.exec(body);
  const { name, base64 } = JSON.parse(json);
  return [name, Buffer.from(base64, 'base64').toString()];
}

test('serves the page on the loopback address, and nothing else', async () => {
  const { address, get } = await serve([]);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await get()).body.replace(/<script[^>]* id="relay">.*?<\/script>/, '')).toBe(PAGE);
  expect((await get({ headers: { host: `localhost:${new URL(address).port}` } })).status).toBe(200);
  expect((await get({ path: '/package.json' })).status).toBe(404);
  expect((await get({ method: 'POST' })).status).toBe(405);
  expect((await get({ headers: { host: 'other.example' } })).status).toBe(403);
});

test('a backup is held only under the path that the page is told, and is given out once', async () => {
  const { get } = await serve([]);
  const { path } = JSON.parse(/id="relay">(.*?)</.exec((await get()).body)[1]);
  expect((await get({ method: 'PUT', path: '/relay/other/mine' }, 'work')).status).toBe(405);
  expect((await get({ method: 'PUT', path: `${path}mine` }, 'work')).status).toBe(204);
  expect(await get({ path: `${path}mine` })).toEqual({ status: 200, body: 'work' });
  expect((await get({ path: `${path}mine` })).status).toBe(404);
});

test('any file travels in the page, whatever its name, and is read again on each request', async () => {
  const name = "<!--<script>$&$'.txt";
  const { folder, get } = await serve([`./${name}`], { files: { [name]: 'no maze' } });
  expect(fileIn(await get())).toEqual([name, 'no maze']);
  rmSync(join(folder, name));
  expect(await get()).toMatchObject({ status: 500, body: expect.stringContaining('File not found') });
  writeFileSync(join(folder, name), 'edited');
  expect(fileIn(await get())).toEqual([name, 'edited']);
});

test('standard input is kept for every request', async () => {
  const { get } = await serve(['-'], { input: 'XSEX' });
  for (const response of [await get(), await get()]) expect(fileIn(response)).toEqual(['stdin', 'XSEX']);
});

test('a file that cannot be read exits 2', () => {
  expect(nemo(['open', 'missing.txt'])).toEqual({ status: 2, stdout: '', stderr: 'missing.txt: File not found.\n' });
});

// Elsewhere the launcher is not looked up on the PATH, and a real browser would open.
const usesXdgOpen = process.platform === 'linux' && !existsSync('/proc/sys/fs/binfmt_misc/WSLInterop');

test.runIf(usesXdgOpen)('hands the address to the system’s launcher', async () => {
  const env = (folder) => {
    writeFileSync(join(folder, 'xdg-open'), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
    return { PATH: folder };
  };
  const { folder, address } = await serve([], { files: { opened: '' }, env });
  await expect.poll(() => readFileSync(join(folder, 'opened'), 'utf8'), { timeout: 20_000 }).toBe(`${address}\n`);
});

test.runIf(usesXdgOpen)('without a launcher it says so and serves on', async () => {
  const { get, stderr } = await serve([], { env: (folder) => ({ PATH: folder }) });
  await expect.poll(stderr, { timeout: 20_000 }).toContain('Could not open a browser');
  expect((await get()).status).toBe(200);
});

test('asks for its usual port, and says so when that is taken', async () => {
  // The first takes the port, unless something else on this computer has it already.
  const [first, second] = [await serve([]), await serve([])];
  await expect.poll(first.stderr).toContain('Ctrl-C');
  expect(first.address.endsWith(':4173/')).toBe(!first.stderr().includes('Port 4173 is in use'));
  expect(second.address).not.toContain(':4173/');
  await expect.poll(second.stderr).toContain('Port 4173 is in use');
});

test('a folder of C++ is read again on each request, with the course’s rules', async () => {
  const files = { 'fish/list.h': '// one', 'fish/notes.txt': 'private', 'course.json': '{"version":1,"order":"any"}' };
  const { folder, get } = await serve(['fish', '--course', 'course.json'], { files });
  expect((await get()).body).toContain('id="opened-project"');
  writeFileSync(join(folder, 'fish/list.h'), '// two');
  expect(JSON.parse((await get({ path: '/project.json' })).body)).toMatchObject({
    reading: { name: 'fish', files: [{ name: 'list.h', text: '// two' }] },
    rules: { order: 'any' },
  });
  expect((await get({ path: '/project.json', headers: { host: 'other.example' } })).status).toBe(403);
  expect(await get({ path: '/compiler/llvm.core.wasm' })).toMatchObject({
    status: 404,
    body: expect.stringContaining('not installed'),
  });
});

test('a folder without code, and a saved page that would replace another kind of file, exit 2', () => {
  const files = { 'empty/notes.txt': '', 'maze.txt': 'XSEX' };
  expect(nemo(['open', 'empty'], { files })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no files of C'),
  });
  expect(nemo(['open', '--save', 'maze.txt'], { files })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.html'),
  });
});

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const HAND_OUT = {
  ...inFolder('starter', { ...STARTER, 'list.h': STARTER['list.h'].replaceAll('\n', '\r\n') }),
  ...inFolder('begun', {
    ...STARTER,
    'stack.h': STARTER['stack.h'].replace('void pop() {', '$& m_list.deleteFront();'),
  }),
  ...inFolder('beside', { ...STARTER, 'answers.h': '// All of them.' }),
  ...inFolder('part', { 'list.h': STARTER['list.h'] }),
  'fish.cpp': '/*\n\nXXXXX\nXS EX\nXXXXX\n\n*/',
  'list.txt': 'template <typename T> class List { int size = 0; };',
  'walk.txt': 'PLACE 3,2,NORTH\nMOVE\nREPORT\n',
  'backup.json': readFileSync('test/browser/stored-formats/backup-1.json'),
  'maze.txt': 'XXXXX\nXS EX\nXXXXX\n',
};

test.each([
  ['begun', 'solution: stack.h.'],
  ['beside', 'solution: answers.h.'],
  ['part --starter begun', 'solution: stack.h.'],
  ['begun --starter begun', 'solution: stack.h.'],
  ['begun/stack.h', 'solution: stack.h.'],
  ...['fish.cpp', 'list.txt', 'walk.txt', 'backup.json'].map((name) => [name, `${name} may contain code`]),
])('no page is saved with %s unless --include-code is given', (args, reason) => {
  const page = join(scratchFolder(), 'nemo.html');
  const { status, stderr } = nemo(['open', ...args.split(' '), '--save', page], { files: HAND_OUT });
  expect([status, existsSync(page)]).toEqual([2, false]);
  expect(stderr).toContain(reason);
});

test.each([
  ['starter', /It contains \d+ files: .*list\.h.*stack\.h/, 'To do: write Stack::pop'],
  ['begun --include-code', /It contains \d+ files: .*list\.h.*stack\.h/, 'void pop() { m_list.deleteFront();'],
  ['maze.txt', /It contains 1 file: maze\.txt\./, btoa(HAND_OUT['maze.txt'])],
])('a page is saved with %s, and the message lists what is in it', (args, message, content) => {
  const page = join(scratchFolder(), 'nemo.html');
  expect(nemo(['open', ...args.split(' '), '--save', page], { files: HAND_OUT }).stderr).toMatch(message);
  expect(/id="opened-\w+">(.*?)<\/script>/.exec(readFileSync(page, 'utf8'))[1]).toContain(content);
});
