import type { Point } from '../../grid/point.ts';
import type { Edge, RobotOverlay } from '../../stage/robots/robot-scene.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import { h } from '../dom.ts';
import { filePicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Controls, Moment, Shortcut, Tab } from '../frame/tab.ts';
import { legend } from '../widgets/legend.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { Inspector } from './inspector.ts';
import { RobotJobs } from './jobs/robot-jobs.ts';
import { RobotOpener } from './opener.ts';
import { ProgramPanel } from './program-panel.ts';
import { describeCorner, describeRobot, type RunReport, reportOn } from './report.ts';
import { robotAdapter } from './robot-document.ts';
import { RobotSession } from './session.ts';
import { addRobotSettings } from './settings.ts';
import { WorldEditor } from './world-editor.ts';
import { WorldView } from './world-view.ts';

const LEGEND = [
  ['beeper', 'beepers'],
  ['rope', 'trail'],
  ['goal', 'goal'],
] as const;
const MOOD_COLOURS = { plain: 'ink', good: 'exit', bad: 'danger' } as const;

export async function createRobotsTab(page: Page): Promise<Tab> {
  const describe = (cell: Point): string => tab.describe(cell);
  const tab: RobotsTab = new RobotsTab(
    page,
    await StageView.create(page, { name: 'World', follows: 'the robot', describe }),
  );
  await tab.session.open(tab.session.draft, tab.session.origin);
  return tab;
}

/** A debugger for the three robot languages, which runs both ways. */
class RobotsTab implements Tab, RobotOverlay {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly centre: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Program';
  readonly timeline: Timeline;
  readonly controls: Partial<Controls>;
  readonly shortcuts: readonly Shortcut[];
  readonly stages: readonly Stage[];
  readonly documents: readonly DocumentAdapter[];
  readonly session: RobotSession;
  private readonly page: Page;
  private readonly view: StageView;
  readonly opener: RobotOpener;
  private readonly worldView: WorldView;
  private readonly worldEditor: WorldEditor;
  private readonly programPanel: ProgramPanel;
  private readonly inspector: Inspector;
  private readonly pane = new SettingsPane();
  private news = '';
  private reported: { readonly subject: readonly unknown[]; readonly report: RunReport } | undefined;

  constructor(page: Page, view: StageView) {
    const { stage } = view;
    const jobs = new RobotJobs(page.tasks);
    const session = new RobotSession(jobs);
    const { timeline } = session;
    this.page = page;
    this.view = view;
    this.documents = [robotAdapter(session)];
    this.session = session;
    this.timeline = timeline;
    this.stages = [stage];
    this.worldView = new WorldView(stage, timeline, this);
    this.worldEditor = new WorldEditor(page, session, jobs, stage, this.worldView);
    this.worldEditor.watchPointer(view.element);
    const opener = new RobotOpener(page, session, jobs, this.worldEditor);
    this.opener = opener;
    this.inspector = new Inspector(page);

    const play = this.ifRunnable(() => session.pauses.run('play'));
    const finish = this.ifRunnable(() => session.pauses.run('finish'));
    this.controls = { play, finish, step: this.ifRunnable(() => timeline.step()) };
    this.programPanel = new ProgramPanel(page, session, opener, [
      {
        keys: ['Mod+Enter'],
        does: 'Play or pause, in the editor too',
        run: () => (timeline.isPlaying ? timeline.pause() : play()),
      },
    ]);
    this.shortcuts = [
      ...this.programPanel.shortcuts,
      { keys: ['Mod+z'], does: 'Undo a world edit', run: () => this.worldEditor.undo() },
      ...view.shortcuts,
    ];

    this.actions = [
      filePicker('Open program', (file) => opener.openFiles([file])),
      filePicker('Open world', (file) => opener.open([file], true)),
    ];
    this.settings = this.pane.element;
    this.panel = this.programPanel.element;
    view.element.append(legend(LEGEND));
    this.centre = h('div', { class: 'stack' }, view.element, this.worldEditor.element, this.inspector.element);
    addRobotSettings(this.pane, { page, session, opener, worldEditor: this.worldEditor });
    session.opened.listen(() => stage.camera.fit());
    session.check.changed.listen(() => page.refresh());
  }

  status(): string {
    return `Tick ${this.timeline.tick} · ${this.report.state} · ${describeRobot(this.session.run)}`;
  }

  sentence(): string {
    const { headline, details, mood } = this.report;
    const place = headline.line === undefined ? '' : `Line ${headline.line}: `;
    return [
      place + headline.message,
      ...(mood === 'bad' ? details.slice(0, 1).map(({ message }) => message) : []),
    ].join(' ');
  }

  refresh(): void {
    const { run } = this.session;
    this.worldView.show(run);
    this.worldEditor.refresh();
    this.programPanel.show(this.report);
    this.inspector.show(run);
    this.pane.refresh();
    // The transport reads out only single steps, and an ending or a mistake may come without one.
    const news = this.report.mood === 'plain' ? '' : this.sentence();
    if (news !== '' && news !== this.news) this.page.announce(news);
    this.news = news;
  }

  draw(moment: Moment): boolean {
    // A frame of play moves the run on after the latest refresh.
    this.worldView.show(this.session.run);
    return this.view.draw(moment);
  }

  enter(): void {
    this.programPanel.enter();
  }

  describe(cell: Point): string {
    return describeCorner(this.session.run, this.worldView.cornerAt(cell));
  }

  remark(): ReturnType<RobotOverlay['remark']> {
    const { remark, mood } = this.report;
    return remark === undefined ? undefined : { text: remark, colour: MOOD_COLOURS[mood] };
  }

  pointedEdge(): Edge | undefined {
    return this.worldEditor.pointedEdge();
  }

  /** Kept for as long as it holds, since comparing a large world with its goal takes a while. */
  private get report(): RunReport {
    const { run, draft, pauses, check } = this.session;
    const subject = [run, run.machine.tick, draft.breakpoints, pauses.isHeldAtStart, check.results];
    if (this.reported?.subject.every((part, i) => part === subject[i])) return this.reported.report;
    this.reported = { subject, report: reportOn(this.session) };
    return this.reported.report;
  }

  private ifRunnable(go: () => void): () => void {
    return () => {
      const { mistake, isCompiled } = this.session;
      if (mistake === undefined) go();
      else if (isCompiled) this.page.messages.error('The program cannot run yet', [mistake]);
      else this.session.compile().then(() => this.session.isCompiled && this.ifRunnable(go)());
    };
  }
}
