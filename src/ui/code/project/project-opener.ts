import { hasPlayer } from '../../../exercises/nemo/any-files.ts';
import { isZipName } from '../../../files/paths.ts';
import { decodeSource } from '../../../files/read-sources.ts';
import { isPlayerName } from '../../../files/student-files.ts';
import { isScriptName, type SourceFile } from '../../../languages/source.ts';
import { hasTests, looksLikeC, looksLikeScript, mainsOf } from '../../../projects/programs.ts';
import {
  addFiles,
  fileNamed,
  NO_PROJECT,
  nameFromFiles,
  type Project,
  type Reading,
} from '../../../projects/project.ts';
import { completed, type FolderReading } from '../../../projects/read-folder.ts';
import { isExample } from '../../../projects/ready-made.ts';
import { quote, someOf } from '../../../text/plain.ts';
import { InputError, tooLarge } from '../../../text/problem.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../../timeline/origin.ts';
import { checksumOfText } from '../../documents/checksum.ts';
import { readFile } from '../../files.ts';
import { type DiskEntry, pickFolder } from '../../frame/disk-entries.ts';
import type { Page } from '../../frame/page.ts';
import { trackOpening } from '../../openings.ts';
import { CodeWorker } from '../worker/code-worker.ts';
import type { PickedFile } from '../worker/protocol.ts';
import { filesIn, listedFolder, withPaths } from './files-in.ts';
import type { NamedProject, ProjectSession } from './project-session.ts';
import { PROGRAM } from './project-view.ts';

type NamedReading = Reading & FolderReading;

/** Of a pasted program, or of a file for one to read. */
const MAX_TEXT_BYTES = 2 * 2 ** 20;

