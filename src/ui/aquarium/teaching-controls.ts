import type { Breakpoints } from '../../aquarium/breakpoints.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { type Cell, nameCell } from '../../maze/maze.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { PAUSE_SIGN } from '../../stage/markers.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Page } from '../frame/page.ts';
import type { Controls } from '../frame/tab.ts';
import { property, type SettingsPane } from '../widgets/settings-pane.ts';
import { QuizCard } from './quiz-card.ts';

/** What stands between the transport and the run when it is used for teaching: the quiz and breakpoints. */
export class TeachingControls implements Partial<Controls> {
  readonly predict: QuizCard;
  private readonly page: Page;
  private readonly session: AquariumSession;
  private readonly breakpoints: Breakpoints;

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
    this.predict = new QuizCard(page, session);
    this.breakpoints = session.breakpoints;
    session.timeline.pauseRules.push(
      () => this.isAtBreakpoint(),
      () => this.predict.question !== undefined,
    );
  }

  play(): void {
    this.unlessAsking(() => this.session.timeline.play());
  }

  step(): void {
    this.unlessAsking(() => this.session.timeline.step());
  }

  finish(): void {
    this.unlessAsking(() => this.session.timeline.finish());
  }

  toggleLineSteps(): void {
    const { timeline } = this.session;
    timeline.setStepsByLine(!timeline.stepsByLine);
  }

  pick(cell: Cell): void {
    const { aquarium, timeline } = this.session;
    if (this.predict.pick(cell) || !aquarium.maze.isOpen(cell)) return;
    const visit = aquarium.player.visitTickOf(cell);
    if (visit > 0 && !this.breakpoints.cells.has(cell)) timeline.seek(visit);
    else this.breakpoints.toggle(cell);
    this.page.refresh();
  }

  /** What a cell is to the search, and what picking it would do. */
  describe(cell: Cell): string {
    const { maze, player } = this.session.aquarium;
    const name = nameCell(maze, cell);
    if (!maze.isOpen(cell)) return `${name} coral`;
    const visit = player.visitTickOf(cell);
    const unvisited = player.discovered?.has(cell) ? 'waiting in brain' : 'not discovered';
    const standing = `${name} ${visit > 0 ? `visited at tick ${formatNumber(visit)}` : unvisited}`;
    if (this.predict.isOn) return standing;
    if (this.breakpoints.cells.has(cell)) return `${standing} · pick to remove its breakpoint`;
    return `${standing} · pick to ${visit > 0 ? 'go to that tick' : 'pause there'}`;
  }

  markers(): Marker[] {
    return [...Array.from(this.breakpoints.cells, (cell) => ({ cell, art: PAUSE_SIGN })), ...this.predict.markers()];
  }

  addSettings(pane: SettingsPane): void {
    const { breakpoints, predict, page } = this;
    const learn = pane.folder('Learn');
    learn.toggle('Predict', { get: () => predict.isOn, set: (isOn) => predict.turn(isOn) });
    learn.toggle('Line by line', { get: () => this.session.timeline.stepsByLine, set: () => this.toggleLineSteps() });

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
      set: (hideCode) => page.preferences.choose({ hideCode }),
    });
  }

  private isAtBreakpoint(): boolean {
    const reason = this.breakpoints.reasonToPause(this.session.aquarium);
    if (reason !== undefined) this.page.messages.note(`Paused. ${reason}`);
    return reason !== undefined;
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
