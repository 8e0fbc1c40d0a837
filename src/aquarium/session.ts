import { EXAMPLES, exampleNamed } from '../maze/examples.ts';
import { readMaze } from '../maze/formats/read-maze.ts';
import { type Cell, isSameMaze, type Maze } from '../maze/maze.ts';
import { isSameSearch, PAGE_ALGORITHMS, SEARCHES } from '../searches/catalog.ts';
import type { SearchRecording } from '../searches/mine/recording.ts';
import { SearchRun } from '../searches/search-run.ts';
import { givenOrigin, type Origin } from '../timeline/origin.ts';
import { Signal } from '../timeline/signal.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { SheetRecord } from './answer-sheet.ts';
import { Aquarium } from './aquarium.ts';
import { Breakpoints } from './breakpoints.ts';
import { type CellNumbers, numbersFor } from './cell-numbers.ts';
import type { Question } from './question.ts';
import { Quiz } from './quiz.ts';
import { adaptToMaze, DEFAULT_SETTINGS, explainFallback, type RunSettings, settingsFor } from './settings.ts';
import { maxSharks } from './sharks.ts';

const FIRST_EXAMPLE = 'reef.txt';

export function isExample(name: string, maze: Maze): boolean {
  return EXAMPLES.some((each) => each.name === name && isSameMaze(maze, readMaze(each.text).maze));
}

/** What the user has done on a maze, which is cleared when another is opened. */
export interface Progress {
  readonly answers: readonly SheetRecord[];
  readonly breakpoints: readonly Cell[];
}

/** The maze on screen, the settings, the run that they make, and what stops that run. */
export class AquariumSession {
  readonly mazeChanged = new Signal();
  /** Fires for a new maze and for new settings alike. */
  readonly runChanged = new Signal();
  readonly recordingChanged = new Signal();
  readonly exampleChosen = new Signal<string>();
  /** Fires, with the reason, when a new maze cannot have the search that was on screen. */
  readonly searchReplaced = new Signal<string>();
  readonly timeline: Timeline;
  readonly breakpoints = new Breakpoints();
  aquarium: Aquarium;
  settings = DEFAULT_SETTINGS;
  /** What My search did on this maze, once it has run. */
  recording: SearchRecording | undefined;
  /** Where to go when it has. */
  awaited: { readonly tick: number; readonly line?: number } | undefined;
  /** It keeps its answers for as long as the maze stays, also while Predict is off. */
  quiz: Quiz;
  /** By name, each example on which a quiz was begun. Choosing it again continues that document. */
  readonly exampleQuizzes = new Map<string, Progress & { readonly origin: Origin }>();
  isPredicting = false;
  /** What was last picked. Not every search has it. */
  cellNumbers: CellNumbers = 'order';
  origin = givenOrigin();
  /** The name of the maze's file. */
  name = FIRST_EXAMPLE;
  isExample = true;
  /** A small maze takes fewer sharks than this, and the next large one gets them back. */
  private sharksWanted = DEFAULT_SETTINGS.sharks;
  /** The user's choice of diagonals, remembered while the search on screen has no such option. */
  private diagonalWanted = false;
  /** Where to stop after switching between swimming and teleporting. A second switch before that keeps it. */
  private isAtSamePop: (() => boolean) | undefined;

  constructor() {
    const { maze } = readMaze(exampleNamed(FIRST_EXAMPLE).text);
    this.aquarium = new Aquarium(maze, DEFAULT_SETTINGS);
    this.timeline = new Timeline(this.aquarium, new SearchRun(maze, DEFAULT_SETTINGS));
    this.quiz = new Quiz(this.aquarium);
    this.timeline.changed.listen(() => this.syncQuiz());
  }

  get maze(): Maze {
    return this.aquarium.maze;
  }

  get shownNumbers(): CellNumbers {
    const offered = numbersFor(this.aquarium.playback.guide);
    return offered.includes(this.cellNumbers) ? this.cellNumbers : (offered.at(-1) ?? 'order');
  }

  /** The question that Nemo is waiting on. */
  get question(): Question | undefined {
    return this.isPredicting ? this.quiz.question : undefined;
  }

  /**
   * Shows this maze, waiting at tick 0.
   * @throws InputError, having changed nothing, if a setting is not allowed.
   */
  open(
    maze: Maze,
    name: string,
    changes: Partial<RunSettings> = {},
    origin: Origin = givenOrigin(),
    progress?: Progress,
  ): void {
    const sharksWanted = changes.sharks ?? this.sharksWanted;
    const wanted = this.wantedWith({ ...changes, sharks: Math.min(sharksWanted, maxSharks(maze)) });
    const settings = settingsFor(maze, adaptToMaze(maze, wanted), PAGE_ALGORITHMS);
    this.sharksWanted = sharksWanted;
    this.rememberDiagonal(settings);
    this.rememberQuiz();
    this.origin = origin;
    this.breakpoints.cells.clear();
    for (const cell of progress?.breakpoints ?? []) if (maze.isOpen(cell)) this.breakpoints.cells.add(cell);
    this.timeline.pause();
    if (maze !== this.maze) this.recording = undefined;
    const aquarium = this.aquariumFor(maze, settings);
    this.quiz = new Quiz(aquarium, progress?.answers);
    this.load(aquarium);
    this.rename(name);
    this.mazeChanged.emit();
    if (settings.algorithm !== wanted.algorithm) this.searchReplaced.emit(explainFallback(wanted.algorithm));
  }

