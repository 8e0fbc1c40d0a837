import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { givenOrigin, usersOrigin } from '../../timeline/origin.ts';
import type { Page } from '../frame/page.ts';
import { type Draft, exampleOf, setupOf, shortName } from './drafts/draft.ts';
import { draftForProgram } from './drafts/opened-program.ts';
import { type NamedFile, type Pairing, pairUp, pairUpFor } from './drafts/pairing.ts';
import type { ProgramFound, WorldFound } from './jobs/robot-job.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';
import type { RobotSession } from './session.ts';
import type { WorldEditor } from './world-editor.ts';
import { robotFilesIn, WORLD_NAME } from './zipped-files.ts';

type Named<T> = T & { readonly name: string };

/** Every way for a program or a world to get into the session. None replaces anything that the user has. */
export class RobotOpener {
  /** Goals that came before their worlds. */
  private waiting: readonly NamedFile[] = [];

  constructor(
    private readonly page: Page,
    private readonly session: RobotSession,
    private readonly jobs: RobotJobs,
    private readonly worldEditor: WorldEditor,
  ) {}

  openDraft(draft: Draft, origin = givenOrigin()): Promise<void> {
    this.page.messages.clear();
    return this.attempt(draft.name, () => this.session.open(draft, origin));
  }

  chooseWorld(index: number): Promise<void> {
    this.page.messages.clear();
    return this.attempt('The world', () => this.session.choose(index));
  }

  openFiles(files: readonly File[]): Promise<void> {
    return this.open(files, false);
  }

  /** Programs, worlds and goals in any mix, told apart by content. If one cannot be read, none is opened. */
  async open(files: readonly File[], areMeantAsWorlds: boolean): Promise<void> {
    const found: Named<ProgramFound | WorldFound>[] = [];
    for (const file of (await robotFilesIn(files)) ?? files) {
      const count = found.length;
      await this.attempt(file.name, async () => {
        const result = await this.jobs.open(file, areMeantAsWorlds || WORLD_NAME.test(file.name));
        if (result) found.push({ ...result, name: shortName(file.name) });
      });
      if (found.length === count) return;
    }
    const programs = found.filter((each) => 'source' in each);
    const worlds = found.filter((each) => 'contents' in each);
    await (programs.length > 0 ? this.takePrograms(programs, worlds) : this.takeWorlds(worlds));
  }

  paste(text: string): Promise<void> {
    return this.openFiles([new File([text], 'pasted')]);
  }

  /** It becomes the goal of the world on screen, whatever it is called. */
  openGoal(file: File): Promise<void> {
    return this.attempt(file.name, async () => {
      const found = await this.jobs.open(file, true);
      if (found === undefined) return;
      if ('source' in found) throw new InputError('This is a program, so it cannot be a goal.');
      this.useGoal({ ...found, name: shortName(file.name) });
    });
  }

  private useGoal(goal: Named<WorldFound>): void {
    const { chosen } = this.session.draft;
    const setups = this.session.draft.setups.with(chosen, { ...setupOf(this.session.draft), goal });
    this.worldEditor.undoably(() => this.session.openSetups(setups, chosen));
    this.tell([goal], { setups, places: new Map([[goal, chosen]]), unmatched: [] });
  }

  private takeWorlds(files: readonly Named<WorldFound>[]): void {
    const { setups: earlier, chosen } = this.session.draft;
    const pairing = pairUp(earlier, files, this.waiting);
    const shown = pairing.setups.length > earlier.length ? earlier.length : chosen;
    if (pairing.unmatched.length < files.length)
      this.worldEditor.undoably(() => this.session.openSetups(pairing.setups, shown));
    this.tell(files, pairing);
  }

  private async takePrograms(
    programs: readonly Named<ProgramFound>[],
    files: readonly Named<WorldFound>[],
  ): Promise<void> {
    const { session } = this;
    const before = session.draft;
    const brought = pairUp([], files, this.waiting);
    let pairing = brought;
    for (const program of programs) {
      const draft = draftForProgram(program, before, brought.setups);
      if (brought.setups.length === 0) pairing = pairUpFor(draft, files);
      await this.openDraft({ ...draft, setups: pairing.setups }, usersOrigin());
    }
    if (files.length > 0) this.tell(files, pairing);
    if (session.isCompiled && session.mistake)
      this.page.messages.error(`${session.draft.name} has a mistake`, [session.mistake]);
    if (files.length === 0) this.offerTask(before);
  }

  /** The task that was on screen may be what the program is for, but only its author knows. */
  private offerTask(before: Draft): void {
    const { session } = this;
    const [example, { draft, origin }] = [exampleOf(before), session];
    if (example?.language !== draft.language || exampleOf(draft) === example) return;
    const task = before.setups.filter((setup) => setup.example === example.id);
    this.page.messages.offer(`Is ${draft.name} for the task “${example.title}”?`, 'Judge it', () => {
      if (session.origin !== origin) return;
      const setups = [...task, ...session.draft.setups.filter(({ world, goal }) => world ?? goal)];
      this.worldEditor.undoably(() => session.setSetups(setups, task.indexOf(setupOf(before))));
    });
  }

  /** Says what became of each file, and keeps the goals that found no world. */
  private tell(files: readonly Named<WorldFound>[], { setups, places, unmatched }: Pairing): void {
    const { page, session } = this;
    const resultFor = (file: NamedFile): string => {
      const [setup, { world }] = [setups[places.get(file) ?? -1], file.contents];
      if (setup) return `the goal of ${session.hasWorlds || setup.world ? setup.name : 'the table'}`;
      if (unmatched.includes(file) || !world) return 'a goal, which waits for a world of that name';
      return `${formatNumber(world.width)} × ${formatNumber(world.height)}`;
    };
    const told = [...files, ...this.waiting.filter((goal) => places.has(goal))];
    this.waiting = [...this.waiting.filter((goal) => !places.has(goal)), ...unmatched];
    const isUnused = !session.hasWorlds && setups.some(({ world }) => files.some((file) => file === world));
    const unused = { message: 'A ProBot stays on its table. The world is kept for a Karel or RobotSim program.' };
    const title = told.map((file) => `${file.name}: ${resultFor(file)}`).join(', ');
    const [first] = files;
    page.messages.clear();
    if (first && files.length === 1 && unmatched.length === 1)
      page.messages.offer(title, 'Use it for the world on show', () => this.useGoal(first));
    else page.messages.note(title, [...files.flatMap(({ notes }) => notes), ...(isUnused ? [unused] : [])]);
  }

  private async attempt(name: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.page.messages.failure(`${name} was not opened`, error);
    }
  }
}