/** Every way for code to get into the session. One that fails leaves the project on show as it was. */
export class ProjectOpener {
  private readonly reader = new CodeWorker();

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
  ) {}

  openReadyMade(name: string, files: readonly SourceFile[]): void {
    this.show(name, files, givenOrigin());
  }

  /** The cursor goes to its last empty line. */
  openNewProgram(file: SourceFile): void {
    this.openReadyMade('My program', [file]);
    if (!this.session.project.rules.tests) this.session.view.choice = { part: PROGRAM };
    const lines = file.text.replace(/\n$/, '').split('\n');
    this.session.editWanted.emit({ file: file.name, line: lines.findLastIndex((line) => line.trim() === '') + 1 });
  }

  /** It is shown from its first step. */
  openExampleProgram(title: string, file: SourceFile): void {
    this.openReadyMade(title, [file]);
    this.session.view.choice = { part: PROGRAM };
    this.session.view.resume = { main: file.name, input: NO_PROJECT.input, tick: 1 };
  }

  openPasted(pasted: string): void {
    const text = pasted.replace(/\r\n?/g, '\n');
    const main = { name: looksLikeScript(text) ? 'main.ts' : looksLikeC(text) ? 'main.c' : 'main.cpp', text };
    const isStructure = hasTests([main]) && mainsOf([main]).length === 0;
    const file = isStructure ? { name: main.name.replace('main', 'pasted'), text } : main;
    this.page.messages.attempt('The code was not opened', () => {
      if (pasted.length > MAX_TEXT_BYTES) throw tooLarge('text', MAX_TEXT_BYTES);
      this.show(isStructure ? 'Pasted code' : 'Pasted program', [file], usersOrigin());
    });
  }

  /** Text files for the program to read. They take the place of those of the same names. */
  addData(picked: readonly File[]): Promise<void> {
    return this.attempt('The file', async () => {
      const files = await Promise.all(
        picked.map(async (file) => ({ name: file.name, text: decodeSource(await readFile(file, MAX_TEXT_BYTES)) })),
      );
      const { view } = this.session;
      this.addTo(this.session, { files, originals: [] }, true);
      this.session.view = view;
    });
  }

  /** Code, a course file with the files that it names, or both. One folder alone is followed from then on. */
  open(entries: readonly DiskEntry[]): Promise<void> {
    const [first] = entries;
    const isOne = entries.length === 1 && first !== undefined;
    const name = isOne ? first.name.replace(/\.zip$/i, '') : undefined;
    const read = async (signal?: AbortSignal): Promise<NamedReading> => this.read(name, await filesIn(entries), signal);
    return this.attempt(isOne ? first.name : 'The code', async (signal) => {
      const reading = await read(signal);
      const isFolder = isOne && 'children' in first;
      // A course file that is picked is meant to be used. One that lies in a folder need not be.
      const isPicked = !isFolder && !(isOne && isZipName(first.name));
      if (reading.courseProblem && (isPicked || reading.files.length === 0))
        throw new InputError(reading.courseProblem);
      if (!isFolder || reading.files.length === 0) return this.take(reading);
      const id = await this.takeFolder(reading);
      this.session.addLink({ id, read: async () => completed(await read()) });
    });
  }

  /** Only in a browser that has a picker for folders. */
  async pick(): Promise<void> {
    try {
      const folder = await pickFolder?.();
      if (folder) await this.page.openDrop([], [folder]);
    } catch (error) {
      if ((error as Error).name !== 'AbortError')
        this.page.messages.failure('The folder was not opened. Drop it on the page instead', error);
    }
  }

  /** Files that carry their own paths, from a picker that cannot read their folder again. */
  openListed(files: readonly File[]): Promise<void> {
    const { folder, picked } = listedFolder(files);
    return this.attempt(folder || 'The code', async (signal) => {
      const reading = await this.read(folder, picked, signal);
      if (folder) await this.takeFolder(reading);
      else this.take(reading);
    });
  }

  /** Fills in the files that the project lacks, and replaces none. */
  addStarter(files: readonly File[]): Promise<void> {
    return this.attempt('The starter', async (signal) => this.fillIn(await this.read('', withPaths(files), signal)));
  }

  private show(name: string, files: readonly SourceFile[], origin: Origin): void {
    this.page.messages.clear();
    this.session.openReading({ name, files, originals: [], notes: [] }, origin);
  }

  private async read(
    name: string | undefined,
    picked: readonly PickedFile[],
    signal?: AbortSignal,
  ): Promise<NamedReading> {
    const reading = await this.reader.call((api) => api.readProject(picked), signal);
    return { name: name || nameFromFiles(reading.files), ...reading };
  }

  /** A browser tells only a folder's name, so edits in the page go on with a folder of the same name. Returns its id. */
  private async takeFolder(reading: Reading): Promise<string> {
    const { session } = this;
    const editedId = hasOwnFiles(reading) ? await session.resumeEdits(({ name }) => name === reading.name) : undefined;
    if (editedId !== undefined) {
      session.takeChanges(completed(reading), true);
      if (reading.rules) session.change({ rules: reading.rules });
      return editedId;
    }
    // A folder that is dropped twice is one document, and another of the same name is not.
    const id = checksumOfText(JSON.stringify(reading));
    this.take(reading, id);
    return id;
  }

  private take(reading: Reading, folderId?: string): void {
    const { session } = this;
    const { name, project, isEmpty } = session;
    if (reading.rules && reading.files.length === 0) {
      session.takeCourse(reading.rules);
      this.page.messages.note(`The tests now use this course file. ${isEmpty ? 'Now open your code.' : 'Press Run.'}`);
      return;
    }
    if (!isEmpty && reading.files.length > 0 && !hasOwnFiles(reading)) {
      this.addTo({ name, project }, reading, true);
      if (reading.rules) session.takeCourse(reading.rules);
      return;
    }
    session.openReading(completed(reading), usersOrigin(), folderId);
    // A part of a project, beside a whole one, is most likely meant to join it.
    const areApart = [isWhole, isOneProgram].some((isComplete) => isComplete(reading) && isComplete(project));
    if (!isEmpty && !isExample(project.files) && !areApart) this.offerToJoin({ name, project }, reading);
  }

  /** The reading is on show, and may be edited before the offer is taken. */
  private offerToJoin(earlier: NamedProject, reading: Reading): void {
    const { session } = this;
    const opened = session.project;
    const offer = isWhole(reading)
      ? `Is this the starter code for ${quote(earlier.name)}?`
      : `These files opened as a new project. Do they belong in ${quote(earlier.name)}?`;
    const withdraw = this.page.messages.offer(offer, 'Put them together', () => {
      const { files, originals } = session.project;
      const edited = files.filter(({ name, text }) => fileNamed(opened.files, name)?.text !== text);
      // Files of our starter that only stand in for missing ones are left behind.
      const dropped = files.filter((file) => edited.includes(file) || fileNamed(reading.files, file.name));
      const replaces = !isWhole(reading);
      this.addTo(earlier, { files: dropped, originals }, replaces, edited);
    });
    const stop = session.replaced.listen(() => {
      withdraw();
      stop();
    });
  }

  /** The `edited` files among those that are added win in any case. */
  private addTo(
    { name, project }: NamedProject,
    added: Pick<Project, 'files' | 'originals'>,
    replaces: boolean,
    edited: Project['files'] = [],
  ): void {
    const joined = addFiles(addFiles(project, added, replaces), { files: edited, originals: [] }, true);
    this.session.open(name, joined, usersOrigin());
    const taken = added.files.filter((file) => joined.files.includes(file)).map((file) => file.name);
    const replaced = project.files.filter((file) => fileNamed(joined.files, file.name)?.text !== file.text);
    const message = `That replaced ${someOf(replaced.map((file) => file.name))}. Your earlier edits are in My work, in the older ${quote(name)}.`;
    this.page.messages.note(`${quote(name)} now has ${someOf(taken)}.`, replaced.length > 0 ? [{ message }] : []);
  }

  private fillIn(starter: Reading): void {
    const { project } = this.session;
    const { files, originals } = addFiles(project, starter, false);
    if (files.length === project.files.length) throw new InputError('Your project already has all of its code files.');
    this.session.change({ files, originals });
    this.page.messages.note(`Added ${someOf(files.slice(project.files.length).map(({ name }) => name))}. Press Run.`);
  }

  private async attempt(what: string, open: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { page } = this;
    const task = page.tasks.begin('Reading…');
    page.messages.clear();
    try {
      await trackOpening(open(task.signal));
    } catch (error) {
      if (!task.signal.aborted) page.messages.failure(`${what} was not opened`, error);
    }
    task.end();
  }
}

/** Anything else is a part of a project, such as a header or the rest of a starter. */
const hasOwnFiles = ({ files }: Reading): boolean => hasTests(files) || mainsOf(files).length > 0;
const isOneProgram = ({ files }: Pick<Project, 'files'>): boolean => !hasPlayer(files) && mainsOf(files).length > 0;
/** In C++ the starter brings player.h. A script needs no starter. */
const isWhole = ({ files }: Pick<Project, 'files'>): boolean =>
  fileNamed(files, 'player.h') !== undefined ||
  (files.length > 1 && files.some(({ name }) => isScriptName(name) && isPlayerName(name)));
