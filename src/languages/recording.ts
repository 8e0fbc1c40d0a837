// A recording is plain data, the same for every language, so that a worker can make it and the page can play it.
// A run has up to a million steps, so its tables are kept as columns: row i is at index i of each.
import type { Changes } from './changes.ts';
import type { Place } from './source.ts';
import type { Lifetime, Slot, Value } from './values.ts';

/** The number of a row that is not there. */
export const NONE = -1;

export type SlotId = number;
export type RecordedValue = Value<SlotId>;

/** `leaked` is for an object that is live, and that nothing leads to any more. */
export type Status = Lifetime | 'leaked';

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
  readonly slots: { readonly label: Int32Array; readonly parent: Int32Array };
  readonly changes: Changes;
  /** A step is the state just before a line runs, as a function returns, or when an exercise has a remark. */
  readonly steps: {
    readonly place: Int32Array;
    /** The innermost. */
    readonly frame: Int32Array;
    /** How many changes have been made by then, and how many characters printed. */
    readonly changes: Int32Array;
    readonly output: Int32Array;
  };
  /** By the step. */
  readonly remarks: ReadonlyMap<number, Remark>;
  /** For each object that is leaked, the first step at which nothing leads to it. */
  readonly leaks: ReadonlyMap<SlotId, number>;
  /** Whether an object that nothing leads to is gone. */
  readonly collectsGarbage: boolean;
  readonly output: string;
}

/** The slot whose parts are the global variables. */
export const GLOBALS: SlotId = 0;
/** The name under which a frame shows its result as it leaves. */
export const RESULT = 'return value';
