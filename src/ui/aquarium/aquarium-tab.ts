import { nameCell } from '../../aquarium/narration/words.ts';
import type { Point } from '../../grid/point.ts';
import { AquariumScene, type Marker, type Overlay } from '../../stage/aquarium/aquarium-scene.ts';
import { brackets } from '../../stage/markers.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { TraceCheck } from '../check/trace-check.ts';
import { button, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Moment, Shortcut, Tab } from '../frame/tab.ts';
import { addMazeSettings } from '../mazes/maze-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import { recordOf } from '../saved/fields.ts';
import { legend } from '../widgets/legend.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { Lesson } from './lesson.ts';
import { Mind, nameOfWay } from './mind.ts';
import { addRunSettings } from './run-settings.ts';
import { readLesson } from './saved-lesson.ts';
import { restoreRun, saveRun } from './saved-run.ts';

/** The rope has the name that the panel gives it, which depends on the search. */
const legendEntries = (rope: string): [string, string][] => [
  ['target', 'target'],
  ['waiting', 'discovered, waiting'],
  ['visited', 'discovered, visited'],
  ['rope', rope],
  ['ghost', 'your Nemo'],
];

export async function createAquariumTab(page: Page, shared: Shared): Promise<Tab> {
  const { session } = shared;
  const lesson = new Lesson(page, session);
  const describe = (cell: Point): string => lesson.describe(session.maze.cellAt(cell));
  return new AquariumTab(
    page,
    shared,
    lesson,
    await StageView.create(page, { name: 'Aquarium', follows: 'Nemo', describe }),
  );
}

/** The front door: Nemo in his maze, with his mind beside it. */
class AquariumTab implements Tab, Overlay {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly centre: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Nemo’s mind';
  readonly timeline: Timeline;
  readonly controls: Lesson;
  readonly shortcuts: readonly Shortcut[];
  readonly stages: readonly Stage[];
  private readonly shared: Shared;
  private readonly view: StageView;
  private readonly mind: Mind;
  private readonly check: TraceCheck;
  private readonly pane = new SettingsPane();

  constructor(page: Page, shared: Shared, lesson: Lesson, view: StageView) {
    const { session, opener } = shared;
    const { stage } = view;
    this.shared = shared;
    this.view = view;
    this.mind = new Mind(page);
    this.check = new TraceCheck(page, session, stage);
    this.timeline = session.timeline;
    this.controls = lesson;
    this.stages = [stage];
    this.actions = [opener.picker(), button('Edit', () => page.show('editor')), this.check.action];
    this.settings = this.pane.element;
    this.panel = this.mind.element;
    this.centre = h('div', { class: 'stack' }, view.element, lesson.predict.element, this.check.element);
    this.shortcuts = [
      {
        keys: ['t'],
        does: 'Smooth or teleporting',
        run: () => session.change({ teleport: !session.settings.teleport }),
      },
      { keys: ['l'], does: 'Step by lines or by ticks', run: () => lesson.toggleLineSteps() },
      ...view.shortcuts,
    ];

    addMazeSettings(this.pane, shared);
    addRunSettings(this.pane, page, session);
    lesson.addSettings(this.pane);

    const showRun = (): void => {
      stage.show(new AquariumScene(session.aquarium, session.timeline, this));
      view.element.querySelector('.legend')?.remove();
      view.element.append(legend(legendEntries(nameOfWay(session.aquarium.explorer))));
    };
    showRun();
    session.runChanged.listen(showRun);
    session.mazeChanged.listen(() => stage.camera.fit());
    stage.input.picked.listen((cell) => lesson.pick(session.maze.cellAt(cell)));
    stage.input.pointed.listen((cell) => this.mind.mark(cell && session.maze.cellAt(cell)));
  }

  status(): string {
    const { tick, explorer, maze } = this.shared.session.aquarium;
    return `Tick ${tick} · ${explorer.state} · ${nameCell(maze, explorer.nemo)}`;
  }

  sentence(): string {
    return this.controls.sentence();
  }

  refresh(): void {
    const { predict, beat } = this.controls;
    this.mind.show(this.shared.session.aquarium, this.sentence(), beat, predict.question !== undefined);
    predict.refresh();
    this.check.refresh();
    this.pane.refresh();
  }

  draw(moment: Moment): boolean {
    return this.view.draw(moment);
  }

  openFiles([file]: readonly File[]): void {
    if (file) this.check.intercept(file, () => this.shared.opener.openFile(file));
  }

  paste(text: string): void {
    this.check.intercept(text, () => this.shared.opener.paste(text));
  }

  save(): unknown {
    return { run: saveRun(this.shared.session), lesson: this.controls.save() };
  }

  restore(saved: unknown): void {
    const fields = recordOf(saved, 'aquarium');
    const lesson = readLesson(fields.lesson);
    restoreRun(this.shared.session, fields.run);
    this.controls.restore(lesson);
  }

  markers(): Marker[] {
    const cell = this.mind.pointedCell;
    return [
      ...this.controls.markers(),
      ...this.check.markers(),
      ...(cell === undefined || cell < 0 ? [] : [{ cell, art: brackets('ink') }]),
    ];
  }

  ghostAt(tick: number): Point | undefined {
    return this.check.ghostAt(tick);
  }

  hidesOrder(): boolean {
    return this.controls.predict.isOn;
  }
}
