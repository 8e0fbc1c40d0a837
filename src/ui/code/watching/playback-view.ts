import { isSearch, nameOfPart } from '../../../exercises/nemo/rules.ts';
import type { Call, StructureName } from '../../../exercises/structure/contract.ts';
import { formatPoint } from '../../../grid/point.ts';
import { plain } from '../../../text/plain.ts';
import type { ReversibleSimulation } from '../../../timeline/simulation.ts';
import { Timeline } from '../../../timeline/timeline.ts';
import { fill, h, setText } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import { StageView } from '../../frame/stage-view.ts';
import type { ProjectSession } from '../project/project-session.ts';
import { type Showing, type TestRunner, testOf } from '../running/test-runner.ts';
import { CallsWatch } from './calls-watch.ts';
import { type OwnCalls, OwnCallsForm } from './own-calls-form.ts';
import { SearchWatch, type WatchOptions } from './search-watch.ts';
import type { Watch } from './watch.ts';

const NOTHING: ReversibleSimulation = { tick: 0, isOver: true, phase: '', step: () => false, stepBack: () => false };

/** Puts the chosen test's recording on the stage and the timeline. */
export class PlaybackView {
  readonly element: HTMLElement;
  readonly timeline = new Timeline(NOTHING, NOTHING);
  watch: Watch | undefined;
  private readonly options: WatchOptions = { comparesAlways: false };
  private readonly title = h('h2');
  private readonly switches: HTMLElement;
  /** Each brings one checkbox up to date. */
  private readonly updates: (() => void)[] = [];
  private readonly screen = h('div', { class: 'screen' });
  private readonly form: OwnCallsForm;
  private shown: Showing | undefined;

  static async create(page: Page, session: ProjectSession, runner: TestRunner): Promise<PlaybackView> {
    const view = await StageView.create(page, { name: 'Your aquarium', follows: 'Nemo', describe: formatPoint });
    return new PlaybackView(page, session, runner, view);
  }

  private constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly runner: TestRunner,
    readonly view: StageView,
  ) {
    const { timeline, options } = this;
    this.form = new OwnCallsForm(page, (steps, isFresh) => this.setCalls(steps, isFresh));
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
      h('div', { class: 'playback-head' }, this.title, this.switches),
      this.screen,
      this.form.element,
    );
    timeline.flagSources.push(() => this.watch?.flags ?? []);
    view.stage.input.pointed.listen((cell) => this.watch instanceof SearchWatch && this.watch.point(cell));
  }

  get showsSearch(): boolean {
    return this.watch instanceof SearchWatch;
  }

  toggleLines(): void {
    if (this.showsSearch) this.timeline.setStepsByLine(!this.timeline.stepsByLine);
  }

  refresh(): void {
    const { showing } = this.runner;
    if (showing !== this.shown) this.load(showing);
    setText(this.title, showing ? plain(titleOf(showing)) : '');
    this.switches.hidden = !this.showsSearch;
    for (const update of this.updates) update();
    this.form.show(this.ownCalls());
    this.watch?.refresh();
  }

  private load(showing: Showing | undefined): void {
    const { timeline, page, view } = this;
    const [before, recording] = [this.watch, showing?.recording];
    const isSameChoice = showing?.choice === this.shown?.choice;
    this.shown = showing;
    timeline.pause();
    view.stage.clear();
    this.watch =
      recording &&
      (recording.kind === 'calls'
        ? new CallsWatch(recording, timeline)
        : new SearchWatch(recording, timeline, this.options, view, page));
    const { watch } = this;
    fill(this.screen, watch?.element);
    if (!this.showsSearch) timeline.setStepsByLine(false);
    timeline.load(watch?.simulation ?? NOTHING, watch?.freshCopy() ?? NOTHING);
    if (watch === undefined || recording === undefined) return;
    if (watch.constructor !== before?.constructor) timeline.setSpeed(watch.speed);

    // A call that the user has just made is played from its beginning.
    const isNewCall = recording.kind === 'calls' && showing?.choice.test === undefined && isSameChoice && !page.isStill;
    const lastCallBegins = isNewCall ? (recording.calls.at(-2)?.end ?? 0) : 0;
    timeline.seek(isNewCall ? lastCallBegins : watch.opensAt);
    const hasMore = timeline.destination < timeline.length && (isNewCall || watch.flags.length === 0);
    if (hasMore && !page.isStill) timeline.play(false);
  }

  private ownCalls(): OwnCalls | undefined {
    const { choice, outcome, recording } = this.shown ?? {};
    if (!choice || choice.test !== undefined || isSearch(choice.part) || !outcome?.findings.report) return undefined;
    const structure = choice.part as StructureName;
    const steps = this.session.project.calls[structure] ?? [];
    // The first call of the recording makes the structure.
    const rightCalls = recording?.kind === 'calls' ? Math.max(0, recording.rightCalls - 1) : steps.length;
    return { structure, methods: outcome.findings.methods[structure] ?? [], steps, rightCalls };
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

function titleOf({ choice, outcome: { findings } }: Showing): string {
  const own = isSearch(choice.part) ? 'the Aquarium’s maze' : 'your own calls';
  return `${nameOfPart(choice.part)}: ${(findings.report && testOf(findings.report, choice)?.title) ?? own}`;
}
