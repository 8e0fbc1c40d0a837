import type { Cell } from '../maze/maze.ts';
import type { SearchSettings } from '../searches/catalog.ts';

/** Dragging the slider can skip millions of questions, so only this many are counted. */
export const MAX_SKIPPED = 1000;

export const QUESTION_OUTCOMES = ['right', 'wrong', 'skipped'] as const;
export type Outcome = (typeof QUESTION_OUTCOMES)[number];

/** A move of one search. Unlike a tick, it is the same whether Nemo swims back or teleports. */
export interface MoveChoice {
  /** How many cells he has visited before it. */
  readonly pops: number;
  readonly from: Cell;
  readonly to: Cell;
}

export interface SheetEntry extends MoveChoice {
  readonly outcome: Outcome;
}

/** A sheet as plain data. */
export interface SheetRecord extends Omit<SearchSettings, 'teleport'> {
  readonly isFinished: boolean;
  readonly entries: readonly SheetEntry[];
}

export function isSameChoice(a: MoveChoice | undefined, b: MoveChoice | undefined): boolean {
  return a !== undefined && b !== undefined && keyOfChoice(a) === keyOfChoice(b);
}

/** How each question about one search of one maze has gone. It does not depend on the sharks or on teleporting. */
export class AnswerSheet {
  readonly search: Omit<SearchSettings, 'teleport'>;
  /** The run has come to its end with nothing skipped. */
  isFinished: boolean;
  private readonly answers = new Map<string, SheetEntry>();
  private readonly skips = new Map<string, SheetEntry>();

  constructor({ algorithm, order, diagonal, isFinished, entries }: SheetRecord) {
    this.search = { algorithm, order, ...(diagonal && { diagonal }) };
    this.isFinished = isFinished;
    for (const entry of entries) this.enter(entry, entry.outcome);
  }

  get record(): SheetRecord {
    const entries = [...this.answers.values(), ...this.skips.values()];
    return { ...this.search, isFinished: this.isFinished, entries };
  }

  get answered(): number {
    return this.answers.size;
  }

  get right(): number {
    return [...this.answers.values()].filter(({ outcome }) => outcome === 'right').length;
  }

  get skipped(): SheetEntry[] {
    return [...this.skips.values()];
  }

  get hasRoomForSkips(): boolean {
    return this.skips.size < MAX_SKIPPED;
  }

  isAnswered(choice: MoveChoice): boolean {
    return this.answers.has(keyOfChoice(choice));
  }

  /** An answer takes the place of a skip. */
  enter({ pops, from, to }: MoveChoice, outcome: Outcome): void {
    const entry = { pops, from, to, outcome };
    this.forgetSkip(entry);
    (outcome === 'skipped' ? this.skips : this.answers).set(keyOfChoice(entry), entry);
  }

  forgetSkip(choice: MoveChoice): void {
    this.skips.delete(keyOfChoice(choice));
  }

  clear(): void {
    this.answers.clear();
    this.skips.clear();
    this.isFinished = false;
  }
}

function keyOfChoice({ pops, from, to }: MoveChoice): string {
  return `${pops} ${from} ${to}`;
}
