import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { withoutTestPrograms } from '../../exercises/program/course-tests.ts';
import { isCodeName, isZipName } from '../../files/paths.ts';
import { decodeSource } from '../../files/read-sources.ts';
import { isStudentWork } from '../../files/student-files.ts';
import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import { handoutOf } from '../../projects/handout.ts';
import { type OpenedProject, PROJECT_PATH, OPENED_PROJECT_VERSION as version } from '../../projects/opened-project.ts';
import type { Original } from '../../projects/originals.ts';
import { isProgramByItself } from '../../projects/programs.ts';
import { fileNamed } from '../../projects/project.ts';
import { completed, readFolder } from '../../projects/read-folder.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { BackupRelay } from '../backup-relay.ts';
import { FileError, loadFile, nameOf } from '../input.ts';
import { print, printNotes } from '../output.ts';
import { type Routes, servePage } from '../page-server.ts';
import { isFolder, listPaths } from './list-files.ts';
import { type AssignmentFlags, loadAssignment } from './load-assignment.ts';
import { type OpenedFile, refuseCode, savePage } from './save-page.ts';

export interface OpenFlags extends AssignmentFlags {
  readonly save?: string;
  readonly includeCode?: boolean;
}

/** From the built command's folder, dist/node. */
const PAGE_PATH = '../index.html';

/** Gives what the page is to open, as it is on the disk now. */
type Reader<T> = () => Promise<T>;

export async function runOpen(path: string | undefined, flags: OpenFlags): Promise<void> {
  if (flags.includeCode && flags.save === undefined) throw new InputError('--include-code works only with --save.');
  const isCode =
    path !== undefined &&
    path !== '-' &&
    (isFolder(path) || isZipName(path) || isStudentWork(basename(path)) || (await isProgramFile(path)));
  const readProject = await watchProject(isCode ? path : undefined, flags);
  const readOther = path === undefined || isCode ? undefined : await watchFile(path);
  const page = await readFile(new URL(PAGE_PATH, import.meta.url), 'utf8').catch(() => {
    throw new InputError('The page, dist/index.html, is missing. Build it with "npm run build".');
  });
  if (flags.save !== undefined) {
    const [other, project] = [await readOther?.(), await readProject?.()];
    const files = project?.reading?.files ?? [];
    if (!flags.includeCode) refuseCode(files, other);
    const names = (other ? [other] : files).map(({ name }) => name);
    return savePage(flags.save, page, tagsOf(other, project), names.sort());
  }

  const relay = new BackupRelay();
  const render = async (): Promise<string> => {
    const tags = tagOf('relay', { path: relay.path }) + tagsOf(await readOther?.(), await readProject?.());
    return page.replace('<head>', (head) => head + tags);
  };
  const routes: Routes = new Map([['/', { type: 'text/html', render }]]);
  if (readProject)
    routes.set(`/${PROJECT_PATH}`, { type: 'application/json', render: () => readProject().then(JSON.stringify) });
  const address = await servePage(routes, relay);
  print(address);
  printNotes(['The page is served at this address until you press Ctrl-C.']);
  if (process.env.BROWSER !== 'none') await openBrowser(address);
}

async function isProgramFile(path: string): Promise<boolean> {
  if (!isCodeName(path)) return false;
  const text = await loadFile(path, MAX_FILE_BYTES, decodeSource);
  return isProgramByItself({ name: basename(path), text });
}

/** Reads the file now, so that a bad path is an error. Returns what reads it again, so that a reload shows edits. */
async function watchFile(path: string): Promise<Reader<OpenedFile>> {
  const read = (): Promise<OpenedFile> =>
    loadFile(path, MAX_FILE_BYTES, (bytes) => ({
      name: basename(nameOf(path)),
      base64: Buffer.from(bytes).toString('base64'),
    }));
  const first = await read();
  // Standard input and pipes can be read only once.
  if (path === '-' || !(await stat(path)).isFile()) return async () => first;
  return () =>
    read().catch((error: Error) => {
      throw new InputError(`${path}: ${error.message}`);
    });
}

/** The same for a student's code. Undefined if there is neither code nor a course file. */
async function watchProject(path: string | undefined, flags: OpenFlags): Promise<Reader<OpenedProject> | undefined> {
  const assignment = await loadAssignment(flags, flags.save === undefined ? 'if-there' : 'need');
  const given = flags.course === undefined && flags.starter === undefined ? undefined : handoutOf(assignment);
  const rules = flags.course === undefined ? undefined : given?.rules;
  if (path === undefined) {
    if (flags.starter !== undefined)
      throw new InputError('--starter needs a folder of code, as in "nemo open . --starter starter".');
    return rules && (async () => ({ version, rules }));
  }
  const name = basename(resolve(path));
  // It tells this folder from any other, and does not give its path away.
  const folderId = flags.save === undefined ? createHash('sha256').update(resolve(path)).digest('hex') : undefined;
  const read = async (): Promise<OpenedProject> => {
    const found = await readFolder(listPaths([path]));
    const files = withoutTestPrograms(found.files, assignment.rules.tests);
    const reading = completed({ ...found, name, files }, assignment.starter);
    const isKept = ({ path, isTested }: Original): boolean => !isTested || fileNamed(files, path) !== undefined;
    // A saved page is handed out, and the rest of a folder may hold a solution.
    const originals = flags.save === undefined ? reading.originals.filter(isKept) : [];
    // What is saved is the students' starter. That of --starter may be a solution, and stays out.
    const handout = flags.save ? handoutOf({ ...assignment, starter: reading.files }, basename(flags.save)) : given;
    return { version, reading: { ...reading, originals }, folderId, rules, handout };
  };
  await read().catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  return read;
}

function tagsOf(file: OpenedFile | undefined, project: OpenedProject | undefined): string {
  return (file ? tagOf('opened-file', file) : '') + (project ? tagOf('opened-project', project) : '');
}

/** With `<` escaped, no text of the user's can end the script element. */
function tagOf(id: string, content: object): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(content).replaceAll('<', '\\u003c')}</script>`;
}

async function openBrowser(address: string): Promise<void> {
  const giveUp = (): void => printNotes(['Could not open a browser. Open one yourself, and paste in the address.']);
  try {
    const { default: open } = await import('open');
    const launcher = await open(address);
    launcher.once('error', giveUp).once('exit', (status) => status && giveUp());
  } catch {
    giveUp();
  }
}
