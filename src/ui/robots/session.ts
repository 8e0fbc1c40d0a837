import { assemble } from '../../robots/compiler/assembler.ts';
import { LANGUAGES } from '../../robots/languages.ts';
import { Footprints } from '../../robots/machine/footprints.ts';
import { Machine } from '../../robots/machine/machine.ts';
import type { LanguageId, Program } from '../../robots/machine/program.ts';
import { RecordingMachine } from '../../robots/machine/recording-machine.ts';
import { DEFAULT_MAX_STEPS } from '../../robots/world/limits.ts';
import type { World } from '../../robots/world/world.ts';
import type { RobotRun } from '../../stage/robots/robot-scene.ts';
import type { Problem } from '../../text/problem.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { type Draft, EXAMPLE_DRAFTS, isExample, type Setup, setupOf, type WorldFile } from './drafts/draft.ts';
import { unpackProgram } from './jobs/packed-program.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';

/** A run's history takes up to 20 bytes a step, so beyond this a browser could run out of memory. */
const HIGHEST_STEP_LIMIT = 100_000_000;
const HOW_TO_RAISE = 'If it is not stuck in a loop, raise Step limit in the settings.';
const NOT_COMPILED: Problem = { message: 'The program is not compiled yet.' };

/** The draft on show and its run. Any change of program or world starts the run afresh. */
export class RobotSession {
  /** Another draft has come on show. Edits do not count. */
  readonly opened = new Signal();
  readonly timeline: Timeline;
  draft = EXAMPLE_DRAFTS[0] as Draft;
  origin = givenOrigin();
  /** Why the source cannot run. The run is then of an empty program, so no old result stays on screen. */
  mistake: Problem | undefined = NOT_COMPILED;
  maxSteps = DEFAULT_MAX_STEPS;
  run: RobotRun;
  private program = emptyProgram(this.draft.language);
  private readonly jobs: RobotJobs;
  private pauseLines = new Set<number | null>();

  constructor(jobs: RobotJobs) {
    this.jobs = jobs;
    const [run, freshCopy] = this.newRun();
    this.run = run;
    this.timeline = new Timeline(run.machine, freshCopy);
    this.timeline.pauseRules.push(() => this.pauseLines.size > 0 && this.pauseLines.has(this.run.machine.line));
  }

  /** The world as it is before the run. */
  get world(): World {
    return this.run.machine.scene.world;
  }

  /** A ProBot has only its table, whatever worlds the draft holds. */
  get hasWorlds(): boolean {
    return this.draft.language !== 'probot';
  }

  get isCompiled(): boolean {
    return this.mistake !== NOT_COMPILED;
  }

  /**
   * Shows a draft. Gives false if the user cancelled.
   * @throws InputError if its world cannot be read, having changed nothing.
   */
  async open(draft: Draft, origin: Origin): Promise<boolean> {
    if (!(await this.readWorlds(setupOf(draft)))) return false;
    this.draft = draft;
    this.origin = origin;
    this.opened.emit();
    await this.compile();
    return true;
  }

  /** @throws InputError if the world cannot be read, having changed nothing. */
  async choose(chosen: number): Promise<void> {
    const { setups } = this.draft;
    if (!(await this.readWorlds(setups[chosen] as Setup)) || setups !== this.draft.setups) return;
    this.adjust({ chosen });
    this.restart();
  }

  setSource(source: string, breakpoints: readonly number[]): Promise<void> {
    this.edit({ source, breakpoints });
    return this.compile();
  }

  /** The chosen setup's files must have been read. */
  setSetups(setups: readonly Setup[], chosen: number): void {
    this.edit({ setups, chosen });
    this.restart();
  }

  changeSetup(changes: Partial<Setup>): void {
    const { setups, chosen } = this.draft;
    this.setSetups(setups.with(chosen, { ...setupOf(this.draft), ...changes }), chosen);
  }

  /** If it takes another goal's place, this becomes other work, so that the shelf keeps that goal too. */
  openGoal(goal: WorldFile): void {
    const before = setupOf(this.draft).goal;
    if (before !== undefined && before.text !== goal.text) this.origin = usersOrigin();
    this.changeSetup({ goal });
  }

  rename(name: string): void {
    this.adjust({ name, id: undefined });
    this.timeline.changed.emit();
  }

  setBreakpoints(breakpoints: readonly number[]): void {
    this.adjust({ breakpoints });
    this.watchBreakpoints();
    this.timeline.changed.emit();
  }

  /** The run goes back to where it was, so that one that met the limit can go on. */
  setMaxSteps(maxSteps: number): void {
    const tick = Math.min(this.timeline.destination, this.maxSteps);
    this.maxSteps = Math.max(1, Math.min(HIGHEST_STEP_LIMIT, Math.round(maxSteps)));
    this.restart();
    this.timeline.seek(tick);
  }

  /** Also serves to try again after the user has cancelled. */
  async compile(): Promise<void> {
    const { source, language } = this.draft;
    this.load(emptyProgram(language), NOT_COMPILED);
    const compiled = await this.jobs.compile(source, language);
    if (compiled === undefined || source !== this.draft.source) return;
    if (compiled.language !== language) this.adjust({ language: compiled.language });
    if ('program' in compiled) this.load(unpackProgram(compiled.program), undefined);
    else this.load(emptyProgram(compiled.language), compiled.problems[0]);
  }

  /** A change after which an example is still that example. */
  private adjust(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
  }

  private edit(changes: Partial<Draft>): void {
    if (isExample(this.draft)) this.adjust({ id: undefined, name: `${this.draft.name}, mine` });
    this.adjust(changes);
  }

  private async readWorlds({ world, goal }: Setup): Promise<boolean> {
    // A slow world must not replace one that the user chose after it.
    this.jobs.cancelWorld();
    for (const file of [world, goal]) {
      if (file === undefined) continue;
      file.world ??= (await this.jobs.read(file.text))?.world;
      if (file.world === undefined) return false;
    }
    return true;
  }

  private load(program: Program, mistake: Problem | undefined): void {
    this.program = program;
    this.mistake = mistake;
    this.restart();
  }

  private restart(): void {
    const [run, freshCopy] = this.newRun();
    this.run = run;
    this.watchBreakpoints();
    this.timeline.pause();
    this.timeline.load(run.machine, freshCopy);
  }

  private watchBreakpoints(): void {
    this.pauseLines = new Set(this.draft.breakpoints);
  }

  private newRun(): [RobotRun, freshCopy: Machine] {
    const { program, maxSteps } = this;
    const setup = this.hasWorlds ? setupOf(this.draft) : undefined;
    const world = setup?.world?.world ?? DEFAULT_WORLDS[program.language];
    const options = { maxSteps, howToRaise: HOW_TO_RAISE };
    const machine = new RecordingMachine(program, world, options);
    const run = { machine, footprints: new Footprints(machine.trail, world), goal: setup?.goal?.world };
    return [run, new Machine(program, world, options)];
  }
}

const DEFAULT_WORLDS = Object.fromEntries(
  Object.entries(LANGUAGES).map(([id, language]) => [id, language.defaultWorld()]),
) as Record<LanguageId, World>;

function emptyProgram(language: LanguageId): Program {
  return assemble({ main: [], definitions: new Map(), notes: [] }, language);
}
