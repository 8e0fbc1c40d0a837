import type { AquariumSession } from '../../aquarium/session.ts';
import type { Point } from '../../grid/point.ts';
import type { Maze } from '../../maze/maze.ts';
import type { SearchSettings } from '../../searches/catalogue.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { badge, brackets } from '../../stage/markers.ts';
import { CLOSE_UP } from '../../stage/reef/reef.ts';
import type { Stage } from '../../stage/stage.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import type { Flag } from '../../timeline/timeline.ts';
import { button } from '../dom.ts';
import { Jobs } from '../frame/jobs.ts';
import type { Page } from '../frame/page.ts';
import type { MazeOpener } from '../mazes/maze-opener.ts';
import type { Shared } from '../mazes/shared.ts';
import { offerToCheck, openCheckDialog } from './check-dialog.ts';
import { nameSearch, nearestCheckable } from './searches.ts';
import { doTraceJob, lastTickOf, movesAfter, studentAt, type TraceJob, type TraceResult } from './trace-job.ts';
import { contentOf, looksLikeTrace, nameOf, type TraceSource } from './trace-source.ts';
import TraceWorker from './trace-worker.ts?worker&inline';
import { OVERRUN_SHOWN, VerdictStrip } from './verdict-strip.ts';

/** Up to this many bytes and cells, the work takes less time than starting a worker. */
const SMALL = 20_000;

interface HeldTrace {
  readonly input: string | Uint8Array;
  readonly maze: Maze;
  /** The name of the search that it was last judged against. */
  search: string;
}

/** A student's trace, held against the run on show for as long as its maze stays. */
export class TraceCheck {
  readonly action: HTMLElement;
  readonly element: HTMLElement;
  private readonly page: Page;
  private readonly session: AquariumSession;
  private readonly opener: MazeOpener;
  private readonly jobs: Jobs<TraceJob, TraceResult>;
  private readonly strip: VerdictStrip;
  private held: HeldTrace | undefined;
  private result: TraceResult | undefined;

  constructor(page: Page, { session, opener }: Shared, stage: Stage) {
    this.page = page;
    this.opener = opener;
    this.session = session;
    const isSmall = ({ input, draft }: TraceJob): boolean => input.length + draft.tiles.length <= SMALL;
    this.jobs = new Jobs(page.tasks, { Worker: TraceWorker, perform: doTraceJob, isSmall });
    this.action = button('Check my trace', () => openCheckDialog(page, session, (source) => this.check(source)));
    const goTo = (tick: number): void => {
      session.timeline.seek(tick);
      // From afar the two fish would be one dot, and zoomed in they may be out of sight.
      if (stage.camera.scale < CLOSE_UP || !stage.camera.isFitted) stage.camera.setFollowing(true);
    };
    this.strip = new VerdictStrip(session, goTo, () => {
      this.putAway();
      this.action.focus();
    });
    this.element = this.strip.element;
    session.runChanged.listen(() => this.followRun());
    session.mazeChanged.listen(() => this.putAway());
    session.timeline.flagSources.push(() => this.flags());
  }

  openFiles([file]: readonly File[]): void {
    if (file) this.intercept(file, () => this.opener.openFile(file));
  }

  paste(text: string): void {
    this.intercept(text, () => this.opener.paste(text));
  }

  /** Takes what was dropped or pasted on the page. It is opened as a maze unless it looks like a trace. */
  private async intercept(source: TraceSource, openAsMaze: () => void): Promise<void> {
    if (!(await looksLikeTrace(source, this.session.maze))) return openAsMaze();
    const check = (): Promise<void> =>
      this.check(source).catch((error: unknown) => this.page.messages.failure('The trace was not checked', error));
    offerToCheck(nameOf(source), this.session, check, openAsMaze);
  }

  /** A cell far off the map is drawn just outside its edge. */
  ghostAt(tick: number): Point | undefined {
    const { result, session } = this;
    if (result === undefined || 'problems' in result || lastTickOf(result) < 0) return undefined;
    const { x, y } = studentAt(result, tick);
    return { x: Math.max(-1, Math.min(session.maze.width, x)), y: Math.max(-1, Math.min(session.maze.height, y)) };
  }

  /** The two cells on the tick where the runs part, and at our run's end the student's next moves. */
  markers(): Marker[] {
    const { result } = this;
    const { maze, tick, isOver } = this.session.aquarium;
    if (result === undefined || 'problems' in result) return [];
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
    this.strip.show(this.result);
  }

  /** @throws InputError, leaving the verdict on show as it was, if there is no trace in it. */
  private async check(source: TraceSource): Promise<void> {
    const { session } = this;
    const input = await contentOf(source);
    const settings = nearestCheckable(session.settings);
    const result = await this.judge(input, settings);
    if (result === undefined) return;
    if ('problems' in result) throw new InputError(result.problems);
    this.held = { input, maze: session.maze, search: nameSearch(settings) };
    if (nameSearch(session.settings) !== this.held.search) session.change(settings);
    session.timeline.seek(0);
    this.page.messages.clear();
    this.take(result);
  }

  private async followRun(): Promise<void> {
    const { held } = this;
    const { maze, settings } = this.session;
    if (held?.maze !== maze || held.search === nameSearch(settings)) return;
    held.search = nameSearch(settings);
    // The old verdict must not stand beside the new run while a long trace is judged.
    this.take({ problems: [{ message: 'The trace has not been checked against these settings yet.' }] });
    const result = await this.judge(held.input, settings);
    if (result && this.held === held) this.take(result);
  }

  private judge(input: string | Uint8Array, settings: SearchSettings): Promise<TraceResult | undefined> {
    const { width, height, tiles, start } = this.session.maze;
    return this.jobs.run('Checking the trace…', { input, draft: { width, height, tiles, start }, settings });
  }

  private flags(): Flag[] {
    const tick = this.result && 'path' in this.result ? this.result.difference?.tick : undefined;
    return tick === undefined ? [] : [{ tick, label: `Your trace parts from ours at tick ${formatNumber(tick)}` }];
  }

  private putAway(): void {
    this.jobs.cancel();
    this.held = undefined;
    this.take(undefined);
  }

  private take(result: TraceResult | undefined): void {
    const report = result && 'path' in result ? result : undefined;
    this.result = result;
    if (report) this.page.announce(report.summary);
    this.page.refresh();
  }
}
