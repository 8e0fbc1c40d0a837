import type { NamedMap } from '../../aquarium/scenario-set.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { GeneratorOptions } from '../../maze/generators/generate-maze.ts';
import { Maze } from '../../maze/maze.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { usersOrigin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import { filesPicker } from '../files.ts';
import { Jobs } from '../frame/jobs.ts';
import { aboutFile, OpenFailures } from '../frame/open-failures.ts';
import type { Page } from '../frame/page.ts';
import { openPasteDialog } from '../widgets/paste-dialog.ts';
import { findMaze, type NamedMaze, PASTED_NAME, type SymbolAsking, UnclearSymbols } from './find-maze.ts';
import { MAZE_JOBS } from './maze-job.ts';
import { isScenarioFile, ScenarioOpener } from './scenario-opener.ts';

/** Every way for a maze to get into the session. One that fails leaves the maze on screen as it was. */
export class MazeOpener {
  /** Hands the editor, which is on screen by then, a maze whose ends the user has to settle. */
  readonly asked = new Signal<NamedMaze>();
  /** Tells the editor, likewise, that the session's maze has wall and floor the wrong way round. */
  readonly swapWanted = new Signal();
  readonly scenarios: ScenarioOpener;
  /** What the editor holds, once there is one. A map without ends waits there. */
  drawing: (() => NamedMap) | undefined;
  private readonly notes = new WeakMap<Maze, readonly Problem[]>();
  private readonly jobs: Jobs<typeof MAZE_JOBS>;

  constructor(
    private readonly page: Page,
    private readonly session: AquariumSession,
  ) {
    this.jobs = new Jobs(page.tasks, MAZE_JOBS);
    this.scenarios = new ScenarioOpener(page, session);
    session.mazeChanged.listen(() => {
      // A slow file must not replace a maze that the user chose after it, nor its notes outlast it.
      this.jobs.cancel();
      page.messages.clear();
    });
  }

  picker(): HTMLElement {
    return filesPicker('Open maze', (files) => this.openFiles(files));
  }

  paste(text: string): Promise<void> {
    return this.openFiles([text]);
  }

  /** Opens the mazes and the lists of scenarios among these files, or one pasted text. */
  async openFiles(sources: readonly (File | string)[]): Promise<void> {
    const { scenarios, session } = this;
    const areLists = await Promise.all(sources.map(isScenarioFile));
    const [lists, mazes] = [sources.filter((_, i) => areLists[i]), sources.filter((_, i) => !areLists[i])];
    if (lists.length > 1 || mazes.length > 1) return this.openSeveral(mazes as File[], lists as File[]);
    const [[list], [maze]] = [lists, mazes];
    const open = (source: File | string, read: (name: string) => Promise<void>): Promise<boolean> => {
      const name = typeof source === 'string' ? PASTED_NAME : source.name;
      return this.showingFailure(`${name} was not opened`, read(name));
    };
    if (list !== undefined && !(await open(list, (name) => scenarios.read(list, name)))) return;
    if (maze !== undefined) await open(maze, () => this.read(maze, false));
    else if (list !== undefined) {
      const maps = [{ name: session.name, draft: session.maze }, ...(this.drawing ? [this.drawing()] : [])];
      const inOrder = this.page.active?.entry.id === 'editor' ? maps.toReversed() : maps;
      if (!(await scenarios.begin(...inOrder))) scenarios.askForMap();
    }
  }

  async generate(name: string, options: GeneratorOptions): Promise<void> {
    const make = async (): Promise<void> => {
      const result = await this.jobs.run(`Generating ${name}…`, options.width * options.height, (api) =>
        api.generateMaze(options),
      );
      if (result) await this.take({ ...result, name }, false);
    };
    await this.showingFailure(`${name} could not be generated`, make());
  }

  /**
   * Opens a file or pasted text, for a dialog that shows a failure itself.
   * @throws InputError
   */
  async read(source: File | string, isInDialog = true): Promise<void> {
    const found = await findMaze(this.jobs, source, isInDialog);
    if (found) await this.take(found);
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
        if (found) this.take(found);
      },
    });
  }

  /** Shows each maze and each list of scenarios in turn, which puts it in My work, and names the files that failed. */
  private async openSeveral(files: readonly File[], lists: readonly File[]): Promise<void> {
    const { page, scenarios } = this;
    const failures = new OpenFailures();
    const mazes: NamedMaze[] = [];
    for (const file of files) {
      const wasCanceled = await failures.attempt(file.name, async () => {
        const maze = await findMaze(this.jobs, file, false);
        if (maze) mazes.push(maze);
        return maze === undefined;
      });
      if (wasCanceled) return;
    }

    const tab = page.active?.entry.id;
    // The first file comes last, so that it stays on screen.
    for (const maze of mazes.toReversed()) {
      // A maze without a start or an exit has led to the editor.
      if (tab !== undefined) await page.show(tab);
      await this.take(maze);
    }
    for (const list of lists.toReversed()) {
      await failures.attempt(list.name, async () => {
        // Maps of one size may all fit, and the list for `den.map` is called `den.map.scen`.
        const named = mazes.filter(({ name }) => list.name.startsWith(name));
        await scenarios.read(list, list.name);
        if (await scenarios.begin(...named, ...mazes)) return;
        throw new InputError('It does not fit any of the mazes that were opened with it.');
      });
    }

    failures.show(page.messages);
    const notes = mazes.flatMap(({ name, notes, questions }) =>
      [...notes, ...questions].map((note) => aboutFile(name, note)),
    );
    if (mazes.length > 0) page.messages.note(`${countOf(mazes.length, 'maze')} added to My work`, notes);
  }

  /** Returns whether the work was done. */
  private async showingFailure(title: string, work: Promise<void>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (error) {
      this.page.messages.failure(title, error);
      if (error instanceof UnclearSymbols) this.offerTable('Do its symbols mean something else?', error.ask);
      return false;
    }
  }

  private async take(found: NamedMaze, wasRead = true): Promise<void> {
    const { messages } = this.page;
    const { name, draft, format, notes, questions, ask } = found;
    const isClear = questions.every(({ about }) => about !== 'legend');
    if (wasRead && isClear && (await this.scenarios.begin({ name, draft }))) return;
    const misfits = wasRead ? this.scenarios.giveUp({ name, draft }) : [];
    messages.clear();
    if (questions.length > 0) {
      await this.page.show('editor');
      this.asked.emit(found);
    } else {
      const maze = new Maze(draft);
      this.notes.set(maze, notes);
      this.session.open(maze, name, {}, usersOrigin());
      if (format === 'PNG') this.offerSwap();
    }
    if (ask) this.offerTable('Were its symbols misread?', ask);
    const size = `${formatNumber(draft.width)} × ${formatNumber(draft.height)}`;
    messages.note(wasRead ? `${name}: ${size}, ${format} format` : `${name}: ${size}`, [...misfits, ...notes]);
  }

  private offerTable(question: string, ask: SymbolAsking): void {
    this.page.messages.offer(question, 'Say what they mean', async () => {
      const found = await ask();
      if (found) await this.take(found);
      else this.offerTable(question, ask);
    });
  }

  private offerSwap(): void {
    this.page.messages.offer('Are the walls and the floor swapped?', 'Swap in the editor', async () => {
      await this.page.show('editor');
      this.swapWanted.emit();
    });
  }
}
