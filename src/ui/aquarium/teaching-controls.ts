import type { Breakpoints } from '../../aquarium/breakpoints.ts';
import { captionOf, costsOfCell, statusOfCell } from '../../aquarium/cell-caption.ts';
import { whyInvalidGuess } from '../../aquarium/question.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { Cell } from '../../maze/maze.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { PAUSE_SIGN } from '../../stage/markers.ts';
import type { Page } from '../frame/page.ts';
import type { Controls } from '../frame/tab.ts';
import { property, type SettingsPane } from '../widgets/settings-pane.ts';
import { QuizCard } from './quiz-card.ts';

/** A second pick of the same cell within this time is the rest of a double click. */
const DOUBLE_CLICK_MS = 500;

/** Applies the quiz and the breakpoints to the Play, Step and Finish buttons. */
export class TeachingControls implements Partial<Controls> {
  readonly predict: QuizCard;
  private readonly breakpoints: Breakpoints;
  private latestGuess: { readonly cell: Cell; readonly at: number } | undefined;
  /** A note that is removed as soon as the run moves on. */
  private temporaryNote: { readonly isTrue: () => boolean; readonly withdraw: () => void } | undefined;

  constructor(
    private readonly page: Page,
    private readonly session: AquariumSession,
  ) {
    this.predict = new QuizCard(page, session);
    this.breakpoints = session.breakpoints;
    session.timeline.pauseRules.push(
      () => this.isAtBreakpoint(),
      () => this.predict.question !== undefined,
    );
    session.timeline.changed.listen(() => {
      if (this.temporaryNote === undefined || this.temporaryNote.isTrue()) return;
      this.temporaryNote.withdraw();
      this.temporaryNote = undefined;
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
    const problem = question && whyInvalidGuess(aquarium, question, cell);
    if (this.predict.answer(cell)) this.latestGuess = { cell, at: performance.now() };
    else if (problem) this.pickBesideQuestion(cell, problem);
    else if (cell === this.predict.miss?.answer) this.predict.play();
    else if (this.takesBreakpoint(cell)) this.breakpoints.toggle(cell);
    else if (aquarium.maze.isOpen(cell)) timeline.seek(aquarium.replayer.visitTickOf(cell));
    this.page.refresh();
  }

  /** What a cell is to the search, and what picking it would do. */
  describe(cell: Cell): string {
    const { maze, replayer } = this.session.aquarium;
    return captionOf(maze, cell, [
      statusOfCell(replayer, cell),
      ...costsOfCell(replayer, cell),
      ...this.effectOfPick(cell),
    ]);
  }

  markers(): Marker[] {
    return [...Array.from(this.breakpoints.cells, (cell) => ({ cell, art: PAUSE_SIGN })), ...this.predict.markers()];
  }

  addSettings(pane: SettingsPane, setAssignment: () => void): void {
    const { breakpoints, predict, page } = this;
    const learn = pane.folder('Learn');
    learn.toggle('Predict', 'A quiz: Nemo stops whenever he has a choice, and you pick his next cell.', {
      get: () => predict.isOn,
      set: (isOn) => predict.turn(isOn),
    });
    const startOver = learn.button('Start the quiz over', 'Clears your answers and asks the questions again.', () =>
      predict.tryAgain(),
    );
    pane.showWhile(() => predict.isOn && this.session.quiz.score.answered > 0, startOver);
    learn.toggle('Line by line', 'Each step runs one line of the pseudocode, instead of a whole tick.', {
      get: () => this.session.timeline.stepsByLine,
      set: () => this.toggleLineSteps(),
    });

    const pause = pane.folder('Pause on', false);
    pause.toggle(
      'A change of state',
      'Pauses when Nemo’s state changes, such as from LOOKING to BACKTRACK.',
      property(breakpoints, 'onStateChange'),
    );
    pause.toggle('A bite', 'Pauses when a shark bites Nemo.', property(breakpoints, 'onBite'));
    pause.hint('Pick a cell that Nemo has not visited, and he pauses there.');
    pause.button('Clear the cells', 'Removes the pause from every cell that you picked.', () => {
      breakpoints.cells.clear();
      page.refresh();
    });

    const teach = pane.folder('Teach', false);
    teach.button(
      'Create an assignment',
      'Choose the language, starter and points, and save one file for your students.',
      setAssignment,
    );
    teach.button('Set up the lecture', 'Opens the small lecture maze, with teleporting and no sharks.', () =>
      this.setUpLecture(),
    );
    teach.button('Grade a class', 'Grades a zip of submissions from Canvas or Moodle.', () => page.choose('class'));
    teach.toggle('Hide pseudocode', 'Hides the pseudocode, which would give the homework away.', {
      get: () => page.preferences.values.hideCode,
      set: (hideCode) => page.preferences.choose({ hideCode }),
    });
  }

  private effectOfPick(cell: Cell): string[] {
    const { aquarium } = this.session;
    const { question, miss } = this.predict;
    if (cell === miss?.answer) return ['pick to continue'];
    if (question && !whyInvalidGuess(aquarium, question, cell)) return ['pick to answer'];
    if (this.breakpoints.cells.has(cell)) return ['pick to remove its breakpoint'];
    if (aquarium.replayer.visitTickOf(cell) === 0) return ['pick to pause there'];
    return question ? [] : ['pick to go to that tick'];
  }

  private isAtBreakpoint(): boolean {
    const reason = this.breakpoints.reasonToPause(this.session.aquarium);
    if (reason !== undefined) this.showTemporaryNote(`Paused. ${reason}`);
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
    const { maze, replayer } = this.session.aquarium;
    return this.breakpoints.cells.has(cell) || (maze.isOpen(cell) && replayer.visitTickOf(cell) === 0);
  }

  /** It can still set a breakpoint, but it does not leave the question for another tick. */
  private pickBesideQuestion(cell: Cell, problem: string): void {
    let instead = 'Pick a cell with a question mark.';
    if (this.takesBreakpoint(cell)) {
      this.breakpoints.toggle(cell);
      instead = this.breakpoints.cells.has(cell) ? 'It has a breakpoint now.' : 'Its breakpoint was removed.';
    }
    this.showTemporaryNote(`${problem}, so that cannot be the answer. ${instead}`);
  }

  private unlessAsking(go: () => void): void {
    const { quiz, aquarium, question, isPredicting } = this.session;
    if (isPredicting) quiz.resume(aquarium.tick === 0);
    if (question === undefined) go();
    else this.showTemporaryNote('Nemo is waiting: pick the cell that he will move to next.');
  }

  private showTemporaryNote(text: string): void {
    const { session } = this;
    const { aquarium, isPredicting } = session;
    const { tick } = aquarium;
    const isHere = (): boolean => session.aquarium === aquarium && aquarium.tick === tick && !aquarium.isMidTick;
    const isTrue = (): boolean => isHere() && session.isPredicting === isPredicting;
    this.temporaryNote = { isTrue, withdraw: this.page.messages.note(text) };
  }
}
