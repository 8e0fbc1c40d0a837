import type { CompileError } from '../languages/program.ts';
import type { ErrorKind, RelatedPlace, RunError } from '../languages/run-error.ts';
import type { Place } from '../languages/source.ts';

/** What a report has a verdict and points for, as in `list` or `smooth`. Each exercise names its own. */
export type Part = string;

/** Lines that show a failure, to be set in a fixed-width font: the calls that lead to it, or the maze. */
export interface Exhibit {
  readonly title: string;
  readonly lines: readonly string[];
}

/** One thing that is wrong. Its text may hold the student's, so whoever shows it makes it safe. */
export interface Diagnosis {
  /** `compile`, `crash`, `endless`, `leak`, `wrong-result`, or one of the faults of a search. */
  readonly fault: string;
  /** Where it went wrong, as nearly as that is known. */
  readonly place?: Place;
  readonly related?: RelatedPlace;
  readonly tick?: number;
  /** What happened, in the student's own names. */
  readonly message: string;
  /** Why, and what to do. It says so itself if it is a guess. */
  readonly cause?: string;
  readonly exhibits: readonly Exhibit[];
  /** The kind of mistake, in words that are the same for every student who makes it. */
  readonly topic?: string;
  /** Whether it comes from another failure, and will go away with that. */
  readonly isConsequence?: boolean;
}

export interface Failure extends Diagnosis {
  readonly part: Part;
}

/** The unit of partial credit. */
export interface PlannedTest {
  readonly part: Part;
  /** The same in every edition and unique within the part, so that a course file can give it points. */
  readonly id: string;
  /** In the student's own names. */
  readonly title: string;
  /** Set if it is about a method that was not asked for. It can fail, and carries no points. */
  readonly isExtra?: boolean;
}

export interface TestResult extends PlannedTest {
  /** Empty if the test passes. A run that goes wrong and later crashes has two. */
  readonly failures: readonly Failure[];
}

/** How one method or function was understood. */
export interface MethodReading {
  readonly name: string;
  /** As in `insert(position, item)`. */
  readonly call: string;
  /** As in `addAt`. Absent if it has none. */
  readonly role?: string;
  /** What it is taken to do, as in `adds at a position, counting from 1`, or why it was not tested. */
  readonly meaning: string;
  readonly isTested: boolean;
  /** The roles that its parameters allow, with what each means. Those that its name suggests come first. */
  readonly choices: readonly { readonly role: string; readonly does: string; readonly isSuggested: boolean }[];
}

/** How a list, a stack or a queue was understood. */
export interface Reading {
  readonly part: Part;
  /** Of its class, or else of its file. */
  readonly name: string;
  readonly methods: readonly MethodReading[];
  /** The position of its first item, if the methods that take or return one agree on that. */
  readonly firstIndex?: number;
}

export interface Report {
  readonly ok: boolean;
  /** Whether it was recognized as the Nemo assignment, and held to that one's rules. */
  readonly isNemo: boolean;
  readonly readings: readonly Reading[];
  /** Null if there is no search, or its frontier could not be found. */
  readonly search: 'dfs' | 'bfs' | null;
  /** In the order in which they are shown. Null for a part that the submission does not have. */
  readonly parts: Readonly<Record<Part, boolean | null>>;
  /** Those that could not run because of a compile error are here too, as failed. */
  readonly tests: readonly TestResult[];
  /** Each different failure once, the first thing to fix first. */
  readonly failures: readonly Failure[];
  /** What was assumed or left out. */
  readonly notes: readonly string[];
}

export const passes = ({ failures }: TestResult): boolean => failures.length === 0;

/** How the label of a related place begins, if that is where the failure shows later. */
export const WHERE_IT_THEN = 'where it then';

/** How the starter stops in a method that is not written yet. */
export const TO_DO = /(?:assert\(!"|"Error: )(To do: write [\w:~.]+)"/;

/** How a failure's message begins, if the rest is the compiler's own. */
export const DOES_NOT_COMPILE = 'The code does not compile: ';

export function diagnoseCompileError({ message, place, hint }: CompileError): Diagnosis {
  return { fault: 'compile', place, message: DOES_NOT_COMPILE + message, cause: hint, exhibits: [] };
}

const SHOWN_CALLS = 6;
const TOPICS: Partial<Record<ErrorKind, string>> = {
  null: 'A null pointer is dereferenced',
  freed: 'Memory is used after it was deleted',
  'double-free': 'Memory is deleted twice',
  'bad-free': 'Memory is freed in the wrong way',
  'out-of-bounds': 'An index is out of bounds',
  uninitialized: 'A variable is used before it has a value',
  dangling: 'A local variable is used after it went out of scope',
  'stack-overflow': 'The recursion never ends',
};

/** What happened and where, with the calls that led there. */
export function diagnoseRunError({ kind, message, place, calls, details }: RunError): Diagnosis {
  if (kind === 'compile') return diagnoseCompileError({ message, place });
  const lines = calls.map((call) => `${call.place.file}:${call.place.line}  in ${call.function}`);
  if (lines.length > SHOWN_CALLS + 1) lines.splice(SHOWN_CALLS / 2, lines.length - SHOWN_CALLS, '…');
  const exhibits = lines.length > 1 ? [{ title: 'Each of these lines called the next', lines }] : [];
  const fault = kind === 'endless' || kind === 'limit' ? 'endless' : 'crash';
  return { fault, place, related: details.related, message, exhibits, topic: TOPICS[kind] };
}

export function failAll(tests: readonly PlannedTest[], diagnoses: readonly Diagnosis[]): TestResult[] {
  return tests.map((test) => ({ ...test, failures: diagnoses.map((one) => ({ part: test.part, ...one })) }));
}
