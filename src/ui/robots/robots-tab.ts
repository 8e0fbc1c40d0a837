import type { Point } from '../../grid/point.ts';
import type { Edge } from '../../stage/robots/robot-scene.ts';
import { h } from '../dom.ts';
import { filePicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Tab } from '../frame/tab.ts';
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
  ['path', 'trail'],
  ['goal', 'goal'],
] as const;
const MOOD_COLORS = { plain: 'ink', good: 'exit', bad: 'danger' } as const;

/** A debugger for the three robot languages, which runs both ways. */
export async function createRobotsTab(page: Page): Promise<Tab> {
  const jobs = new RobotJobs(page.tasks);
  const session = new RobotSession(jobs);
  const { timeline } = session;
  const describe = (cell: Point): string => describeCorner(session.run, worldView.cornerAt(cell));
  const view = await StageView.create(page, { name: 'World', follows: 'the robot', describe });
  const { stage } = view;
  const worldView = new WorldView(stage, timeline, {
    remark() {
      const { remark, mood } = report();
      return remark === undefined ? undefined : { text: remark, color: MOOD_COLORS[mood] };
    },
    pointedEdge: (): Edge | undefined => worldEditor.pointedEdge(),
  });
  const worldEditor = new WorldEditor(page, session, jobs, stage, worldView);
  const opener = new RobotOpener(page, session, jobs, worldEditor);
  const inspector = new Inspector(page);
  const play = ifRunnable(() => session.pauses.run('play'));
  const playOrPause = (): void => (timeline.isPlaying ? timeline.pause() : play());
  const programPanel = new ProgramPanel(page, session, opener, [
    { keys: ['Mod+Enter'], does: 'Play or pause, even while typing', run: playOrPause },
  ]);
  const pane = new SettingsPane();
  let announced = '';
  let cached: { readonly inputs: readonly unknown[]; readonly report: RunReport } | undefined;

  /** It is cached, since comparing a large world with its goal takes a while. */
  function report(): RunReport {
    const { run, draft, pauses, check } = session;
    const inputs = [run, run.machine.tick, draft.breakpoints, pauses.isHeldAtStart, check.results];
    if (!cached?.inputs.every((input, i) => input === inputs[i])) cached = { inputs, report: reportOn(session) };
    return cached.report;
  }

  function sentence(): string {
    const { headline, details, mood } = report();
    const place = headline.line === undefined ? '' : `Line ${headline.line}: `;
    return place + headline.message + (mood === 'bad' && details[0] ? ` ${details[0].message}` : '');
  }

  function ifRunnable(go: () => void): () => void {
    return () => {
      const { mistake, isCompiled } = session;
      if (mistake === undefined) go();
      else if (isCompiled) page.messages.error('The program cannot run yet', [mistake]);
      else session.compile().then(() => session.isCompiled && ifRunnable(go)());
    };
  }

  worldEditor.watchPointer(view.element);
  view.showLegend(LEGEND);
  addRobotSettings(pane, { page, session, opener, worldEditor });
  session.opened.listen(() => stage.camera.fit());
  session.check.changed.listen(() => page.refresh());
  await session.open(session.draft, session.origin);

  return {
    actions: [
      filePicker('Open program', (file) => opener.openFiles([file])),
      filePicker('Open world', (file) => opener.open([file], true)),
    ],
    settings: pane.element,
    center: h('div', { class: 'stack' }, view.element, worldEditor.element, inspector.element),
    panel: programPanel.element,
    panelName: 'Program',
    timeline,
    controls: { play, finish: ifRunnable(() => session.pauses.run('finish')), step: ifRunnable(() => timeline.step()) },
    shortcuts: [
      ...programPanel.shortcuts,
      { keys: ['Mod+z'], does: 'Undo a change to the world', run: () => worldEditor.undo() },
      ...view.shortcuts,
    ],
    stages: [stage],
    opener,
    documents: [robotAdapter(session)],
    sentence,
    status: () => `Tick ${timeline.tick} · ${report().state} · ${describeRobot(session.run)}`,
    refresh() {
      worldView.show(session.run);
      worldEditor.refresh();
      programPanel.show(report());
      inspector.show(session.run);
      pane.refresh();
      // The transport reads out only single steps, and an ending or a mistake may come without one.
      const news = report().mood === 'plain' ? '' : sentence();
      if (news !== '' && news !== announced) page.announce(news);
      announced = news;
    },
    draw(moment) {
      // During play, the run has moved on since the latest refresh.
      worldView.show(session.run);
      return view.draw(moment);
    },
    enter: () => programPanel.enter(),
  };
}
