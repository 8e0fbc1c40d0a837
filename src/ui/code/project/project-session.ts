import type { CourseRules } from '../../../exercises/nemo/rules.ts';
import type { Place, SourceFile } from '../../../languages/source.ts';
import type { Handout } from '../../../projects/handout.ts';
import { codeOf } from '../../../projects/programs.ts';
import {
  differsFromFolder,
  type FolderCopy,
  fileNamed,
  followFolder,
  haveSameText,
  NO_PROJECT,
  type Project,
  projectOf,
  type Reading,
  rulesFor,
  sortFiles,
} from '../../../projects/project.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../../timeline/origin.ts';
import { Signal } from '../../../timeline/signal.ts';
import { isSameJson } from '../../documents/same-json.ts';
import type { ProjectView } from './project-view.ts';

/** A folder that can be read again, for as long as the page is open. */
export interface FolderLink {
  readonly id: string;
  read(): Promise<Reading>;
}

export interface NamedProject {
  readonly name: string;
  readonly project: Project;
}

export interface StoredProject extends NamedProject {
  /** Opens that document itself, and not a copy. */
  show(): Promise<void>;
}

/** The project on show, and the folder that it follows. */
export class ProjectSession {
  readonly changed = new Signal();
  /** Fires when another project takes its place. */
  readonly replaced = new Signal();
  /** Fires with the line on which the user will type next. */
  readonly editWanted = new Signal<Place>();
  project = NO_PROJECT;
  name = 'My code';
  origin = givenOrigin();
  /** The name of the project that this one has taken the place of, if the user may miss it. */
  displaced: string | undefined;
  view: ProjectView = {};
  /** Gives the projects in My work, the one changed last first. */
  stored: () => Promise<StoredProject[]> = async () => [];
  private readonly links = new Map<string, FolderLink>();

  get isEmpty(): boolean {
    return this.project.files.length === 0;
  }

  /** The assignment that the results have points for. Under any other rules they would not be the grade's. */
  get graded(): Handout | undefined {
    const { handout } = this.project;
    return handout && isSameJson(rulesFor(this.project), handout.rules) ? handout : undefined;
  }

  /** Undefined unless the project's folder can be read again. */
  get link(): FolderLink | undefined {
    return this.links.get(this.project.folder?.id ?? '');
  }

  addLink(link: FolderLink): void {
    this.links.set(link.id, link);
    this.changed.emit();
  }

  open(name: string, project: Project, origin: Origin): void {
    [this.name, this.project, this.origin, this.displaced] = [name, project, origin, undefined];
    this.view = {};
    this.replaced.emit();
    this.changed.emit();
  }

  /** Opens what the user did not ask for by name, and so says where their own project has gone. */
  visit(name: string, project: Project, origin = givenOrigin()): void {
    const displaced = this.isEmpty || haveSameText(project.files, this.project.files) ? undefined : this.name;
    this.open(name, project, origin);
    this.displaced = displaced;
  }

  /** From a link or a saved page, which change no document of the user's. */
  takeRules(rules: CourseRules, handout = this.project.handout): void {
    if (!isSameJson([rules, handout], [this.project.rules, this.project.handout]))
      this.open(this.name, { ...this.project, rules, handout, corrections: undefined }, givenOrigin());
  }

  /** From a course file that the user has opened. */
  takeCourse(rules: CourseRules): void {
    // Run now means the tests.
    if (rules.tests) this.view.choice = undefined;
    this.change({ rules, corrections: undefined });
  }

  /** Keeps the course's rules, unless the code brings its own. Corrections stay only for newer copies of the files. */
  openReading(reading: Reading, origin: Origin, folderId?: string): void {
    const { name, project, isEmpty } = this;
    const isNewer = name === reading.name && reading.files.every((file) => fileNamed(project.files, file.name));
    const corrections = isNewer && !reading.rules ? project.corrections : undefined;
    // A student may have written the assignment's files in another editor.
    const { own } = sortFiles(project.handout?.starter ?? []);
    const isAnswer = origin.isUsers && codeOf(own).some((file) => fileNamed(reading.files, file.name));
    const handout = isAnswer ? project.handout : undefined;
    this.open(
      reading.name,
      { ...projectOf(reading, folderId), rules: reading.rules ?? project.rules, corrections, handout },
      origin,
    );
    if (
      differsFromFolder(project) ||
      (!isEmpty && name === reading.name && !haveSameText(project.files, reading.files))
    )
      this.displaced = name;
  }

  /**
   * For a folder that is opened again: goes back to its latest project, if that was edited in the page.
   * Returns the folder's id, or undefined if there are no such edits.
   */
  async resumeEdits(isThatFolder: (folder: FolderCopy) => boolean): Promise<string | undefined> {
    const isOfFolder = ({ name, project: { folder } }: NamedProject): boolean =>
      folder !== undefined && isThatFolder({ ...folder, name: folder.name ?? name });
    const latest = isOfFolder(this) ? this : (await this.stored()).find(isOfFolder);
    if (latest === undefined || !differsFromFolder(latest.project)) return undefined;
    if (latest !== this) this.visit(latest.name, latest.project);
    return latest.project.folder?.id;
  }

  change(changes: Partial<Project>): void {
    this.project = { ...this.project, ...changes };
    this.changed.emit();
  }

  /** For a change that drops some of the user's work: the project as it was stays in My work. */
  branch(changes: Partial<Project>): void {
    this.origin = usersOrigin();
    this.change(changes);
  }

  edit(edited: SourceFile): void {
    this.view.resume = undefined;
    this.change({ files: this.project.files.map((file) => (file.name === edited.name ? edited : file)) });
  }

  /** Takes in what has changed in the folder, if there is one. @throws if it cannot be read. */
  async followFolder(): Promise<void> {
    const { link } = this;
    const reading = await link?.read();
    if (link === undefined || reading === undefined || link !== this.link) return;
    this.takeChanges(reading, false);
  }

  /** `mayBeAnother` is for a folder that is known only by its name. The project as it was then stays in My work. */
  takeChanges(reading: Reading, mayBeAnother: boolean): void {
    const before = this.project;
    if (before.folder === undefined) return;
    const after = followFolder(before, before.folder.id, reading);
    if (isSameJson(after, before)) return;
    const hasNewConflict = after.conflicts.some((file) => !before.conflicts.includes(file));
    if (hasNewConflict || (mayBeAnother && !haveSameText(before.folder.files, reading.files))) this.branch(after);
    else this.change(after);
  }
}
