import type { Place } from './source.ts';
import type { Slot } from './values.ts';

/** `endless` is a loop that is known never to end, and `limit` a run that we stopped. `compile` is a function that was not built, and `input` a wait for more of that. */
export type ErrorKind =
  | 'null'
  | 'freed'
  | 'double-free'
  | 'bad-free'
  | 'out-of-bounds'
  | 'uninitialized'
  | 'dangling'
  | 'exception'
  | 'assert'
  | 'division'
  | 'stack-overflow'
  | 'memory'
  | 'abort'
  | 'exit'
  | 'endless'
  | 'limit'
  | 'compile'
  | 'input';

/** How far a call had got. */
export interface CallSite {
  readonly function: string;
  readonly place: Place;
}

/** Another line that has to do with a failure. */
export interface RelatedPlace {
  readonly place: Place;
  /** As in `where it was deleted`. */
  readonly label: string;
}

/** Why a call into a student's program did not return. */
export class RunError {
  constructor(
    readonly kind: ErrorKind,
    /** A sentence in the student's own names. */
    readonly message: string,
    /** The student's calls that were under way, the outermost first. */
    readonly calls: readonly CallSite[],
    readonly details: {
      readonly related?: RelatedPlace;
      /** The object that was freed, or that is too small. */
      readonly object?: Slot;
      /** The pointer that was followed, or the variable without a value. */
      readonly badSlot?: Slot;
      /** What was passed to `exit`. */
      readonly status?: number;
      /** Whether it is an exception of the language's own, which no line of the student's threw. */
      readonly isAccident?: boolean;
    } = {},
  ) {}

  get place(): Place | undefined {
    return this.calls.at(-1)?.place;
  }
}

/** Gives what `run` gives, or the `RunError` that it throws. */
export function attempt<T>(run: () => T): T | RunError {
  try {
    return run();
  } catch (error) {
    if (error instanceof RunError) return error;
    throw error;
  }
}
