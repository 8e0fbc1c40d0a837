import type { Version } from '../../maze/editing/history.ts';
import { MazeEditor } from '../../maze/editing/maze-editor.ts';
import { hasGuessedEnds } from '../../maze/formats/ends.ts';
import { isSameMaze } from '../../maze/maze.ts';
import { InputError } from '../../text/problem.ts';
import { restoreRun, saveRun } from '../aquarium/saved-run.ts';
import type { Page } from '../frame/page.ts';
import type { MazeFound } from '../mazes/maze-job.ts';
import type { Shared } from '../mazes/shared.ts';
import { textOf } from '../saved/fields.ts';
import { stampOf } from '../saved/packed-maze.ts';
import { readStored, writeStored } from '../saved/storage.ts';
import { versionedRecordOf } from '../saved/version.ts';
import { readVersion, saveVersion } from './saved-version.ts';

const VERSION = 1;
/** Stored apart from the tab's state, so that it never travels in a link. */
const SET_ASIDE = 'edit set aside';
/** An untouched maze that is larger is not worth the memory that undoing to it would take. */
const MOST_CELLS_KEPT = 100_000;

/** Whether this browser holds an edit that the editor would bring back. */
export function hasStoredEdit(): boolean {
  return Object(readStored('tab/editor')).state?.edit?.isEdited === true;
}

/** Keeps the editor on the maze that was opened last, wherever that was, and sees that no edit is lost on the way. */
export class Workshop {
  readonly editor: MazeEditor;
  private readonly page: Page;
  private readonly shared: Shared;
  /** Whether the user has yet to see what a link or storage brought. */
  private isRestored = false;

  constructor(page: Page, shared: Shared) {
    this.page = page;
    this.shared = shared;
    this.editor = new MazeEditor(this.sessionVersion());
    this.editor.setAside = recallSetAside();
    shared.session.mazeChanged.listen(() => this.openSessionMaze());
    shared.opener.asked.listen(({ name, found }) => this.open(versionOf(name, found)));
    shared.opener.swapWanted.listen(() => {
      this.openSessionMaze();
      this.swapWallAndFloor();
    });
  }

  /** Whether the editor holds just what the aquarium does. */
  private get isInStep(): boolean {
    const { name, draft, typed, legendQuestion } = this.editor.version;
    const { session } = this.shared;
    return name === session.name && !typed?.errors.length && !legendQuestion && isSameMaze(draft, session.maze);
  }

  /** An unfinished edit goes on where it was left. Anything less gives way to the aquarium's maze. */
  enter(): void {
    if (!this.isRestored && !this.editor.version.isEdited) this.openSessionMaze();
    this.isRestored = false;
  }

  openSessionMaze(): void {
    if (!this.isInStep) this.open(this.sessionVersion());
  }

  open(version: Version): void {
    const { editor, page } = this;
    const before = editor.version;
    editor.open(version, page.active?.entry.id === 'editor' && before.draft.tiles.length <= MOST_CELLS_KEPT);
    if (!before.isEdited) return;
    writeStored(SET_ASIDE, { version: VERSION, edit: saveVersion(before) });
    // Whoever opened the maze has yet to clear the messages and show their own.
    setTimeout(() => {
      const title = `Your edit of ${before.name} is kept: Undo in the editor returns to it.`;
      page.messages.offer(title, 'Bring it back', () => this.bringBack());
    });
  }

  async bringBack(): Promise<void> {
    const { setAside } = this.editor;
    await this.page.show('editor');
    const { draft, typed } = this.editor.version;
    // Undo may have brought it back already.
    if (setAside && !(isSameMaze(setAside.draft, draft) && setAside.typed === typed)) this.open(setAside);
  }

  swapWallAndFloor(): void {
    const notes = this.editor.swapWallAndFloor();
    this.page.messages.clear();
    this.page.messages.note('Wall and floor were swapped', notes);
  }

  save(): unknown {
    const { version } = this.editor;
    const { session } = this.shared;
    const edit = !version.isEdited && this.isInStep ? undefined : saveVersion(version);
    return { version: VERSION, run: saveRun(session), beside: stampOf(session.maze), edit };
  }

  /** @throws InputError, having changed nothing. */
  restore(saved: unknown): void {
    const { session } = this.shared;
    const fields = versionedRecordOf(saved, 'editor', VERSION);
    const edit = fields.edit === undefined ? undefined : readVersion(fields.edit);
    const beside = textOf(fields.beside, 'editor');
    restoreRun(session, fields.run);
    if (edit) this.open(edit);
    // Another maze was opened since, while there was no editor to hear of it.
    if (!edit || beside !== stampOf(session.maze)) this.openSessionMaze();
    this.isRestored = this.page.active?.entry.id !== 'editor';
  }

  private sessionVersion(): Version {
    const { session, opener } = this.shared;
    return versionOf(session.name, { draft: session.maze, notes: opener.notesOn(session.maze), questions: [] });
  }
}

function versionOf(name: string, { draft, notes, questions }: Omit<MazeFound, 'format'>): Version {
  const legendQuestion = questions.find(({ about }) => about === 'legend')?.message;
  return { name, draft, isEdited: false, legendQuestion, hasGuessedEnds: hasGuessedEnds(notes) };
}

function recallSetAside(): Version | undefined {
  try {
    return readVersion(versionedRecordOf(readStored(SET_ASIDE), 'editor', VERSION).edit);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
