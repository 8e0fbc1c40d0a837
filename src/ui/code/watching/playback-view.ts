import { isSearch, nameOfPart } from '../../../exercises/nemo/rules.ts';
import type { Call, StructureName } from '../../../exercises/structure/contract.ts';
import { formatPoint } from '../../../grid/point.ts';
import { plain } from '../../../text/plain.ts';
import type { ReversibleSimulation } from '../../../timeline/simulation.ts';
import { Timeline } from '../../../timeline/timeline.ts';
import { button, fill, h, setText } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import { StageView } from '../../frame/stage-view.ts';
import { splitter } from '../../widgets/splitter.ts';
import type { ProjectSession } from '../project/project-session.ts';
import { PROGRAM } from '../project/project-view.ts';
import { type Choice, testOf } from '../running/choice.ts';
import type { Runner, Showing } from '../running/runner.ts';
import { CallsWatch } from './calls-watch.ts';
import { ConsolePane, linesOf } from './console-pane.ts';
import { MemoryWatch } from './memory-watch.ts';
import { type OwnCalls, OwnCallsForm } from './own-calls-form.ts';
import { ProgramWatch } from './program-watch.ts';
import { renumberer } from './renumber.ts';
import { SearchWatch, type WatchOptions } from './search-watch.ts';
import { StrideBar } from './stride-bar.ts';
import type { Watch } from './watch.ts';

const NOTHING: ReversibleSimulation = { tick: 0, isOver: true, phase: '', step: () => false, stepBack: () => false };

/** Puts the recording of the chosen test, or of the program, on the stage and the timeline. */
export class PlaybackView {
  readonly element: HTMLElement;
  readonly timeline = new Timeline(NOTHING, NOTHING);
  watch: Watch | undefined;
  readonly strides: StrideBar;
  private readonly console = new ConsolePane((line) => this.runner.type(line));
  private readonly runAgain = button('Run again', () => this.runner.run(), { class: 'link' });
  private readonly options: WatchOptions = { comparesAlways: false };
  private readonly title = h('h2');
  private readonly switches: HTMLElement;
  /** Each brings one checkbox up to date. */
  private readonly updates: (() => void)[] = [];
  private readonly screen: HTMLElement;
  private readonly stage = h('div', { class: 'stack' });
  private readonly details = h('div', { class: 'details-host' });
  private readonly form: OwnCallsForm;
  private shown: Showing | undefined;

  static async create(page: Page, session: ProjectSession, runner: Runner): Promise<PlaybackView> {
    const view = await StageView.create(page, { name: 'Your aquarium', follows: 'Nemo', describe: formatPoint });
    return new PlaybackView(page, session, runner, view);
  }

