import type { AquariumSession } from '../../aquarium/session.ts';
import type { Point } from '../../grid/point.ts';
import { draftOf } from '../../maze/maze.ts';
import type { SearchSettings } from '../../searches/catalog.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { badge, brackets } from '../../stage/markers.ts';
import { CLOSE_UP } from '../../stage/maze/maze-scene.ts';
import type { Stage } from '../../stage/stage.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import type { Flag } from '../../timeline/timeline.ts';
import { button } from '../dom.ts';
import { Jobs } from '../frame/jobs.ts';
import type { Page } from '../frame/page.ts';
import type { MazeOpener } from '../mazes/maze-opener.ts';
import { isScenarioFile } from '../mazes/scenario-opener.ts';
import { mazeNameOf, type Shared } from '../mazes/shared.ts';
import { CheckDialog, type TraceJudge } from './check-dialog.ts';
import { describeTarget, offerToCheck } from './offer-to-check.ts';
import { DEFAULT_SEARCH, nameChanges, searchOf } from './searches.ts';
import { lastTickOf, movesAfter, studentAt, TRACE_JOBS, type TraceReport } from './trace-job.ts';
import { contentOf, nameOf, separateTrace, type TraceSource } from './trace-source.ts';
import { OVERRUN_SHOWN, VerdictStrip } from './verdict-strip.ts';

/** A student's trace and its verdict, for as long as the maze stays. */
export class TraceCheck implements TraceJudge {
  readonly action: HTMLElement;
  readonly element: HTMLElement;
  /**
   * Set only in the dialog, so that watching another search, or trying other rules on one trace, changes no later
   * verdict.
   */
  rules = DEFAULT_SEARCH;
  private readonly page: Page;
  private readonly session: AquariumSession;
  private readonly opener: MazeOpener;
  private readonly jobs: Jobs<typeof TRACE_JOBS>;
  private readonly strip: VerdictStrip;
  private readonly dialog: CheckDialog;
  private held: { readonly input: string | Uint8Array; readonly report: TraceReport } | undefined;

  constructor(page: Page, shared: Shared, stage: Stage) {
    const { session, opener } = shared;
    this.page = page;
    this.opener = opener;
    this.session = session;
    this.jobs = new Jobs(page.tasks, TRACE_JOBS);
    this.dialog = new CheckDialog(page, shared, this);
    this.action = button('Check my trace', () => this.dialog.open());
    this.strip = new VerdictStrip(session, {
      goTo: (tick) => {
        if (this.held) this.watch(this.held.report.rules);
        session.timeline.seek(tick);
        // From afar the two fish would be one dot, and zoomed in they may be out of sight.
        if (stage.camera.scale < CLOSE_UP || !stage.camera.isFitted) stage.camera.setFollowing(true);
      },
      judgeBy: (rules) => this.judgeAgain(rules),
      close: () => {
        this.clear();
        this.action.focus();
      },
    });
    this.element = this.strip.element;
    session.mazeChanged.listen(() => this.clear());
    session.timeline.flagSources.push(() => this.flags());
  }

  /** The verdict, if the run on screen is the one that it is about. */
  private get result(): TraceReport | undefined {
    const report = this.held?.report;
    return report && nameChanges(report.rules, this.session.settings) === '' ? report : undefined;
  }

  paste(text: string): void {
    this.openFiles([text]);
  }

  /** Takes what was dropped or pasted on the page: mazes, perhaps with a trace or scenarios, or one of those alone. */
  async openFiles(sources: readonly TraceSource[]): Promise<void> {
    const { opener, session, dialog } = this;
    // Its lines of numbers could pass for a trace.
    if ((await Promise.all(sources.map(isScenarioFile))).includes(true)) return opener.openFiles(sources);
    const { trace, others } = await separateTrace(sources, session.maze);
    if (trace !== undefined && others.length === 1) return dialog.take({ trace, other: others[0] });
    await opener.openFiles(others);
    if (trace === undefined) return;
    offerToCheck(
      nameOf(trace),
      describeTarget(session, this.rules),
      () => dialog.take({ trace }),
      () => opener.openFiles([trace]),
    );
  }

  /** A cell far off the map is drawn just outside its edge. */
  ghostAt(tick: number): Point | undefined {
    const { result, session } = this;
    if (result === undefined || lastTickOf(result) < 0) return undefined;
    const { x, y } = studentAt(result, tick);
    return { x: Math.max(-1, Math.min(session.maze.width, x)), y: Math.max(-1, Math.min(session.maze.height, y)) };
  }

  /** The two cells on the tick where the runs part, and at our run's end the student's next moves. */
  markers(): Marker[] {
    const { result } = this;
    const { maze, tick, isOver } = this.session.aquarium;
    if (result === undefined) return [];
    const overrun = isOver ? movesAfter(result, tick, OVERRUN_SHOWN) : [];
    // Backward, so that a cell that is passed twice shows its earlier number.
    const marks = overrun.map((point, i) => ({ point, art: badge(`+${i + 1}`, 'ghost', false) })).reverse();
    if (result.difference?.tick === tick) {
      marks.push({ point: studentAt(result, tick), art: brackets('danger') });
      if (result.difference.expected) marks.push({ point: result.difference.expected, art: brackets('exit') });
    }
    return marks.map(({ point, art }) => ({ cell: maze.cellAt(point), art })).filter(({ cell }) => cell >= 0);
  }

  refresh(): void {
    this.strip.show(this.held?.report);
  }

  async check(source: TraceSource, force = false): Promise<TraceReport | undefined> {
    const input = await contentOf(source);
    const report = await this.judge(input, this.rules);
    if (report === undefined) throw new InputError('The check was canceled.');
    if (report.blame === 'maze' && !force) return report;
    this.page.messages.clear();
    this.take(input, report);
    this.session.timeline.seek(0);
    return undefined;
  }

  private async judgeAgain(rules: SearchSettings): Promise<void> {
    const { held } = this;
    const report = held && (await this.judge(held.input, rules));
    if (report && this.held === held) this.take(held.input, report);
  }

  /** @throws InputError if there is no trace in it. */
  private async judge(input: string | Uint8Array, settings: SearchSettings): Promise<TraceReport | undefined> {
    const [draft, name] = [draftOf(this.session.maze), mazeNameOf(this.session)];
    const size = input.length + draft.tiles.length;
    return this.jobs.run('Checking the trace…', size, (api) => api.judgeTrace(input, draft, name, settings));
  }

  private watch(rules: SearchSettings): void {
    if (nameChanges(rules, this.session.settings) !== '') this.session.change(searchOf(rules));
  }

  private flags(): Flag[] {
    const tick = this.result?.difference?.tick;
    return tick === undefined
      ? []
      : [{ tick, label: `Your trace first differs from ours at tick ${formatNumber(tick)}` }];
  }

  private clear(): void {
    this.jobs.cancel();
    this.held = undefined;
    this.page.refresh();
  }

  private take(input: string | Uint8Array, report: TraceReport): void {
    this.held = { input, report };
    this.watch(report.rules);
    this.page.announce(report.summary);
    this.page.refresh();
  }
}
