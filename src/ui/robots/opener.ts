import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { givenOrigin, usersOrigin } from '../../timeline/origin.ts';
import type { Page } from '../frame/page.ts';
import { type Draft, EMPTY_SETUP, exampleOf, newDraft, type Setup, shortName, unusedName } from './drafts/draft.ts';
import type { ProgramFound, WorldFound } from './jobs/robot-job.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';
import type { RobotSession } from './session.ts';
import type { WorldEditor } from './world-editor.ts';

type Named<T> = T & { readonly name: string };

/** As in `race.goal.w` and `race_goal.w`. */
const GOAL_MARK = /(^|[-_. ])goal(?=[-_. ]|$)/i;

/** Every way for a program or a world to get into the session. None replaces anything that the user has. */
export class RobotOpener {
  private readonly page: Page;
  private readonly session: RobotSession;
  private readonly jobs: RobotJobs;
  private readonly worldEditor: WorldEditor;

  constructor(page: Page, session: RobotSession, jobs: RobotJobs, worldEditor: WorldEditor) {
    this.page = page;
    this.session = session;
    this.jobs = jobs;
    this.worldEditor = worldEditor;
  }

  openDraft(draft: Draft, origin = givenOrigin()): Promise<void> {
    this.page.messages.clear();
    return this.attempt(draft.name, () => this.session.open(draft, origin));
  }

  chooseWorld(index: number): Promise<void> {
    return this.attempt('The world', () => this.session.choose(index));
  }

  /** Programs and worlds in any mix, told apart by content. If one cannot be read, none is opened. */
  async openFiles(files: readonly File[]): Promise<void> {
    const found: Named<ProgramFound | WorldFound>[] = [];
    for (const file of files) {
      const count = found.length;
      await this.attempt(file.name, async () => {
        const result = await this.jobs.open(file);
        if (result) found.push({ ...result, name: shortName(file.name) });
      });
      if (found.length === count) return;
    }
    await this.take(found);
  }

  paste(text: string): Promise<void> {
    return this.openFiles([new File([text], 'pasted')]);
  }

  openGoal(file: File): Promise<void> {
    return this.attempt(file.name, async () => {
      const found = await this.jobs.open(file);
      if (found === undefined) return;
      if ('source' in found) throw new InputError('This is not a world, so it cannot be a goal.');
      this.worldEditor.undoably(() => this.session.openGoal(found));
      this.tell([{ ...found, name: file.name }]);
    });
  }

  private async take(found: readonly Named<ProgramFound | WorldFound>[]): Promise<void> {
    const { session } = this;
    const programs = found.filter((each) => 'source' in each);
    const worlds = found.filter((each) => 'world' in each);
    const { setups, looseGoal } = pairUp(worlds);
    for (const program of programs) await this.openDraft(this.draftOf(program, setups), usersOrigin());
    if (programs.length === 0 && setups.length > 0) {
      const all = [...session.draft.setups];
      const first = all.length;
      for (const setup of setups) all.push({ ...setup, name: unusedName(setup.name, all) });
      this.worldEditor.undoably(() => session.setSetups(all, first));
    }
    if (looseGoal) this.worldEditor.undoably(() => session.openGoal(looseGoal));
    if (worlds.length > 0) this.tell(worlds);
    if (programs.length > 0 && session.isCompiled && session.mistake)
      this.page.messages.error(`${session.draft.name} has a mistake`, [session.mistake]);
  }

  /** A program that comes alone keeps the worlds on show, but for those of an example in another language. */
  private draftOf({ name, source, language: detected }: Named<ProgramFound>, setups: readonly Setup[]): Draft {
    const { draft } = this.session;
    const language = detected ?? (setups.length > 0 ? 'robotsim' : draft.language);
    if (setups.length > 0) return { ...newDraft(language, setups), name, source };
    const suits = (chosen: number): boolean => (exampleOf({ ...draft, chosen })?.language ?? language) === language;
    const kept = draft.setups.filter((_, index) => suits(index));
    if (kept.every(({ world }) => world !== undefined)) kept.push(EMPTY_SETUP);
    const chosen = Math.max(0, kept.indexOf(draft.setups[draft.chosen] as Setup));
    return { ...newDraft(language, kept), name, source, chosen };
  }

  private tell(worlds: readonly Named<WorldFound>[]): void {
    const sizes = worlds.map(
      ({ name, world }) => `${name}: ${formatNumber(world.width)} × ${formatNumber(world.height)}`,
    );
    const unused = { message: 'A ProBot stays on its table. The world is kept for a Karel or RobotSim program.' };
    const notes = [...worlds.flatMap((each) => each.notes), ...(this.session.hasWorlds ? [] : [unused])];
    this.page.messages.clear();
    this.page.messages.note(sizes.join(', '), notes);
  }

  private async attempt(name: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.page.messages.failure(`${name} was not opened`, error);
    }
  }
}

/** A world with "goal" in its name is the goal of its namesake, or else of whichever world is on show. */
function pairUp(worlds: readonly Named<WorldFound>[]): { setups: Setup[]; looseGoal: WorldFound | undefined } {
  const stemOf = (name: string): string => name.replace(GOAL_MARK, '').replace(/\.\w+$/, '');
  const goals = worlds.filter(({ name }) => GOAL_MARK.test(name));
  const setups = worlds
    .filter((world) => !goals.includes(world))
    .map((world) => ({ name: world.name, world, goal: goals.find(({ name }) => stemOf(name) === stemOf(world.name)) }));
  return { setups, looseGoal: goals.find((goal) => setups.every((setup) => setup.goal !== goal)) };
}
