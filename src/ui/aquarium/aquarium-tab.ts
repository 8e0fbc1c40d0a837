import type { CellNumbers } from '../../aquarium/cell-numbers.ts';
import { guardedSentence } from '../../aquarium/question.ts';
import { runCsv } from '../../aquarium/run-csv.ts';
import type { Point } from '../../grid/point.ts';
import { nameCell } from '../../maze/maze.ts';
import { AquariumScene, type Marker, type Overlay } from '../../stage/aquarium/aquarium-scene.ts';
import { brackets } from '../../stage/markers.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { TraceCheck } from '../check/trace-check.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import { button, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Moment, Opener, Shortcut, Tab } from '../frame/tab.ts';
import { kelpLegend } from '../mazes/kelp-legend.ts';
import { addMazeSettings } from '../mazes/maze-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import { legend } from '../widgets/legend.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { addRunSettings } from './run-settings.ts';
import { searchLegend } from './search-legend.ts';
import { SearchPanel } from './search-panel.ts';
import { TeachingControls } from './teaching-controls.ts';

export async function createAquariumTab(page: Page, shared: Shared): Promise<Tab> {
  const { session } = shared;
  const teaching = new TeachingControls(page, session);
  const describe = (cell: Point): string => teaching.describe(session.maze.cellAt(cell));
  return new AquariumTab(
    page,
    shared,
    teaching,
    await StageView.create(page, { name: 'Aquarium', follows: 'Nemo', describe }),
  );
}

/** The first tab: Nemo in his maze, with his search's structures beside it. */
class AquariumTab implements Tab, Overlay {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly centre: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Nemo’s mind';
  readonly hasPseudocode = true;
  readonly timeline: Timeline;
  readonly controls: TeachingControls;
  readonly shortcuts: readonly Shortcut[];
  readonly stages: readonly Stage[];
  readonly opener: Opener;
  readonly documents: readonly DocumentAdapter[];
  private readonly shared: Shared;
  private readonly view: StageView;
  private readonly searchPanel: SearchPanel;
  private readonly check: TraceCheck;
  private readonly pane = new SettingsPane();

  constructor(page: Page, shared: Shared, teaching: TeachingControls, view: StageView) {
    const { session, opener } = shared;
    const { stage } = view;
    this.shared = shared;
    this.view = view;
    this.searchPanel = new SearchPanel(page);
    this.check = new TraceCheck(page, shared, stage);
    this.timeline = session.timeline;
    this.controls = teaching;
    this.opener = this.check;
    this.documents = [shared.document];
    this.stages = [stage];
    this.actions = [opener.picker(), button('Edit', () => page.choose('editor')), this.check.action];
    this.settings = this.pane.element;
    this.panel = this.searchPanel.element;
    this.centre = h('div', { class: 'stack' }, view.element, teaching.predict.element, this.check.element);
    this.shortcuts = [
      {
        keys: ['t'],
        does: 'Smooth or teleporting',
        run: () => session.change({ teleport: !session.settings.teleport }),
      },
      { keys: ['l'], does: 'Step by lines or by ticks', run: () => teaching.toggleLineSteps() },
      ...view.shortcuts,
    ];

    addMazeSettings(this.pane, shared);
    addRunSettings(this.pane, page, session);
    teaching.addSettings(this.pane);

    const showRun = (): void => {
      stage.show(new AquariumScene(session.aquarium, session.timeline, this));
      view.element.querySelector('.legend')?.remove();
      view.element.append(legend([...searchLegend(session.aquarium), ...kelpLegend(session.maze)]));
    };
    showRun();
    session.runChanged.listen(showRun);
    session.searchReplaced.listen((reason) => queueMicrotask(() => page.messages.note(reason)));
    session.mazeChanged.listen(() => stage.camera.fit());
    stage.input.picked.listen((cell) => teaching.pick(session.maze.cellAt(cell)));
    stage.input.pointed.listen((cell) => this.searchPanel.mark(cell && session.maze.cellAt(cell)));
  }

  status(): string {
    const { tick, player, maze } = this.shared.session.aquarium;
    return `Tick ${tick} · ${player.state} · ${nameCell(maze, player.nemo)}`;
  }

  sentence(): string {
    const { aquarium, question } = this.shared.session;
    const { line } = this.timeline;
    const guarded = question && guardedSentence(aquarium);
    return (
      guarded ?? (line === undefined ? aquarium.playback.explainTick() : (aquarium.lineSteps[line]?.sentence ?? ''))
    );
  }

  refresh(): void {
    const { predict } = this.controls;
    const { aquarium } = this.shared.session;
    // A tick that is part-way may end in a question.
    const hidesWaiting = predict.question !== undefined || (predict.isOn && aquarium.isMidTick);
    this.searchPanel.show(aquarium, this.sentence(), this.timeline.line, hidesWaiting);
    predict.refresh();
    this.check.refresh();
    this.pane.refresh();
  }

  draw(moment: Moment): boolean {
    return this.view.draw(moment);
  }

  workName(): string {
    return this.shared.session.name;
  }

  csvLines(): Iterable<string> {
    return runCsv(this.shared.session.maze, this.shared.session.settings);
  }

  markers(): Marker[] {
    const cell = this.searchPanel.pointedCell;
    return [
      ...this.controls.markers(),
      ...this.check.markers(),
      ...(cell === undefined || cell < 0 ? [] : [{ cell, art: brackets('ink') }]),
    ];
  }

  ghostAt(tick: number): Point | undefined {
    return this.check.ghostAt(tick);
  }

  cellNumbers(): CellNumbers {
    return this.shared.session.shownNumbers;
  }

  hidesOrder(): boolean {
    return this.controls.predict.isOn;
  }
}
