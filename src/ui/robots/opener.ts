import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { givenOrigin, usersOrigin } from '../../timeline/origin.ts';
import type { Page } from '../frame/page.ts';
import { type Draft, exampleOf, originalTask, PASTED, type Setup, setupOf, shortName, taskOf } from './drafts/draft.ts';
import { draftForProgram, isNewVersion } from './drafts/opened-program.ts';
import { type NamedFile, type Pairing, pairUp, pairUpFor } from './drafts/pairing.ts';
import type { ProgramFound, WorldFound } from './jobs/robot-job.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';
import type { RobotSession } from './session.ts';
import type { WorldEditor } from './world-editor.ts';
import { robotFilesIn, WORLD_NAME } from './zipped-files.ts';

type Named<T> = T & { readonly name: string };

/** Every way for a program or a world to get into the session. What one replaces is still in My work. */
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
    return this.openFiles([new File([text], PASTED)]);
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
    this.tell([goal], { setups, places: new Map([[goal, chosen]]), unmatched: [] }, []);
  }

  /** Brings back the worlds and goals of the example whose task is on screen. */
  restoreTask(): void {
    const { draft } = this.session;
    const [task, shown] = [originalTask(draft), setupOf(draft)];
    const setups = [...task, ...draft.setups.filter(({ example }) => example !== shown.example)];
    this.useSetups(
      setups,
      Math.max(
        0,
        task.findIndex(({ name }) => name === shown.name),
      ),
    );
  }

  private async useSetups(setups: readonly Setup[], chosen: number): Promise<void> {
    const { session } = this;
    const { draft } = session;
    const { world, goal } = setups[chosen] as Setup;
    await this.attempt('The world', async () => {
      if ((await this.jobs.read([world, goal], true)) && session.draft.setups === draft.setups)
        this.worldEditor.undoably(() => session.openSetups(setups, chosen));
    });
  }

  private async takeWorlds(files: readonly Named<WorldFound>[]): Promise<void> {
    const { setups: earlier, chosen } = this.session.draft;
    const pairing = pairUp(earlier, files, this.waiting);
    if (pairing.unmatched.length < files.length) {
      await this.useSetups(pairing.setups, firstOpened(pairing.setups, files) ?? chosen);
      if (this.session.draft.setups !== pairing.setups) return;
    }
    this.tell(files, pairing, earlier);
  }

  private async takePrograms(
    programs: readonly Named<ProgramFound>[],
    files: readonly Named<WorldFound>[],
  ): Promise<void> {
    const { session } = this;
    const before = session.draft;
    const [brought, merged] = [pairUp([], files, this.waiting), pairUp(before.setups, files, this.waiting)];
    let [pairing, earlier] = [brought, [] as readonly Setup[]];
    for (const program of programs) {
      const draft = draftForProgram(program, before, brought.setups);
      // A new version that brings only corrected worlds keeps their goals, and the other worlds.
      const isCorrection = merged.setups.length === before.setups.length && isNewVersion(program, before);
      if (brought.setups.length === 0) [pairing, earlier] = [pairUpFor(draft, files), []];
      else [pairing, earlier] = isCorrection ? [merged, before.setups] : [brought, []];
      const chosen = firstOpened(pairing.setups, files) ?? draft.chosen;
      await this.openDraft({ ...draft, setups: pairing.setups, chosen }, usersOrigin());
    }
    if (files.length > 0) this.tell(files, pairing, earlier);
    if (session.isCompiled && session.mistake)
      this.page.messages.error(`${session.draft.name} has an error`, [session.mistake]);
    if (files.length === 0) this.offerTask(before);
  }

  /** The task that was on screen may be what the program is for, but only its author knows. */
  private offerTask(before: Draft): void {
    const { session } = this;
    const [example, { draft, origin }] = [exampleOf(before), session];
    const goals = taskOf(before).flatMap((index) => before.setups[index]?.goal ?? []);
    const isKept = goals.every((goal) => draft.setups.some((setup) => setup.goal === goal));
    if (isKept || (example ?? before).language !== draft.language) return;
    const task = example ? `the task “${example.title}”` : `the same task as ${before.name}`;
    this.page.messages.offer(`Is ${draft.name} for ${task}?`, 'Yes, check it', () => {
      if (session.origin === origin) this.worldEditor.undoably(() => session.setSetups(before.setups, before.chosen));
    });
  }

  /** Says what became of each file, and keeps the goals that found no world. */
  private tell(
    files: readonly Named<WorldFound>[],
    { setups, places, unmatched }: Pairing,
    earlier: readonly Setup[],
  ): void {
    const { page, session } = this;
    const resultFor = (file: NamedFile): string => {
      const [index, { world }] = [places.get(file) ?? -1, file.contents];
      const setup = setups[index];
      if (setup?.goal === file) return `the goal of ${session.hasWorlds || setup.world ? setup.name : 'the table'}`;
      if (unmatched.includes(file) || !world) return 'a goal for a world that is not open yet';
      if (index < earlier.length) return 'replaces the world of that name';
      return `${formatNumber(world.width)} × ${formatNumber(world.height)}`;
    };
    const told = [...files, ...this.waiting.filter((goal) => places.has(goal))];
    this.waiting = [...this.waiting.filter((goal) => !places.has(goal)), ...unmatched];
    const isUnused = !session.hasWorlds && setups.some(({ world }) => files.some((file) => file === world));
    const unused = {
      message: 'ProBot programs always run on their own table. This world is saved for a Karel or RobotSim program.',
    };
    const title = told.map((file) => `${file.name}: ${resultFor(file)}`).join(', ');
    const [first] = files;
    page.messages.clear();
    if (first && files.length === 1 && unmatched.length === 1)
      page.messages.offer(title, 'Use it for this world', () => this.useGoal(first));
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

/** The index of the first setup whose world is one of the files. */
function firstOpened(setups: readonly Setup[], files: readonly NamedFile[]): number | undefined {
  const index = setups.findIndex(({ world }) => files.some((file) => file === world));
  return index < 0 ? undefined : index;
}
