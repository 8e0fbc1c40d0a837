// A recording is plain data, the same for every language, so that a worker can make it and the page can play it.
// A run has up to a million steps, so its tables are kept as columns: row i is at index i of each.
import type { Place } from './source.ts';
import type { Lifetime, Slot, Value } from './values.ts';

/** The number of a row that is not there. */
export const NONE = -1;

export type SlotId = number;
export type RecordedValue = Value<SlotId>;

/** `leaked` is for an object that is live, and that nothing leads to any more. */
export type Status = Lifetime | 'leaked';

/** A change is to what a slot holds, or to the status of a whole variable or object. */
export type Change = RecordedValue | { readonly kind: 'status'; readonly status: Status };

/** What many slots have in common. */
export interface SlotLabel {
  /** For a frame, the name of its function. */
  readonly name: string;
  readonly type: string;
  readonly region: Slot['region'];
}

/** What an exercise has to say at a step. */
export interface Remark {
  readonly message: string;
  readonly isError?: boolean;
  /** The slots that it is about. */
  readonly slots?: readonly SlotId[];
}

export interface Recording {
  readonly places: readonly Place[];
  readonly labels: readonly SlotLabel[];
  /** A frame is a slot too. Its parts are its variables, and its parent is the frame that called it. */
  readonly slots: { readonly label: readonly number[]; readonly parent: readonly SlotId[] };
  readonly changes: { readonly slot: readonly SlotId[]; readonly value: readonly Change[] };
  /** A step is the state just before a line runs, as a function returns, or when an exercise has a remark. */
  readonly steps: {
    readonly place: readonly number[];
    /** The innermost. */
    readonly frame: readonly SlotId[];
    /** How many changes have been made by then, and how many characters printed. */
    readonly changes: readonly number[];
    readonly output: readonly number[];
  };
  /** By the step. */
  readonly remarks: ReadonlyMap<number, Remark>;
  readonly output: string;
}

/** The slot whose parts are the global variables. */
export const GLOBALS: SlotId = 0;
/** The name under which a frame shows its result as it leaves. */
export const RESULT = 'return value';
