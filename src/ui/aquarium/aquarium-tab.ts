import { sentenceWithoutAnswer } from '../../aquarium/question.ts';
import { runCsv } from '../../aquarium/run-csv.ts';
import type { Point } from '../../grid/point.ts';
import { nameCell } from '../../maze/maze.ts';
import { AquariumScene, type Overlay } from '../../stage/aquarium/aquarium-scene.ts';
import { brackets } from '../../stage/markers.ts';
import { TraceCheck } from '../check/trace-check.ts';
import { button, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Tab } from '../frame/tab.ts';
import { kelpLegend } from '../mazes/kelp-legend.ts';
import { addMazeSettings } from '../mazes/maze-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { addRunSettings } from './run-settings.ts';
import { searchLegend } from './search-legend.ts';
import { SearchPanel } from './search-panel.ts';
import { TeachingControls } from './teaching-controls.ts';

/** The first tab: Nemo in his maze, with his search's structures beside it. */
export async function createAquariumTab(page: Page, shared: Shared): Promise<Tab> {
  const { session, opener } = shared;
  const { timeline } = session;
  const teaching = new TeachingControls(page, session);
  const { predict } = teaching;
  const describe = (cell: Point): string => teaching.describe(session.maze.cellAt(cell));
  const view = await StageView.create(page, { name: 'Aquarium', follows: 'Nemo', describe });
  const { stage } = view;
  const searchPanel = new SearchPanel(page, shared.mine.createEditor());
  const check = new TraceCheck(page, shared, stage);
  const pane = new SettingsPane();
  addMazeSettings(pane, page, shared);
  addRunSettings(pane, page, session);
  teaching.addSettings(pane, shared.setAssignment);

  const overlay: Overlay = {
    markers() {
      const cell = searchPanel.pointedCell;
      const pointed = cell === undefined || cell < 0 ? [] : [{ cell, art: brackets('ink') }];
      return [...teaching.markers(), ...check.markers(), ...pointed];
    },
    ghostAt: (tick) => check.ghostAt(tick),
    cellNumbers: () => session.shownNumbers,
    hidesOrder: () => predict.isOn,
  };

  function showRun(): void {
    stage.show(new AquariumScene(session.aquarium, timeline, overlay));
    view.showLegend([...searchLegend(session.aquarium), ...kelpLegend(session.maze)]);
  }

  function sentence(): string {
    const { aquarium, question } = session;
    const { line } = timeline;
    const withoutAnswer = question && sentenceWithoutAnswer(aquarium);
    if (withoutAnswer !== undefined) return withoutAnswer;
    return line === undefined ? aquarium.playback.explainTick() : (aquarium.lineSteps[line]?.sentence ?? '');
  }

  showRun();
  session.runChanged.listen(showRun);
  session.searchReplaced.listen((reason) => queueMicrotask(() => page.messages.note(reason)));
  shared.mine.restarted.listen(() => {
    if (session.settings.algorithm !== 'mine') return;
    timeline.seek(0);
    if (!page.isStill && page.active?.tab.timeline === timeline) timeline.play();
  });
  session.mazeChanged.listen(() => stage.camera.fit());
  stage.input.picked.listen((cell) => teaching.pick(session.maze.cellAt(cell)));
  stage.input.pointed.listen((cell) => searchPanel.mark(cell && session.maze.cellAt(cell)));
  const toggleTeleport = (): void => session.change({ teleport: !session.settings.teleport });

  return {
    actions: [opener.picker(), button('Edit', () => page.choose('editor')), check.action],
    settings: pane.element,
    center: h('div', { class: 'stack' }, view.element, predict.element, check.element),
    panel: searchPanel.element,
    panelName: 'Nemo’s mind',
    hasPseudocode: true,
    timeline,
    controls: teaching,
    shortcuts: [
      { keys: ['t'], does: 'Switch between swimming back and teleporting', run: toggleTeleport },
      { keys: ['l'], does: 'Step by lines or by ticks', run: () => teaching.toggleLineSteps() },
      ...view.shortcuts,
    ],
    stages: [stage],
    opener: check,
    documents: [shared.document, shared.searchDocument],
    sentence,
    status() {
      const { tick, replayer, maze } = session.aquarium;
      return `Tick ${tick} · ${replayer.state} · ${nameCell(maze, replayer.nemo)}`;
    },
    refresh() {
      const { aquarium } = session;
      // A tick that is shown line by line may end in a question.
      const hidesWaiting = predict.question !== undefined || (predict.isOn && aquarium.isMidTick);
      searchPanel.show(aquarium, sentence(), timeline.line, hidesWaiting);
      for (const part of [predict, check, pane]) part.refresh();
    },
    draw: (moment) => view.draw(moment),
    workName: () => session.name,
    csvLines: () => runCsv(session.maze, session.aquarium.settings),
  };
}
