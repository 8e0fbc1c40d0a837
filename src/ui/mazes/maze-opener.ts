import type { AquariumSession } from '../../aquarium/session.ts';
import type { MazeRecipe } from '../../maze/generators/generate-maze.ts';
import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import { Maze } from '../../maze/maze.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { usersOrigin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import { filePicker, readFile } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { openPasteDialog } from '../widgets/paste-dialog.ts';
import type { MazeFound, MazeJob } from './maze-job.ts';
import { MazeJobs } from './maze-jobs.ts';

const PASTED_NAME = 'pasted.txt';
/** In these, nothing but custom says which is wall. */
const GUESSED_LEGENDS = ['number grid', 'character grid', 'PNG'];

/** Every way for a maze to get into the session. One that fails leaves the maze on screen as it was. */
export class MazeOpener {
  /** Hands the editor, which is on show by then, a maze whose ends or legend the user has to settle. */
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
    const job = readFile(file, MAX_FILE_BYTES).then((read) => ({ read }));
    return this.open(file.name, job, true);
  }

  paste(text: string): Promise<void> {
    return this.open(PASTED_NAME, { read: text }, true);
  }

  generate(name: string, recipe: MazeRecipe): Promise<void> {
    return this.open(name, { generate: recipe }, false);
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
        const found = await this.find('Reading…', { read: text });
        // Not awaited: the editor cannot take the focus until the dialog has closed.
        if (found) this.take(PASTED_NAME, found, true);
      },
    });
  }

  private async open(name: string, job: MazeJob | Promise<MazeJob>, isRead: boolean): Promise<void> {
    try {
      const found = await this.find(`${isRead ? 'Reading' : 'Making'} ${name}…`, job);
      if (found) await this.take(name, found, isRead);
    } catch (error) {
      this.page.messages.failure(`${name} was not ${isRead ? 'opened' : 'made'}`, error);
    }
  }

  /**
   * Gives undefined if it is cancelled.
   * @throws InputError
   */
  private async find(task: string, job: MazeJob | Promise<MazeJob>): Promise<MazeFound | undefined> {
    const result = await this.jobs.run(task, job);
    if (result && 'problems' in result) throw new InputError(result.problems);
    return result;
  }

  private async take(name: string, found: MazeFound, wasRead: boolean): Promise<void> {
    const { messages } = this.page;
    const { draft, format, notes, questions } = found;
    messages.clear();
    if (questions.length > 0) {
      await this.page.show('editor');
      this.asked.emit({ name, found });
    } else {
      const maze = new Maze(draft);
      this.notes.set(maze, notes);
      this.session.open(maze, name, {}, usersOrigin());
      if (GUESSED_LEGENDS.includes(format)) this.offerSwap();
    }
    const size = `${formatNumber(draft.width)} × ${formatNumber(draft.height)}`;
    messages.note(wasRead ? `${name}: ${size}, ${format} format` : `${name}: ${size}`, notes);
  }

  private offerSwap(): void {
    this.page.messages.offer('Are wall and floor the wrong way round?', 'Swap in the editor', async () => {
      await this.page.show('editor');
      this.swapWanted.emit();
    });
  }
}
