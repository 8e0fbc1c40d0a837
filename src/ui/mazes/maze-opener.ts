import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import { Maze } from '../../maze/maze.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { Signal } from '../../timeline/signal.ts';
import type { AquariumSession } from '../aquarium/session.ts';
import { filePicker, readFile } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { openPasteDialog } from '../widgets/paste-dialog.ts';
import type { MazeFound, MazeJob, MazeResult } from './maze-job.ts';
import { MazeJobs } from './maze-jobs.ts';

const PASTED_NAME = 'pasted.txt';
/** In these, nothing but custom says which is wall. */
const GUESSED_LEGENDS = ['number grid', 'character grid', 'PNG'];

/** Every way for a maze to get into the session. One that fails leaves the maze on screen as it was. */
export class MazeOpener {
  readonly jobs: MazeJobs;
  /** Hands the editor, which is on show by then, a maze whose ends or legend the user has to settle. */
  readonly asked = new Signal<{ readonly name: string; readonly found: MazeFound }>();
  /** Tells the editor, likewise, that the session's maze has wall and floor the wrong way round. */
  readonly swapWanted = new Signal();
  private readonly notes = new WeakMap<Maze, readonly Problem[]>();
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

  async openFile(file: File): Promise<void> {
    try {
      await this.open(file.name, { read: await readFile(file, MAX_FILE_BYTES) });
    } catch (error) {
      this.page.messages.failure(`${file.name} was not opened`, error);
    }
  }

  paste(text: string): Promise<void> {
    return this.open(PASTED_NAME, { read: text });
  }

  async open(name: string, job: MazeJob): Promise<void> {
    const result = await this.jobs.run(`${'read' in job ? 'Reading' : 'Making'} ${name}…`, job);
    if (result) await this.take(name, result, 'read' in job);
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
        const result = await this.jobs.run('Reading…', { read: text });
        if (result && 'problems' in result) throw new InputError(result.problems);
        if (result) this.take(PASTED_NAME, result, true);
      },
    });
  }

  private async take(name: string, result: MazeResult, wasRead: boolean): Promise<void> {
    const { messages } = this.page;
    messages.clear();
    if ('problems' in result) {
      messages.error(`${name} was not ${wasRead ? 'opened' : 'made'}`, result.problems);
      return;
    }
    const { draft, format, notes, questions } = result;
    if (questions.length > 0) {
      await this.page.show('editor');
      this.asked.emit({ name, found: result });
    } else {
      const maze = new Maze(draft);
      this.notes.set(maze, notes);
      this.session.open(maze, name);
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
