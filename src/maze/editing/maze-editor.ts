import type { Point } from '../../grid/point.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { Signal } from '../../timeline/signal.ts';
import type { Question } from '../ambiguous.ts';
import { hasGuessedEnds, placeEnds } from '../formats/ends.ts';
import { EXIT, isSameMaze, Maze, type MazeDraft, NO_CELL } from '../maze.ts';
import { writeMaze } from '../write-maze.ts';
import { History, type Version } from './history.ts';
import { resize, swapWallAndFloor, withoutEnds } from './reshape.ts';
import { Stroke, type Tool } from './stroke.ts';
import { readTyped } from './typed-text.ts';

/** A maze under construction, with one history for its picture and its text. */
export class MazeEditor {
  readonly changed = new Signal();
  private readonly history: History;
  private stroke: Stroke | undefined;

  constructor(first: Version) {
    this.history = new History(first);
  }

  get version(): Version {
    return this.history.current;
  }

  /** With the stroke that is under way. It is another object whenever it has changed. */
  get draft(): MazeDraft {
    return this.stroke?.draft ?? this.version.draft;
  }

  get text(): string {
    return this.version.typed && !this.stroke ? this.version.typed.text : writeMaze(this.draft);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** What the user still has to decide, in the order of asking. */
  get questions(): Question[] {
    const { draft, legendQuestion } = this.version;
    const questions: Question[] = legendQuestion === undefined ? [] : [{ about: 'legend', message: legendQuestion }];
    if (draft.start === NO_CELL) questions.push({ about: 'start', message: 'Where does Nemo start?' });
    if (!draft.tiles.includes(EXIT)) questions.push({ about: 'exit', message: 'Where is the exit?' });
    return questions;
  }

  /** Undo can always go back to an edited maze. With `keepsUntouched`, it can go back to an unedited one too. */
  open(version: Version, keepsUntouched = true): void {
    if (this.version.isEdited || keepsUntouched) this.history.push(version);
    else this.history.replace(version);
    this.settle();
  }

  beginStroke(tool: Tool, point: Point): void {
    this.stroke = new Stroke(this.version.draft, tool, point);
    this.changed.emit();
  }

  moveStroke(point: Point): void {
    const before = this.draft;
    this.stroke?.moveTo(point);
    if (this.draft !== before) this.changed.emit();
  }

  endStroke(): void {
    if (this.stroke) this.redraw(this.stroke.finish());
  }

  cancelStroke(): void {
    this.settle();
  }

  /** @throws InputError, having changed nothing, if the size is not allowed. */
  resize(width: number, height: number): void {
    this.redraw(resize(this.version.draft, width, height));
  }

  /** Ends that were only guessed are guessed again, and the notes say how. */
  swapWallAndFloor(): readonly Problem[] {
    const { draft: before, hasGuessedEnds: wereGuessed } = this.version;
    const swapped = swapWallAndFloor(wereGuessed ? withoutEnds(before) : before);
    const { draft, notes } = placeEnds({ draft: swapped, format: '', notes: [], unmarkedEnds: 'openings' }, {});
    this.commit({ draft, hasGuessedEnds: hasGuessedEnds(notes) });
    return notes;
  }

  /** The answer that wall and floor are right as they are. */
  keepLegend(): void {
    this.commit({ ...this.version, legendQuestion: undefined });
  }

  /** With `continues`, one Undo takes back this and the typing before it. */
  type(text: string, continues = false): void {
    const { draft = this.version.draft, typed, legendQuestion } = readTyped(text);
    const isSameStep = continues && this.version.typed !== undefined && !this.canRedo;
    this.commit({ draft, typed, legendQuestion }, isSameStep);
  }

  undo(): void {
    this.history.undo();
    this.settle();
  }

  redo(): void {
    this.history.redo();
    this.settle();
  }

  /** @throws InputError if the text has errors or a question is open. */
  finish(): Maze {
    const { draft, typed } = this.version;
    const problems = typed?.errors.length ? typed.errors : this.questions;
    if (problems.length > 0) throw new InputError(problems);
    return new Maze(draft);
  }

  private redraw(draft: MazeDraft): void {
    if (isSameMaze(draft, this.version.draft)) this.settle();
    else this.commit({ draft, legendQuestion: this.version.legendQuestion });
  }

  private commit(content: Omit<Version, 'origin' | 'name' | 'isEdited'>, isSameStep = false): void {
    const { origin, name } = this.version;
    const version = { ...content, origin, name, isEdited: true };
    if (isSameStep) this.history.replace(version);
    else this.history.push(version);
    this.settle();
  }

  private settle(): void {
    this.stroke = undefined;
    this.changed.emit();
  }
}
