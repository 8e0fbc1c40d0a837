import type { AquariumSession } from '../../aquarium/session.ts';
import type { MazeRecipe } from '../../maze/generators/generate-maze.ts';
import { Maze } from '../../maze/maze.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { usersOrigin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import { filePicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { openPasteDialog } from '../widgets/paste-dialog.ts';
import { findMaze, PASTED_NAME, type SymbolAsking, UnclearSymbols } from './find-maze.ts';
import type { MazeFound } from './maze-job.ts';
import { MazeJobs } from './maze-jobs.ts';

/** Every way for a maze to get into the session. One that fails leaves the maze on screen as it was. */
export class MazeOpener {
  /** Hands the editor, which is on show by then, a maze whose ends the user has to settle. */
  readonly asked = new Signal<{ readonly name: string; readonly found: MazeFound }>();
  /** Tells the editor, likewise, that the session's maze has wall and floor the wrong way round. */
  readonly swapWanted = new Signal();
  private readonly notes = new WeakMap<Maze, readonly Problem[]>();
  private readonly jobs: MazeJobs;
  private readonly page: Page;
  private readonly session: AquariumSession;

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
    this.jobs = new MazeJobs(page.tasks);
    session.mazeChanged.listen(() => {
      // A slow file must not replace a maze that the user chose after it, nor its notes outlast it.
      this.jobs.cancel();
      page.messages.clear();
    });
  }

  picker(): HTMLElement {
    return filePicker('Open maze', (file) => this.openFile(file));
  }

  openFile(file: File): Promise<void> {
    return this.showingFailure(`${file.name} was not opened`, this.read(file, false));
  }

  paste(text: string): Promise<void> {
    return this.showingFailure(`${PASTED_NAME} was not opened`, this.read(text, false));
  }

  generate(name: string, recipe: MazeRecipe): Promise<void> {
    const make = async (): Promise<void> => {
      const result = await this.jobs.run(`Making ${name}…`, { generate: recipe });
      if (result && 'problems' in result) throw new InputError(result.problems);
      if (result) await this.take(name, result, false);
    };
    return this.showingFailure(`${name} was not made`, make());
  }

  /**
   * Opens a file or pasted text, for a dialog that shows a failure itself.
   * @throws InputError
   */
  async read(source: File | string, isInDialog = true): Promise<void> {
    const found = await findMaze(this.jobs, source, isInDialog);
    if (found) await this.take(found.name, found, true);
  }

  /** What was assumed when this maze was read. */
  notesOn(maze: Maze): readonly Problem[] {
    return this.notes.get(maze) ?? [];
  }

  showPasteDialog(): void {
    openPasteDialog({
      title: 'Paste a maze',
      field: 'Maze text',
      hint: 'X is a wall, a space is water, S is the start and E the exit. Other courses’ formats work too.',
      open: async (text) => {
        const found = await findMaze(this.jobs, text, true);
        // Not awaited: the editor cannot take the focus until the dialog has closed.
        if (found) this.take(found.name, found, true);
      },
    });
  }

  private async showingFailure(title: string, work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.page.messages.failure(title, error);
      if (error instanceof UnclearSymbols) this.offerTable('Do its symbols mean something else?', error.ask);
    }
  }

  private async take(
    name: string,
    found: MazeFound & { readonly ask?: SymbolAsking },
    wasRead: boolean,
  ): Promise<void> {
    const { messages } = this.page;
    const { draft, format, notes, questions, ask } = found;
    messages.clear();
    if (questions.length > 0) {
      await this.page.show('editor');
      this.asked.emit({ name, found });
    } else {
      const maze = new Maze(draft);
      this.notes.set(maze, notes);
      this.session.open(maze, name, {}, usersOrigin());
      if (format === 'PNG') this.offerSwap();
    }
    if (ask) this.offerTable('Were its symbols misread?', ask);
    const size = `${formatNumber(draft.width)} × ${formatNumber(draft.height)}`;
    messages.note(wasRead ? `${name}: ${size}, ${format} format` : `${name}: ${size}`, notes);
  }

  private offerTable(question: string, ask: SymbolAsking): void {
    this.page.messages.offer(question, 'Say what they mean', async () => {
      const found = await ask();
      if (found) await this.take(found.name, found, true);
      else this.offerTable(question, ask);
    });
  }

  private offerSwap(): void {
    this.page.messages.offer('Are wall and floor the wrong way round?', 'Swap in the editor', async () => {
      await this.page.show('editor');
      this.swapWanted.emit();
    });
  }
}
