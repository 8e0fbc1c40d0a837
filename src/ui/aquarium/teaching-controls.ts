import type { Breakpoints } from '../../aquarium/breakpoints.ts';
import { whyNoGuess } from '../../aquarium/question.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { type Cell, nameCell } from '../../maze/maze.ts';
import { formatCost } from '../../maze/moves.ts';
import { NEMO } from '../../replay/events.ts';
import type { Player } from '../../replay/player.ts';
import { hasCosts } from '../../replay/readings.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { PAUSE_SIGN } from '../../stage/markers.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Page } from '../frame/page.ts';
import type { Controls } from '../frame/tab.ts';
import { property, type SettingsPane } from '../widgets/settings-pane.ts';
import { QuizCard } from './quiz-card.ts';

/** A second pick of the same cell within this time is the rest of a double click. */
const DOUBLE_CLICK_MS = 500;

/** What stands between the transport and the run when it is used for teaching: the quiz and breakpoints. */
export class TeachingControls implements Partial<Controls> {
  readonly predict: QuizCard;
  private readonly page: Page;
  private readonly session: AquariumSession;
  private readonly breakpoints: Breakpoints;
  private latestGuess: { readonly cell: Cell; readonly at: number } | undefined;
  /** A note that is true only of one place in one run. */
  private passingNote: { readonly isTrue: () => boolean; readonly withdraw: () => void } | undefined;

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
    this.predict = new QuizCard(page, session);
    this.breakpoints = session.breakpoints;
    session.timeline.pauseRules.push(
      () => this.isAtBreakpoint(),
      () => this.predict.question !== undefined,
    );
    session.timeline.changed.listen(() => {
      if (this.passingNote === undefined || this.passingNote.isTrue()) return;
      this.passingNote.withdraw();
      this.passingNote = undefined;
    });
  }

  play(): void {
    this.unlessAsking(() => this.predict.play());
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
    const { aquarium, timeline, question } = this.session;
    if (this.isDoubleClick(cell)) return;
    const slip = question && whyNoGuess(aquarium, question, cell);
    if (this.predict.answer(cell)) this.latestGuess = { cell, at: performance.now() };
    else if (slip) this.pickBesideQuestion(cell, slip);
    else if (cell === this.predict.miss?.answer) this.predict.play();
    else if (this.takesBreakpoint(cell)) this.breakpoints.toggle(cell);
    else if (aquarium.maze.isOpen(cell)) timeline.seek(aquarium.player.visitTickOf(cell));
    this.page.refresh();
  }

  /** What a cell is to the search, and what picking it would do. */
  describe(cell: Cell): string {
    const { maze, player } = this.session.aquarium;
    const name = nameCell(maze, cell);
    if (!maze.isOpen(cell)) return `${name} coral`;
    const visit = player.visitTickOf(cell);
    const unvisited = player.isDiscovered(cell) ? 'waiting in brain' : 'not discovered';
    const standing = `${name} ${visit > 0 ? `visited at tick ${formatNumber(visit)}` : unvisited}${costOf(player, cell)}`;
    const { question, miss } = this.predict;
    if (cell === miss?.answer) return `${standing} · pick to go on`;
    if (question && !whyNoGuess(this.session.aquarium, question, cell)) return `${standing} · pick to answer`;
    if (this.breakpoints.cells.has(cell)) return `${standing} · pick to remove its breakpoint`;
    if (visit === 0) return `${standing} · pick to pause there`;
    return question ? standing : `${standing} · pick to go to that tick`;
  }

  markers(): Marker[] {
    return [...Array.from(this.breakpoints.cells, (cell) => ({ cell, art: PAUSE_SIGN })), ...this.predict.markers()];
  }

  addSettings(pane: SettingsPane): void {
    const { breakpoints, predict, page } = this;
    const learn = pane.folder('Learn');
    learn.toggle('Predict', { get: () => predict.isOn, set: (isOn) => predict.turn(isOn) });
    const startOver = learn.button('Start the quiz over', () => predict.tryAgain());
    pane.showWhile(() => predict.isOn && this.session.quiz.score.answered > 0, startOver);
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
    if (reason !== undefined) this.noteForNow(`Paused. ${reason}`);
    return reason !== undefined;
  }

  private setUpLecture(): void {
    this.predict.turn(false);
    this.session.openExample('maze_lecture.txt', { algorithm: 'dfs', order: 'WENS', teleport: true, sharks: 0 });
  }

  private isDoubleClick(cell: Cell): boolean {
    const { latestGuess, session } = this;
    const hasGoneOn = !session.quiz.wasRight && session.quiz.miss === undefined;
    return !hasGoneOn && latestGuess?.cell === cell && performance.now() - latestGuess.at < DOUBLE_CLICK_MS;
  }

  private takesBreakpoint(cell: Cell): boolean {
    const { maze, player } = this.session.aquarium;
    return this.breakpoints.cells.has(cell) || (maze.isOpen(cell) && player.visitTickOf(cell) === 0);
  }

  /** It can still set a breakpoint, but it does not leave the question for another tick. */
  private pickBesideQuestion(cell: Cell, slip: string): void {
    let instead = 'Pick a cell marked ?.';
    if (this.takesBreakpoint(cell)) {
      this.breakpoints.toggle(cell);
      instead = this.breakpoints.cells.has(cell) ? 'It has a breakpoint now.' : 'Its breakpoint is gone.';
    }
    this.noteForNow(`${slip}, so that is no answer. ${instead}`);
  }

  private unlessAsking(go: () => void): void {
    const { quiz, aquarium, question, isPredicting } = this.session;
    if (isPredicting) quiz.resume(aquarium.tick === 0);
    if (question === undefined) go();
    else this.noteForNow('Nemo is waiting: pick the cell that he will move to next.');
  }

  private noteForNow(text: string): void {
    const { session } = this;
    const { aquarium, isPredicting } = session;
    const { tick } = aquarium;
    const isHere = (): boolean => session.aquarium === aquarium && aquarium.tick === tick && !aquarium.isMidTick;
    const isTrue = (): boolean => isHere() && session.isPredicting === isPredicting;
    this.passingNote = { isTrue, withdraw: this.page.messages.note(text) };
  }
}

/** As in ` · 12 from the start`, for each fish that knows. */
function costOf(player: Player, cell: Cell): string {
  const costs = player.sets.map((set, fish) => {
    const cost = hasCosts(player) ? set.costOf(cell) : undefined;
    return cost === undefined ? '' : ` · costs ${formatCost(cost)} ${fish === NEMO ? 'from the start' : 'to the exit'}`;
  });
  return costs.join('');
}
