import type { Cell } from '../maze/maze.ts';
import { isSameSearch } from '../searches/catalog.ts';
import { AnswerSheet, isSameChoice, type MoveChoice, type SheetRecord } from './answer-sheet.ts';
import type { Aquarium } from './aquarium.ts';
import { choiceAt, type Question, questionAt, whyInvalidGuess } from './question.ts';

export interface WrongGuess {
  readonly guess: Cell;
  readonly answer: Cell;
  readonly why: string;
}

export interface Score {
  readonly right: number;
  readonly answered: number;
  /** The questions that the run has gone past without an answer. */
  readonly skipped: number;
}

/** Predicting the runs of one maze: at each real choice Nemo waits, and the student says where he will move. */
export class Quiz {
  private aquarium: Aquarium;
  /** One for each search that has been on screen. */
  private readonly sheets: AnswerSheet[];
  private sheet: AnswerSheet;
  private latest: { readonly choice: MoveChoice; readonly miss: WrongGuess | undefined } | undefined;

  constructor(aquarium: Aquarium, records: readonly SheetRecord[] = []) {
    this.aquarium = aquarium;
    this.sheets = records.map((record) => new AnswerSheet(record));
    this.sheet = this.sheetFor(aquarium);
  }

  get records(): SheetRecord[] {
    return this.sheets.map(({ record }) => record).filter(({ entries }) => entries.length > 0);
  }

  /** The question that Nemo is waiting on. Only the first answer to each counts, so it is not asked again. */
  get question(): Question | undefined {
    const question = questionAt(this.aquarium);
    return question && !this.sheet.isAnswered(this.choice) ? question : undefined;
  }

  /** The wrong answer that was just given here. */
  get miss(): WrongGuess | undefined {
    return isSameChoice(this.latest?.choice, choiceAt(this.aquarium)) ? this.latest?.miss : undefined;
  }

  /** Whether the run is going on from a right answer. */
  get wasRight(): boolean {
    return this.latest !== undefined && !this.latest.miss && this.latest.choice.pops <= this.aquarium.replayer.pops;
  }

  get isFinished(): boolean {
    return this.sheet.isFinished;
  }

  get score(): Score {
    const { right, answered, skipped } = this.sheet;
    return { right, answered, skipped: skipped.filter((choice) => this.isBehind(choice)).length };
  }

  /** Switches to another run of the same maze. */
  follow(aquarium: Aquarium): void {
    const sheet = this.sheetFor(aquarium);
    if (sheet !== this.sheet) this.latest = undefined;
    this.aquarium = aquarium;
    this.sheet = sheet;
  }

  /** Returns false if there is no question, or the cell is not a valid guess. */
  answer(guess: Cell): boolean {
    const { aquarium, question, choice } = this;
    if (question === undefined || whyInvalidGuess(aquarium, question, guess)) return false;
    const { answer } = question;
    const explain = (): string =>
      aquarium.playback.guide.explainWrongGuess(aquarium.replayer, guess, answer, aquarium.settings);
    this.latest = { choice, miss: guess === answer ? undefined : { guess, answer, why: explain() } };
    this.sheet.enter(choice, guess === answer ? 'right' : 'wrong');
    this.sheet.isFinished = false;
    return true;
  }

  /** The run is about to leave this tick without waiting. */
  skip(): void {
    if (!this.sheet.hasRoomForSkips || this.question === undefined) return;
    this.sheet.enter(this.choice, 'skipped');
    this.latest = undefined;
  }

  /** The run is at its end. */
  finish(): void {
    const { answered, skipped } = this.score;
    if (answered > 0 && skipped === 0) this.sheet.isFinished = true;
  }

  /** The student runs on from here, or from the start. Skipped questions that lie ahead are open again. */
  resume(isFromStart: boolean): void {
    for (const choice of this.sheet.skipped) if (isFromStart || !this.isBehind(choice)) this.sheet.forgetSkip(choice);
  }

  startOver(): void {
    this.sheet.clear();
    this.latest = undefined;
  }

  /** Only for a tick that has a question. */
  private get choice(): MoveChoice {
    return choiceAt(this.aquarium) as MoveChoice;
  }

  private isBehind(choice: MoveChoice): boolean {
    const { pops } = this.aquarium.replayer;
    if (choice.pops !== pops) return choice.pops < pops;
    // Between two pops Nemo only swims back, so he has passed that choice once he starts to.
    return this.aquarium.phase !== 'LOOKING' && !isSameChoice(choice, choiceAt(this.aquarium));
  }

  private sheetFor({ settings }: Aquarium): AnswerSheet {
    const known = this.sheets.find(({ search }) => isSameSearch(search, settings));
    const sheet = known ?? new AnswerSheet({ ...settings, isFinished: false, entries: [] });
    if (known === undefined) this.sheets.push(sheet);
    return sheet;
  }
}
