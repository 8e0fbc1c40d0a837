import type { Version } from '../../maze/editing/history.ts';
import { MazeEditor } from '../../maze/editing/maze-editor.ts';
import { hasGuessedEnds } from '../../maze/formats/ends.ts';
import { isSameMaze, type Maze } from '../../maze/maze.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../timeline/origin.ts';
import type { DocumentAdapter, DocumentData, OpenReason } from '../documents/document.ts';
import { stampOf } from '../documents/packed-maze.ts';
import type { Page } from '../frame/page.ts';
import type { MazeFound } from '../mazes/maze-job.ts';
import type { Shared } from '../mazes/shared.ts';
import { contentOfDrawing, DRAWING_KIND, type Drawing } from './drawing-document.ts';

/** An untouched maze that is larger is not worth the memory that undoing to it would take. */
const MAX_CELLS_KEPT = 100_000;

/** Keeps the editor on the maze that was opened last, wherever that was. It is also the adapter for drawings. */
export class EditorSession implements DocumentAdapter<Drawing> {
  readonly kind = DRAWING_KIND;
  readonly editor: MazeEditor;
  /** Whether the user has yet to see what a link or storage brought. */
  private isRestored = false;
  /** Drawings that were renamed. Undo does not take that back. */
  private readonly names = new WeakMap<Origin, string>();

  constructor(
    private readonly page: Page,
    private readonly shared: Shared,
  ) {
    this.editor = new MazeEditor(this.sessionVersion());
    shared.opener.drawing = () => ({ name: this.name, draft: this.editor.version.draft });
    shared.session.mazeChanged.listen(() => this.openSessionMaze());
    shared.opener.asked.listen((found) => this.start(versionOf(found.name, found, usersOrigin())));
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
    editor.open(version, page.active?.entry.id === 'editor' && editor.draft.tiles.length <= MAX_CELLS_KEPT);
  }

  /** A changed maze is a new document, so the aquarium's old one stays in My work with its name and answers. */
  handOver(maze: Maze, name: string): void {
    const { session } = this.shared;
    if (!isSameMaze(maze, session.maze)) session.open(maze, name, {}, usersOrigin());
  }

  read(): ReturnType<DocumentAdapter['read']> {
    const { version } = this.editor;
    const view = { beside: stampOf(this.shared.session.maze) };
    return { origin: version.origin, name: this.name, content: contentOfDrawing(version), view };
  }

  /** A maze that is only the Aquarium's need not be in a link twice. */
  share(): DocumentData | undefined {
    return !this.editor.version.isEdited && this.isInStep ? undefined : this.read();
  }

  open({ name, content, view }: Drawing, origin: Origin, reason: OpenReason): void {
    // Another maze was opened since, at a time when this tab had not been created.
    if (reason === 'startup' && view.beside !== stampOf(this.shared.session.maze)) return;
    this.start({ ...content, name, origin });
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
