import type { Cell } from '../maze/maze.ts';
import type { Board } from './board.ts';

/** What the student is told after a move. */
export interface Feedback {
  readonly mood: 'good' | 'bad' | 'neutral';
  readonly text: string;
}

/** A place in a run: the end of a tick, or one of its lines. */
export interface Place {
  readonly tick: number;
  readonly line?: number;
}

export type Picture = Board | Place;

export interface Choice {
  /** An answer that is a node is labeled with its item. */
  readonly label: string;
  /** Set for an answer that can also be picked in the maze. */
  readonly cell?: Cell;
  readonly isRight: boolean;
  readonly why: string;
}

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** What is on show while it is asked, and once it has been answered. */
  readonly before: Picture;
  readonly after: Picture;
}

/** Asks questions in turn. Each stays until it is answered correctly. */
export class QuestionActivity {
  feedback: Feedback | undefined;
  /** The wrong answers that the present question has had. */
  readonly misses = new Set<Choice>();
  private answered = 0;

  constructor(readonly questions: readonly Question[]) {}

  get question(): Question | undefined {
    return this.questions[this.answered];
  }

  get isDone(): boolean {
    return this.question === undefined;
  }

  get picture(): Picture {
    return this.question?.before ?? (this.questions.at(-1) as Question).after;
  }

  answer(choice: Choice): void {
    if (!this.question?.choices.includes(choice)) return;
    if (choice.isRight) {
      this.feedback = { mood: 'good', text: `Right. ${choice.why}` };
      this.misses.clear();
      this.answered++;
    } else {
      this.feedback = { mood: 'bad', text: `Not quite. ${choice.why}` };
      this.misses.add(choice);
    }
  }
}
