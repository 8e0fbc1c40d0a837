import { assemble } from '../../robots/compiler/assembler.ts';
import { LANGUAGES } from '../../robots/languages.ts';
import { Machine, type MachineOptions } from '../../robots/machine/machine.ts';
import type { LanguageId, Program } from '../../robots/machine/program.ts';
import { RecordingMachine } from '../../robots/machine/recording-machine.ts';
import { TrailIndex } from '../../robots/machine/trail-index.ts';
import { DEFAULT_MAX_STEPS } from '../../robots/world/limits.ts';
import type { World } from '../../robots/world/world.ts';
import { fitsRobotSim } from '../../robots/worlds/robotsim.ts';
import type { RobotRun } from '../../stage/robots/robot-scene.ts';
import type { Problem } from '../../text/problem.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { type Draft, EXAMPLE_DRAFTS, isExample, type Setup, setupOf, suits, taskOf } from './drafts/draft.ts';
import { unpackProgram } from './jobs/packed-program.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';
import { Pauses } from './pauses.ts';
import { TaskCheck } from './task-check.ts';

/** A run's history takes up to 20 bytes a step, so beyond this a browser could run out of memory. */
const HIGHEST_STEP_LIMIT = 100_000_000;
const HOW_TO_RAISE = 'If it is not stuck in a loop, raise the Step limit in the settings.';
const NOT_COMPILED: Problem = { message: 'The program is not compiled yet.' };

/** The draft on screen and its run. Any change of program or world starts the run afresh. */
export class RobotSession {
  /** Another draft has come on screen. Edits do not count. */
  readonly opened = new Signal();
  readonly timeline: Timeline;
  readonly pauses: Pauses;
  readonly check: TaskCheck;
  draft = EXAMPLE_DRAFTS[0] as Draft;
  origin = givenOrigin();
  /** Why the source cannot run. The run is then of an empty program, so no old result stays on screen. */
  mistake: Problem | undefined = NOT_COMPILED;
  maxSteps = DEFAULT_MAX_STEPS;
  run: RobotRun;
  private program = emptyProgram(this.draft.language);
  /** What the check's results are of. */
  private checked: readonly unknown[] = [];

  constructor(private readonly jobs: RobotJobs) {
    const [run, freshCopy] = this.newRun();
    this.run = run;
    this.timeline = new Timeline(run.machine, freshCopy);
    this.pauses = new Pauses(this.timeline, () => this.run.machine.line);
    this.check = new TaskCheck(jobs);
  }

  /** The world as it is before the run. */
  get world(): World {
    return this.run.machine.scene.world;
  }

  /** A ProBot has only its table, whatever worlds the draft holds. */
  get hasWorlds(): boolean {
    return this.draft.language !== 'probot';
  }

  /** Edits must then keep it square and free of beepers, so that RobotSim's file format still holds it. */
  get isRobotSimWorld(): boolean {
    return this.draft.language === 'robotsim' && fitsRobotSim(this.world);
  }

  get canHaveGoal(): boolean {
    return suits(setupOf(this.draft), this.draft.language);
  }

  get isCompiled(): boolean {
    return this.mistake !== NOT_COMPILED;
  }

  /**
   * Shows a draft. Returns false if the user canceled.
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

  /** If a world or a goal is replaced, this becomes other work, so that My work keeps the old one too. */
  openSetups(setups: readonly Setup[], chosen: number): void {
    const staysIn = (part: 'world' | 'goal', old: Setup): boolean =>
      !old[part] || setups.some((setup) => setup.name === old.name && setup[part]?.text === old[part]?.text);
    if (!this.draft.setups.every((old) => staysIn('world', old) && staysIn('goal', old))) this.origin = usersOrigin();
    this.setSetups(setups, chosen);
  }

  rename(name: string): void {
    this.adjust({ name, id: undefined });
    this.timeline.changed.emit();
  }

  setBreakpoints(breakpoints: readonly number[]): void {
    this.adjust({ breakpoints });
    this.pauses.watch(this.program, breakpoints);
    this.timeline.changed.emit();
  }

  /** The run goes back to where it was, so that one that met the limit can go on. */
  setMaxSteps(maxSteps: number): void {
    const tick = Math.min(this.timeline.destination, this.maxSteps);
    this.maxSteps = Math.max(1, Math.min(HIGHEST_STEP_LIMIT, Math.round(maxSteps)));
    this.restart();
    this.timeline.seek(tick);
  }

  /** Also serves to try again after the user has canceled. */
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

  private readWorlds({ world, goal }: Setup): Promise<boolean> {
    return this.jobs.read([world, goal], true);
  }

  private load(program: Program, mistake: Problem | undefined): void {
    this.program = program;
    this.mistake = mistake;
    this.restart();
  }

  private restart(): void {
    const [run, freshCopy] = this.newRun();
    this.run = run;
    this.pauses.watch(this.program, this.draft.breakpoints);
    this.checkTask();
    this.timeline.pause();
    this.timeline.load(run.machine, freshCopy);
  }

  /** Going from one of a task's worlds to another changes no result. */
  private checkTask(): void {
    const { program, draft, options } = this;
    const task = taskOf(draft);
    const subject = [program, draft.setups, task.join(), options.maxSteps];
    if (subject.every((part, i) => part === this.checked[i])) return;
    this.checked = subject;
    const start = (setup: Setup): Machine => new Machine(program, worldOf(setup, program), options);
    this.check.run(draft.setups, task, this.mistake === undefined ? start : undefined);
  }

  private get options(): MachineOptions {
    return { maxSteps: this.maxSteps, howToRaise: HOW_TO_RAISE };
  }

  private newRun(): [RobotRun, freshCopy: Machine] {
    const { program, options } = this;
    const setup = this.canHaveGoal ? setupOf(this.draft) : undefined;
    const world = worldOf(setup, program);
    const machine = new RecordingMachine(program, world, options);
    const run = { machine, trailIndex: new TrailIndex(machine.trail, world), goal: setup?.goal?.contents };
    return [run, new Machine(program, world, options)];
  }
}

const DEFAULT_WORLDS = Object.fromEntries(
  Object.entries(LANGUAGES).map(([id, language]) => [id, language.defaultWorld()]),
) as Record<LanguageId, World>;

function worldOf(setup: Setup | undefined, { language }: Program): World {
  return setup?.world?.contents?.world ?? DEFAULT_WORLDS[language];
}

function emptyProgram(language: LanguageId): Program {
  return assemble({ main: [], definitions: new Map(), notes: [] }, language);
}
