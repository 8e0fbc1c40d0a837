import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test as base } from './share-support.ts';
import { expect, press } from './support.ts';

/** A right project, by file name. */
const FOLDER = 'test/exercises/nemo/cpp/course';
export const COURSE = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);

/** The compiler's first start takes long on a busy machine. */
export const COMPILING_MS = 400_000;
/** For a test that compiles C or C++. */
export const CPP = { tag: '@cpp' };

/** `nemoOpen` runs `nemo open` with these arguments, and gives its address and a way to stop it. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  nemoOpen: async ({}, use) => {
    const servers = [];
    await use(async (...args) => {
      const server = spawn(process.execPath, ['dist/node/nemo.js', 'open', ...args], {
        env: { ...process.env, BROWSER: 'none' },
      });
      servers.push(server);
      return String(await once(server.stdout, 'data')).trim();
    });
    for (const server of servers) server.kill();
  },
});

let handout = '';

/** The page of `nemo open --save`, which has the compiler. */
export function savedWithCompiler() {
  if (handout === '') {
    const path = test.info().outputPath('handout.html');
    execFileSync(process.execPath, ['dist/node/nemo.js', 'open', '--save', path], { stdio: 'ignore' });
    handout = readFileSync(path, 'utf8');
  }
  return handout;
}

export const results = (page) => page.getByRole('region', { name: 'Results' });
export const editor = (page) => page.locator('.source-editor .cm-content');
export const picture = (page) => page.getByRole('region', { name: 'Memory' });
export const rested = (page) => expect(results(page)).toHaveAttribute('aria-busy', 'false', { timeout: COMPILING_MS });

export async function run(page) {
  await press(page, 'Run');
  await rested(page);
}

export async function watch(page, part, name) {
  const details = results(page).locator('details', { has: page.locator('summary', { hasText: part }) });
  if ((await details.getAttribute('open')) === null) await details.locator('summary').click();
  await details.getByRole('button', { name }).click();
  await rested(page);
}

export function openCode(page, files) {
  const picked = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  }));
  return page.getByLabel('Open code').setInputFiles(picked);
}

/** Writes a folder of the running test's, and gives its path. */
export function folderOf(files, name = 'fish') {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
  return folder;
}

/** Drops these files and folders on the middle of the page, as a file manager does. */
export async function dropPaths(page, files) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 1000,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

export async function typeAtTop(page, text) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(text);
}
