import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import { Maze } from '../../maze/maze.ts';
import { formatNumber } from '../../text/plain.ts';
import type { AquariumSession } from '../aquarium/session.ts';
import { button, filePicker, fill, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { openDialog } from '../widgets/dialog.ts';
import { problemList } from '../widgets/problem-list.ts';
import type { MazeFound, MazeJob, MazeResult } from './maze-job.ts';
import { MazeJobs } from './maze-jobs.ts';

const PASTED_NAME = 'pasted.txt';

/** Every way for a maze to get into the session. One that fails leaves the maze on screen as it was. */
export class MazeOpener {
  readonly jobs: MazeJobs;
  /** Takes a maze whose ends or legend the user has to settle. */
  ask: (name: string, found: MazeFound) => void;
  private readonly page: Page;
  private readonly session: AquariumSession;

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
    this.jobs = new MazeJobs(page.tasks);
    this.ask = (name, { questions }) => page.messages.error(`${name} was not opened`, questions);
    // A slow file must not replace a maze that the user chose after it.
    session.mazeChanged.listen(() => this.jobs.cancel());
  }

  picker(): HTMLElement {
    return filePicker('Open maze', (file) => this.openFile(file));
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > MAX_FILE_BYTES)
        throw new Error(`The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`);
      await this.open(file.name, { read: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      this.page.messages.failure(`${file.name} was not opened`, error);
    }
  }

  paste(text: string): Promise<void> {
    return this.open(PASTED_NAME, { read: text });
  }

  async open(name: string, job: MazeJob): Promise<void> {
    const result = await this.jobs.run(`${'read' in job ? 'Reading' : 'Making'} ${name}…`, job);
    if (result) this.take(name, result);
  }

  /** For phones, and for anyone who does not know that Ctrl+V works anywhere. */
  showPasteDialog(): void {
    const field = h('textarea', {
      rows: 12,
      wrap: 'off',
      spellcheck: 'false',
      'aria-label': 'Maze text',
      autofocus: true,
    });
    const errors = h('div', { role: 'alert' });
    const open = async (): Promise<void> => {
      const result = await this.jobs.run('Reading…', { read: field.value });
      if (result && 'problems' in result) fill(errors, problemList(result.problems));
      else if (result) {
        dialog.close();
        this.take(PASTED_NAME, result);
      }
    };
    const hint = h(
      'p',
      { class: 'hint' },
      'X is a wall, a space is water, S is the start and E the exit. Other courses’ formats work too.',
    );
    const dialog = openDialog(
      'Paste a maze',
      hint,
      field,
      errors,
      h('div', { class: 'row' }, button('Open', open, { class: 'primary' })),
    );
  }

  private take(name: string, result: MazeResult): void {
    const { messages } = this.page;
    messages.clear();
    if ('problems' in result) messages.error(`${name} was not opened`, result.problems);
    else if (result.questions.length > 0) this.ask(name, result);
    else {
      const { draft, format, notes } = result;
      this.session.open(new Maze(draft), name);
      messages.note(`${name}: ${formatNumber(draft.width)} × ${formatNumber(draft.height)}, ${format} format`, notes);
    }
  }
}