  rename(name: string): void {
    this.name = name;
    this.isExample = isExample(name, this.maze);
  }

  setPredicting(isOn: boolean): void {
    this.isPredicting = isOn;
    this.timeline.onSkip = isOn ? () => this.quiz.skip() : undefined;
  }

  /** The new attempt is another document, so that My work keeps the old score. */
  startQuizOver(): void {
    if (this.quiz.score.answered > 0) this.origin = givenOrigin();
    if (this.isExample) this.exampleQuizzes.delete(this.name);
    this.quiz.startOver();
    this.timeline.seek(0);
  }

  openExample(name: string, changes: Partial<RunSettings> = {}): void {
    this.rememberQuiz();
    const begun = this.exampleQuizzes.get(name);
    this.open(readMaze(exampleNamed(name).text).maze, name, changes, begun?.origin, begun);
    this.exampleChosen.emit(name);
  }

  /**
   * Builds a new run. Another mode goes on from the same pop, other sharks from the same tick, and another search
   * starts over.
   * @throws InputError, having changed nothing, if a setting is not allowed.
   */
  change(changes: Partial<RunSettings>): void {
    const before = this.settings;
    const wanted = this.wantedWith(changes);
    const diagonal = changes.diagonal ?? adaptToMaze(this.maze, wanted).diagonal;
    const settings = settingsFor(this.maze, { ...wanted, diagonal }, PAGE_ALGORITHMS);
    const { isOver, replayer } = this.aquarium;
    const { pops } = replayer;
    const isCatchingUp = this.timeline.isTravelingTo(this.isAtSamePop);
    const tick = this.timeline.destination;
    this.sharksWanted = changes.sharks ?? this.sharksWanted;
    this.rememberDiagonal(settings);
    this.load(this.aquariumFor(this.maze, settings));

    if (!isSameSearch(settings, before)) return;
    if (!isCatchingUp) {
      const isOtherMode = settings.teleport !== before.teleport;
      this.isAtSamePop = isOtherMode ? () => !isOver && this.aquarium.replayer.pops >= pops : undefined;
    }
    this.timeline.travel(this.isAtSamePop ?? tick);
  }

  /** Goes to a tick, or waits with that until My search has run. */
  travel(tick: number, line?: number): void {
    if (this.settings.algorithm === 'mine' && this.recording === undefined) this.awaited = { tick, line };
    else this.timeline.travel(tick, line);
  }

  /** If My search is on screen, it starts over. */
  setRecording(recording: SearchRecording | undefined): void {
    const { awaited } = this;
    this.recording = recording;
    if (this.settings.algorithm === 'mine') this.load(this.aquariumFor(this.maze, this.settings));
    this.recordingChanged.emit();
    if (awaited) this.travel(awaited.tick, awaited.line);
  }

  private rememberQuiz(): void {
    const { exampleQuizzes, origin, quiz } = this;
    // If the document has been renamed, its old answers must not come back and replace the newer ones.
    for (const [name, begun] of exampleQuizzes) if (begun.origin === origin) exampleQuizzes.delete(name);
    if (this.isExample && quiz.records.length > 0)
      exampleQuizzes.set(this.name, { origin, answers: quiz.records, breakpoints: [...this.breakpoints.cells] });
  }

  /** Changes that name a whole search, as a stored run does, have diagonals only if they say so. */
  private wantedWith(changes: Partial<RunSettings>): RunSettings {
    const isWhole = changes.algorithm !== undefined && changes.order !== undefined;
    return { ...this.settings, diagonal: !isWhole && this.diagonalWanted, ...changes };
  }

  private rememberDiagonal({ algorithm, diagonal = false }: RunSettings): void {
    if (SEARCHES[algorithm].diagonals === 'optional') this.diagonalWanted = diagonal;
  }

  private aquariumFor(maze: Maze, settings: RunSettings): Aquarium {
    this.settings = settings;
    return new Aquarium(maze, settings.algorithm === 'mine' ? { ...settings, recording: this.recording } : settings);
  }

  private load(aquarium: Aquarium): void {
    this.awaited = undefined;
    this.aquarium = aquarium;
    this.quiz.follow(aquarium);
    this.timeline.load(aquarium, new SearchRun(aquarium.maze, aquarium.settings));
    this.runChanged.emit();
  }

  private syncQuiz(): void {
    const { timeline } = this;
    if (!this.isPredicting || timeline.isSeeking) return;
    if (this.aquarium.isOver) this.quiz.finish();
    // Switching modes during play can land on a question without the pause rules being checked.
    else if (timeline.isPlaying && this.question !== undefined) timeline.pause();
  }
}
