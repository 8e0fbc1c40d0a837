import type { Version } from '../../maze/editing/history.ts';
import { MazeEditor } from '../../maze/editing/maze-editor.ts';
import { hasGuessedEnds } from '../../maze/formats/ends.ts';
import { isSameMaze, type Maze } from '../../maze/maze.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../timeline/origin.ts';
import { restoreRun, saveRun } from '../aquarium/saved-run.ts';
import type { Page } from '../frame/page.ts';
import type { MazeFound } from '../mazes/maze-job.ts';
import type { Shared } from '../mazes/shared.ts';
import type { Desk, Work } from '../saved/desk.ts';
import { stampOf } from '../saved/packed-maze.ts';
import { versionedRecordOf } from '../saved/version.ts';
import { contentOfDrawing, DRAWING_WORK, readDrawing } from './drawing-work.ts';
import { readVersion, saveVersion } from './saved-version.ts';

const VERSION = 1;
/** An untouched maze that is larger is not worth the memory that undoing to it would take. */
const MOST_CELLS_KEPT = 100_000;

/** Keeps the editor on the maze that was opened last, wherever that was. It is the desk for drawings. */
export class Workshop implements Desk {
  readonly kind = DRAWING_WORK.id;
  readonly editor: MazeEditor;
  private readonly page: Page;
  private readonly shared: Shared;
  /** Whether the user has yet to see what a link or storage brought. */
  private isRestored = false;
  /** Drawings that were renamed. Undo does not take that back. */
  private readonly names = new WeakMap<Origin, string>();

  constructor(page: Page, shared: Shared) {
    this.page = page;
    this.shared = shared;
    this.editor = new MazeEditor(this.sessionVersion());
    shared.opener.drawing = () => ({ name: this.name, draft: this.editor.version.draft });
    shared.session.mazeChanged.listen(() => this.openSessionMaze());
    shared.opener.asked.listen(({ name, found }) => this.start(versionOf(name, found, usersOrigin())));
    shared.opener.swapWanted.listen(() => {
      this.openSessionMaze();
      this.swapWallAndFloor();
    });
  }

  get name(): string {
    const { origin, name } = this.editor.version;
    return this.names.get(origin) ?? name;
  }

  /** Whether the editor holds just what the aquarium does. */
  private get isInStep(): boolean {
    const { draft, typed, legendQuestion } = this.editor.version;
    const { session } = this.shared;
    return this.name === session.name && !typed?.errors.length && !legendQuestion && isSameMaze(draft, session.maze);
  }

  /** An unfinished edit goes on where it was left. Anything less gives way to the aquarium's maze. */
  enter(): void {
    const { isEdited, origin } = this.editor.version;
    if (!this.isRestored && !isEdited && !origin.isUsers) this.openSessionMaze();
    this.isRestored = false;
  }

  openSessionMaze(): void {
    if (!this.isInStep) this.start(this.sessionVersion());
  }

  /** Puts another maze in the editor. Undo goes back to the one before. */
  start(version: Version): void {
    const { editor, page } = this;
    editor.open(version, page.active?.entry.id === 'editor' && editor.draft.tiles.length <= MOST_CELLS_KEPT);
  }

  /** A changed maze is a new document, so the aquarium's old one stays in My work with its name and answers. */
  handOver(maze: Maze, name: string): void {
    const { session } = this.shared;
    if (!isSameMaze(maze, session.maze)) session.open(maze, name, {}, usersOrigin());
  }

  read(): ReturnType<Desk['read']> {
    const { version } = this.editor;
    const view = { beside: stampOf(this.shared.session.maze) };
    return { origin: version.origin, name: this.name, content: contentOfDrawing(version), view };
  }

  open(work: Work, origin: Origin, isAsked: boolean): void {
    const version = readDrawing(work, origin);
    // Another maze was opened since, while there was no editor to hear of it.
    if (!isAsked && Object(work.view).beside !== stampOf(this.shared.session.maze)) return;
    this.start(version);
    this.isRestored = this.page.active?.entry.id !== 'editor';
  }

  rename(name: string): void {
    this.names.set(this.editor.version.origin, name);
  }

  swapWallAndFloor(): void {
    const notes = this.editor.swapWallAndFloor();
    this.page.messages.clear();
    this.page.messages.note('Wall and floor were swapped', notes);
  }

  save(): unknown {
    const { version } = this.editor;
    const { session } = this.shared;
    const edit = !version.isEdited && this.isInStep ? undefined : saveVersion({ ...version, name: this.name });
    return { version: VERSION, run: saveRun(session), beside: stampOf(session.maze), edit };
  }

  /** @throws InputError, having changed nothing. */
  restore(saved: unknown): void {
    const { session } = this.shared;
    const fields = versionedRecordOf(saved, 'editor', VERSION);
    const edit = fields.edit === undefined ? undefined : readVersion(fields.edit, givenOrigin());
    restoreRun(session, fields.run);
    if (edit) this.start(edit);
    this.isRestored = this.page.active?.entry.id !== 'editor';
  }

  private sessionVersion(): Version {
    const { session, opener } = this.shared;
    const found = { draft: session.maze, notes: opener.notesOn(session.maze), questions: [] };
    return versionOf(session.name, found, givenOrigin());
  }
}

function versionOf(name: string, { draft, notes, questions }: Omit<MazeFound, 'format'>, origin: Origin): Version {
  const legendQuestion = questions.find(({ about }) => about === 'legend')?.message;
  return { origin, name, draft, isEdited: false, legendQuestion, hasGuessedEnds: hasGuessedEnds(notes) };
}
