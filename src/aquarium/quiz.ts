import type { Cell } from '../maze/maze.ts';
import { fishAt, nextState } from '../replay/readings.ts';
import { MOST_CHOICES } from '../searches/guide.ts';
import type { Aquarium } from './aquarium.ts';

/** A tick at which more than one next move looks possible. */
export interface MoveQuestion {
  readonly answer: Cell;
  /** The answer and its likely rivals, in reading order so that the order gives nothing away. */
  readonly choices: readonly Cell[];
}

export type Answers = readonly (readonly [tick: number, wasRight: boolean])[];

export interface WrongGuess {
  readonly guess: Cell;
  readonly answer: Cell;
  readonly why: string;
}

/** The question about the next tick, if there is a real choice. */
export function questionAt({ player, playback, settings, isMidTick }: Aquarium): MoveQuestion | undefined {
  if (isMidTick || player.isAtEnd || nextState(player) === 'STUCK') return undefined;
  const answer = fishAt(player, player.tick + 1);
  if (answer === player.nemo) return undefined;
  const cells = new Set([answer, ...playback.guide.rivals(player, settings)]);
  const choices = [...cells].slice(0, MOST_CHOICES).sort((a, b) => a - b);
  return choices.length > 1 ? { answer, choices } : undefined;
}

/** One go at predicting a run: at each real choice Nemo waits, and the student says where he will move. */
export class Quiz {
  /** Whether the latest answer was right. */
  wasRight = false;
  private readonly aquarium: Aquarium;
  /** Whether the answer given at each tick was right. Only the first try counts. */
  private readonly results: Map<number, boolean>;
  private latestMiss: (WrongGuess & { readonly tick: number }) | undefined;

  constructor(aquarium: Aquarium, answers: Answers = []) {
    this.aquarium = aquarium;
    this.results = new Map(answers);
  }

  get answers(): Answers {
    return [...this.results];
  }

  /** The question that Nemo is waiting on. */
  get question(): MoveQuestion | undefined {
    return this.results.has(this.aquarium.tick) ? undefined : questionAt(this.aquarium);
  }

  /** The wrong answer that was just given at this tick. */
  get miss(): WrongGuess | undefined {
    return this.latestMiss?.tick === this.aquarium.tick ? this.latestMiss : undefined;
  }

  get score(): { readonly right: number; readonly answered: number } {
    return { right: [...this.results.values()].filter(Boolean).length, answered: this.results.size };
  }

  /** False if there is no question to answer. */
  answer(guess: Cell): boolean {
    const { tick, player, playback } = this.aquarium;
    const answer = this.question?.answer;
    if (answer === undefined) return false;
    this.wasRight = guess === answer;
    this.results.set(tick, this.wasRight);
    if (!this.wasRight)
      this.latestMiss = { tick, guess, answer, why: playback.guide.explainMiss(player, guess, answer) };
    return true;
  }
}
