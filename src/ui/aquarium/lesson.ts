import { Breakpoints } from '../../aquarium/breakpoints.ts';
import type { Beat } from '../../aquarium/narration/beats.ts';
import { explainTick } from '../../aquarium/narration/sentence.ts';
import { nameCell } from '../../aquarium/narration/words.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { Cell } from '../../maze/maze.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { PAUSE_SIGN } from '../../stage/markers.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Page } from '../frame/page.ts';
import type { Controls } from '../frame/tab.ts';
import { property, type SettingsPane } from '../widgets/settings-pane.ts';
import { LineStepper } from './line-stepper.ts';
import { Predict } from './predict.ts';
import type { SavedLesson } from './saved-lesson.ts';

/** What stands between the transport and the run when it is used for teaching: the quiz, breakpoints and fine steps. */
export class Lesson implements Controls {
  readonly predict: Predict;
  private readonly page: Page;
  private readonly session: AquariumSession;
  private readonly breakpoints = new Breakpoints();
  private readonly lines: LineStepper;
  private stepsByLine = false;

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
    this.predict = new Predict(page, session);
    this.lines = new LineStepper(session);
    session.mazeChanged.listen(() => this.breakpoints.cells.clear());
    session.timeline.pausesHere = () => {
      const reason = this.breakpoints.reasonToPause(session.aquarium);
      if (reason !== undefined) page.messages.note(`Paused. ${reason}`);
      return reason !== undefined || this.predict.question !== undefined;
    };
  }

  get beat(): Beat | undefined {
    return this.lines.beat;
  }

  sentence(): string {
    return this.beat?.sentence ?? explainTick(this.session.aquarium.explorer);
  }

  play(): void {
    this.unlessAsking(() => this.session.timeline.play());
  }

  step(): void {
    this.unlessAsking(() => (this.stepsByLine ? this.lines : this.session.timeline).step());
  }

  stepBack(): void {
    (this.stepsByLine ? this.lines : this.session.timeline).stepBack();
  }

  finish(): void {
    this.unlessAsking(() => this.session.timeline.finish());
  }

  toggleLineSteps(): void {
    this.stepsByLine = !this.stepsByLine;
    this.lines.release();
  }

  pick(cell: Cell): void {
    const { aquarium, timeline } = this.session;
    if (this.predict.pick(cell) || !aquarium.maze.isOpen(cell)) return;
    const visit = aquarium.explorer.visitTickOf(cell);
    if (visit > 0 && !this.breakpoints.cells.has(cell)) timeline.seek(visit);
    else this.breakpoints.toggle(cell);
    this.page.refresh();
  }

  /** What a cell is to the search, and what picking it would do. */
  describe(cell: Cell): string {
    const { maze, explorer } = this.session.aquarium;
    const name = nameCell(maze, cell);
    if (!maze.isOpen(cell)) return `${name} coral`;
    const visit = explorer.visitTickOf(cell);
    const unvisited = explorer.discovered.has(cell) ? 'waiting in brain' : 'not discovered';
    const standing = `${name} ${visit > 0 ? `visited at tick ${formatNumber(visit)}` : unvisited}`;
    if (this.predict.isOn) return standing;
    if (this.breakpoints.cells.has(cell)) return `${standing} · pick to remove its breakpoint`;
    return `${standing} · pick to ${visit > 0 ? 'go to that tick' : 'pause there'}`;
  }

  markers(): Marker[] {
    return [...Array.from(this.breakpoints.cells, (cell) => ({ cell, art: PAUSE_SIGN })), ...this.predict.markers()];
  }

  save(): SavedLesson {
    const { onStateChange, onBite, cells } = this.breakpoints;
    const [predict, byLine, line] = [this.predict.isOn, this.stepsByLine, this.lines.index ?? null];
    return { predict, byLine, line, onStateChange, onBite, cells: [...cells] };
  }

  restore({ predict, byLine, line, onStateChange, onBite, cells }: SavedLesson): void {
    const { maze, timeline } = this.session;
    const { destination } = timeline;
    Object.assign(this.breakpoints, { onStateChange, onBite });
    for (const cell of cells) if (maze.isOpen(cell)) this.breakpoints.cells.add(cell);
    this.stepsByLine = byLine;
    // Turning the quiz on or off plays or pauses the run.
    this.predict.turn(predict);
    timeline.seek(destination);
    if (line !== null) this.lines.stopAt(line);
  }

  addSettings(pane: SettingsPane): void {
    const { breakpoints, predict, page } = this;
    const learn = pane.folder('Learn');
    learn.toggle('Predict', { get: () => predict.isOn, set: (isOn) => predict.turn(isOn) });
    learn.toggle('Line by line', { get: () => this.stepsByLine, set: () => this.toggleLineSteps() });

    const pause = pane.folder('Pause on', false);
    pause.toggle('A change of state', property(breakpoints, 'onStateChange'));
    pause.toggle('A bite', property(breakpoints, 'onBite'));
    pause.hint('Pick a cell that Nemo has not visited, and he pauses there.');
    pause.button('Clear the cells', () => {
      breakpoints.cells.clear();
      page.refresh();
    });

    const teach = pane.folder('Teach', false);
    teach.button('Set up the lecture', () => this.setUpLecture());
    teach.toggle('Hide pseudocode', {
      get: () => page.preferences.values.hideCode,
      set: (hideCode) => page.preferences.set({ hideCode }),
    });
  }

  private setUpLecture(): void {
    this.predict.turn(false);
    this.session.openExample('maze_lecture.txt', { algorithm: 'dfs', order: 'WENS', teleport: true, sharks: 0 });
  }

  private unlessAsking(go: () => void): void {
    if (this.predict.question === undefined) go();
    else this.page.messages.note('Nemo is waiting: pick the cell that he will move to next.');
  }
}
