import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import { InputError } from '../../text/problem.ts';
import { examples } from '../arguments.ts';
import { loadFile, nameOf } from '../input.ts';
import { print, printNotes } from '../output.ts';
import { servePage } from '../page-server.ts';

/** From the built command, dist/node/nemo.js. */
const PAGE_PATH = '../index.html';

export function addOpen(program: Command): void {
  program
    .command('open')
    .description('open the page in a browser, and serve it until Ctrl-C')
    .argument('[file]', 'a file to load in the page, or - for standard input')
    .addHelpText('after', examples('nemo open maze.txt', 'BROWSER=none nemo open    # only print the address'))
    .action(openPage);
}

async function openPage(path: string | undefined): Promise<void> {
  const currentTag = path === undefined ? async (): Promise<string> => '' : await watchFile(path);
  const page = await readFile(new URL(PAGE_PATH, import.meta.url), 'utf8').catch(() => {
    throw new InputError('The page, dist/index.html, is missing. Build it with "npm run build".');
  });
  const address = await servePage(async () => {
    const tag = await currentTag();
    return page.replace('<head>', (head) => head + tag);
  });
  print(address);
  printNotes([{ message: 'The page is served at this address until you press Ctrl-C.' }]);
  if (process.env.BROWSER !== 'none') await openBrowser(address);
}

/** Reads the file now, so that a bad path is an error. Returns what reads it again, so that a reload shows edits. */
async function watchFile(path: string): Promise<() => Promise<string>> {
  const read = (): Promise<string> => loadFile(path, MAX_FILE_BYTES, (bytes) => tagOf(basename(nameOf(path)), bytes));
  const first = await read();
  // Standard input and pipes can be read only once.
  if (path === '-' || !(await stat(path)).isFile()) return async () => first;
  return () =>
    read().catch((error: Error) => {
      throw new InputError(`${path}: ${error.message}`);
    });
}

/** With `<` escaped, no file name can end the script element. */
function tagOf(name: string, bytes: Uint8Array): string {
  const json = JSON.stringify({ name, base64: Buffer.from(bytes).toString('base64') });
  return `<script type="application/json" id="opened-file">${json.replaceAll('<', '\\u003c')}</script>`;
}

async function openBrowser(address: string): Promise<void> {
  const giveUp = (): void => printNotes([{ message: 'No browser could be opened. Paste the address into one.' }]);
  try {
    const { default: open } = await import('open');
    const launcher = await open(address);
    launcher.once('error', giveUp).once('exit', (status) => status && giveUp());
  } catch {
    giveUp();
  }
}
