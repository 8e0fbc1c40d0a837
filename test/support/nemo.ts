import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const NEMO = resolve('dist/node/nemo.js');

/** Node takes 0.1 s to load extra certificates, and the command never uses one. */
const OFFLINE_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** For a test that runs the C++ compiler, which on a busy machine with an empty cache takes long to start. */
export const COMPILING = { timeout: 240_000 };

/** A folder that holds these files, and is removed when the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'nemo-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The text of each file in a folder, by its name. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** Runs the built command: among `files` if there are any, else at the project's root. */
export function nemo(args, { input = '', files = undefined, nodeFlags = [] } = {}) {
  const cwd = files && scratchFolder(files);
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, NEMO, ...args], {
    cwd,
    env: OFFLINE_ENV,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: COMPILING.timeout,
  });
  return { status, stdout, stderr };
}