  private constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly runner: Runner,
    readonly view: StageView,
  ) {
    const { timeline, options } = this;
    this.form = new OwnCallsForm(page, (steps, isFresh) => this.setCalls(steps, isFresh));
    this.strides = new StrideBar(page, session, timeline);
    const divider = splitter({
      name: 'Height of what is under the picture',
      variable: '--details-height',
      side: 'bottom',
      range: [12, 85],
      container: () => this.screen,
      pane: () => this.details.parentElement,
    });
    this.screen = h(
      'div',
      { class: 'screen' },
      this.stage,
      divider,
      h('div', { class: 'under' }, this.details, this.console.element),
    );
    const setSmooth = (isSmooth: boolean): void =>
      runner.choose({ ...runner.choice, part: isSmooth ? 'smooth' : 'teleport' });
    this.switches = h(
      'div',
      { class: 'row' },
      this.checkbox(
        'Line by line',
        () => timeline.stepsByLine,
        () => this.toggleLines(),
      ),
      this.checkbox(
        'Compare at every tick',
        () => options.comparesAlways,
        (isOn) => Object.assign(options, { comparesAlways: isOn }),
      ),
      this.checkbox(
        'Smooth backtracking',
        () => runner.choice?.part === 'smooth',
        setSmooth,
        () => runner.choice?.test === undefined,
      ),
    );
    this.element = h(
      'div',
      { class: 'playback' },
      h(
        'div',
        { class: 'playback-head' },
        h('div', { class: 'row' }, this.title, this.runAgain),
        this.switches,
        this.strides.element,
      ),
      this.screen,
      this.form.element,
    );
    timeline.flagSources.push(() => this.watch?.flags ?? []);
    view.stage.input.pointed.listen((cell) => this.watch instanceof SearchWatch && this.watch.point(cell));
  }

  get showsSearch(): boolean {
    return this.watch instanceof SearchWatch;
  }

  get memory(): MemoryWatch | undefined {
    return this.watch instanceof MemoryWatch ? this.watch : undefined;
  }

  toggleLines(): void {
    if (this.showsSearch) this.timeline.setStepsByLine(!this.timeline.stepsByLine);
  }

  refresh(): void {
    const { showing } = this.runner;
    if (showing !== this.shown) this.load(showing);
    setText(this.title, showing ? plain(this.titleOf(showing.choice)) : '');
    this.element.classList.toggle('old', this.runner.isShowingOld);
    this.strides.show(this.memory?.simulation, showing?.files ?? []);
    this.switches.hidden = !this.showsSearch;
    for (const update of this.updates) update();
    this.form.show(this.ownCalls());
    if (showing?.recording?.kind === 'program')
      this.screen.style.setProperty('--lines', String(linesOf(showing.recording, this.timeline.simulation.isOver)));
    this.watch?.refresh();
  }

  private load(showing: Showing | undefined): void {
    const { timeline, page, view } = this;
    const [before, recording] = [this.watch, showing?.recording];
    const isSameChoice = showing?.choice === this.shown?.choice;
    this.shown = showing;
    timeline.pause();
    view.stage.clear();
    this.watch = recording && this.watchOf(recording);
    const { watch } = this;
    fill(this.stage, watch?.picture.element);
    fill(this.details, watch?.details);
    this.stage.classList.toggle('pool', this.memory !== undefined);
    this.screen.dataset.kind = recording?.kind;
    this.console.element.hidden = recording?.kind !== 'program';
    if (!this.showsSearch) timeline.setStepsByLine(false);
    timeline.load(watch?.simulation ?? NOTHING, watch?.freshCopy() ?? NOTHING);
    if (watch === undefined || recording === undefined) return;
    if (watch.constructor !== before?.constructor) timeline.setSpeed(watch.speed);
    if (recording.kind === 'program') {
      this.strides.show(this.memory?.simulation, showing?.files ?? []);
      // A new choice is a new Run, and the same one is more input for it.
      const stop = isSameChoice ? this.memory?.simulation.length : this.strides.firstStop();
      timeline.seek(showing?.opensAt ?? stop ?? watch.opensAt);
      if (isSameChoice) return;
      this.console.clear();
      page.announce(watch.sentence(timeline.line));
      if (recording.result.status === 'input' && watch.simulation.isOver) {
        page.revealCenter();
        queueMicrotask(() => this.console.focus());
      }
      return;
    }

    // A call that the user has just made is played from its beginning.
    const isNewCall = recording.kind === 'calls' && showing?.choice.test === undefined && isSameChoice && !page.isStill;
    const lastCallBegins = isNewCall ? (recording.calls.at(-2)?.end ?? 0) : 0;
    timeline.seek(isNewCall ? lastCallBegins : watch.opensAt);
    const hasMore = timeline.destination < timeline.length && (isNewCall || watch.flags.length === 0);
    if (hasMore && !page.isStill) timeline.play(false);
  }

  private watchOf(recording: NonNullable<Showing['recording']>): Watch {
    const { timeline } = this;
    const renumber = renumberer(this.shown?.files ?? [], () => this.session.project.files);
    if (recording.kind === 'program') return new ProgramWatch(recording, timeline, renumber, this.console);
    if (recording.kind === 'calls') return new CallsWatch(recording, timeline, renumber);
    return new SearchWatch(recording, timeline, renumber, this.options, this.view, this.page);
  }

  private titleOf(choice: Choice): string {
    const { program, outcome } = this.runner;
    if (choice.part === PROGRAM) return program?.main ?? 'Your program';
    const own = isSearch(choice.part) ? 'the Aquarium’s maze' : 'your own calls';
    const report = outcome?.findings.report;
    return `${nameOfPart(choice.part)}: ${(report && testOf(report, choice)?.title) ?? own}`;
  }

  private ownCalls(): OwnCalls | undefined {
    const { choice, recording } = this.shown ?? {};
    const { outcome } = this.runner;
    if (
      !choice ||
      choice.part === PROGRAM ||
      choice.test !== undefined ||
      isSearch(choice.part) ||
      !outcome?.findings.report
    )
      return undefined;
    const structure = choice.part as StructureName;
    const steps = this.runner.ownCalls(structure);
    // The first call of the recording makes the structure.
    const rightCalls = recording?.kind === 'calls' ? Math.max(0, recording.rightCalls - 1) : steps.length;
    const { firstIndex = 0 } = outcome.findings.report.readings.find(({ part }) => part === structure) ?? {};
    return { structure, methods: outcome.findings.methods[structure] ?? [], firstIndex, steps, rightCalls };
  }

  private setCalls(steps: readonly Call[], isFresh: boolean): void {
    const { session } = this;
    const { structure, steps: before = [] } = this.ownCalls() ?? {};
    if (structure === undefined) return;
    const changes = { calls: { ...session.project.calls, [structure]: steps } };
    if (isFresh && before.length > 0) session.branch(changes);
    else session.change(changes);
    this.runner.recordAgain();
  }

  private checkbox(
    name: string,
    get: () => boolean,
    set: (isOn: boolean) => unknown,
    applies = (): boolean => true,
  ): HTMLElement {
    const input = h('input', { type: 'checkbox' });
    const label = h('label', {}, input, name);
    input.addEventListener('change', () => {
      set(input.checked);
      this.page.refresh();
    });
    this.updates.push(() => {
      [input.checked, label.hidden] = [get(), !applies()];
    });
    return label;
  }
}
