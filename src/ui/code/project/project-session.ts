import type { CourseRules, SourceFile } from '../../../submissions/contract/submission.ts';
import {
  followFolder,
  haveSameText,
  NO_PROJECT,
  type Project,
  type Reading,
} from '../../../submissions/projects/project.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../../timeline/origin.ts';
import { Signal } from '../../../timeline/signal.ts';
import { isSameJson } from '../../saved/same-json.ts';

/** A folder that can be read again, for as long as the page is open. */
export interface FolderLink {
  readonly id: string;
  read(): Promise<Reading>;
}

/** The project on show, and the folder that it follows. */
export class ProjectSession {
  readonly changed = new Signal();
  /** Fires when another project takes its place. */
  readonly replaced = new Signal();
  /** Fires with the files whose edits on the page gave way to edits in the folder. */
  readonly overruled = new Signal<readonly string[]>();
  project = NO_PROJECT;
  name = 'My code';
  origin = givenOrigin();
  /** The name of the project that a link or a saved page has taken the place of. */
  displaced: string | undefined;
  /** The name of the file in the editor. */
  openFile: string | undefined;
  private readonly links = new Map<string, FolderLink>();

  get isEmpty(): boolean {
    return this.project.files.length === 0;
  }

  /** Undefined unless the project's folder can be read again. */
  get link(): FolderLink | undefined {
    return this.links.get(this.project.folder?.id ?? '');
  }

  addLink(link: FolderLink): void {
    this.links.set(link.id, link);
  }

  open(name: string, project: Project, origin: Origin): void {
    [this.name, this.project, this.origin, this.displaced] = [name, project, origin, undefined];
    this.openFile = undefined;
    this.replaced.emit();
    this.changed.emit();
  }

  /** Opens what the user did not ask for by name, and so says where their own project has gone. */
  visit(name: string, project: Project): void {
    const displaced = this.isEmpty || haveSameText(project.files, this.project.files) ? undefined : this.name;
    this.open(name, project, givenOrigin());
    this.displaced = displaced;
  }

  /** From a link or a saved page, which change no document of the user's. */
  takeRules(rules: CourseRules): void {
    if (!isSameJson(rules, this.project.rules)) this.open(this.name, { ...this.project, rules }, givenOrigin());
  }

  /** Other code under the same course's rules. */
  openReading({ name, files, notes }: Reading, origin: Origin, link?: FolderLink): void {
    if (link) this.addLink(link);
    const folder = link && { id: link.id, files };
    this.open(name, { ...NO_PROJECT, rules: this.project.rules, files, notes, folder }, origin);
  }

  change(changes: Partial<Project>): void {
    this.project = { ...this.project, ...changes };
    this.changed.emit();
  }

  /** For a change that drops some of the user's work: the project as it was stays on the shelf. */
  branch(changes: Partial<Project>): void {
    this.origin = usersOrigin();
    this.change(changes);
  }

  edit(edited: SourceFile): void {
    this.change({ files: this.project.files.map((file) => (file.name === edited.name ? edited : file)) });
  }

  /** Takes in what has changed in the folder, if there is one. @throws if it cannot be read. */
  async followFolder(): Promise<void> {
    const { link } = this;
    const reading = await link?.read();
    if (link === undefined || reading === undefined || link !== this.link) return;
    const { project, overruled } = followFolder(this.project, link.id, reading);
    if (overruled.length > 0) {
      this.branch(project);
      this.overruled.emit(overruled);
    } else if (project !== this.project) this.change(project);
  }
}
