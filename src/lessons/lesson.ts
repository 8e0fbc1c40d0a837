// A lesson is plain data. `runner.ts` plays it, and works out the right answers from the real structures and searches.
import type { Algorithm } from '../searches/catalog.ts';

export interface Lesson {
  /** Stored in links, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly steps: readonly Step[];
  /** What to remember, shown at the end. */
  readonly summary: string;
}

export type Step = PointerStep | RemovalStep | MazeStep;

/** In every text, `backticks` mark code. */
interface Introduced {
  readonly text: string;
}

/** The student changes pointers until the list is as it should be. */
export interface PointerStep extends Introduced {
  readonly kind: 'pointers';
  readonly task: string;
  /** The variable that points to the first node, and the items in order. */
  readonly first: string;
  readonly items: readonly string[];
  /** A node that is not in the list yet, and the index where it belongs. `newNode` points to it. */
  readonly added?: readonly [item: string, index: number];
  /** Other variables, each with the item that it points to. */
  readonly variables?: Readonly<Record<string, string | null>>;
  /** The pointers that must change. An item stands for its node's `next`. */
  readonly goal: Readonly<Record<string, string>>;
  /** Why that was right. */
  readonly why: string;
}

/** The student says which item a stack or a queue gives up. */
export interface RemovalStep extends Introduced {
  readonly kind: 'removals';
  readonly structure: 'stack' | 'queue';
  /** The items that were added before the step, oldest first. */
  readonly items: readonly string[];
  /** The calls that each question asks about. An item stands for adding it, and null for a removal. */
  readonly rounds: readonly (readonly (string | null)[])[];
}

export interface LessonRun {
  readonly maze: string;
  readonly algorithm: Algorithm;
  readonly teleport: boolean;
  /** The names of the structures to show. */
  readonly structures: readonly string[];
}

/** The student answers questions about a search. */
export interface MazeStep extends Introduced {
  readonly kind: 'maze';
  readonly run: LessonRun;
  /** The tick on show when the step begins. */
  readonly from: number;
  readonly questions: readonly MazeQuestion[];
}

export type MazeQuestion =
  /** Which cell does each of these ticks pop, push, or move Nemo to? */
  | { readonly ask: 'pop' | 'pushes' | 'move'; readonly ticks: readonly number[] }
  /** A question in words, at the end of a tick. */
  | {
      readonly ask: 'choice';
      readonly tick: number;
      readonly prompt: string;
      readonly choices: readonly (readonly [label: string, why: string, isRight?: true])[];
    };
