import type { Process } from '../../languages/program.ts';
import { attempt, type CallSite, type ErrorKind, type RelatedPlace, RunError } from '../../languages/run-error.ts';
import type { Place } from '../../languages/source.ts';

/** A few seconds of work. */
export const DEFAULT_STEP_LIMIT = 100_000_000;

/** How a run ended, as plain data. */
export interface ProgramResult {
  /** With `input`, it waits for more of that. */
  readonly status: 'done' | 'error' | 'limit' | 'input';
  /** What `main` returned, or what was passed to `exit`. */
  readonly exit: number | null;
  readonly error: {
    readonly kind: ErrorKind;
    readonly message: string;
    readonly place: Place | undefined;
    readonly calls: readonly CallSite[];
    readonly related: RelatedPlace | undefined;
  } | null;
  /** By the line that allocated. Only a run that is done has any. */
  readonly leaks: readonly { readonly place: Place; readonly blocks: number }[];
}

const STATUSES: Partial<Record<ErrorKind, ProgramResult['status']>> = {
  endless: 'limit',
  limit: 'limit',
  input: 'input',
};

/** Runs a program to its end. `ending` is its exit status or its error, as the language gave it. */
export function runProgram(
  process: Process,
  args: readonly string[] = [],
  stepLimit = DEFAULT_STEP_LIMIT / (process.stepCost ?? 1),
): { result: ProgramResult; ending: number | RunError } {
  process.stepLimit = stepLimit;
  const ending = attempt(() => process.runMain(args));
  if (ending instanceof RunError) {
    const { kind, message, place, calls, details } = ending;
    const error = { kind, message, place, calls, related: details.related };
    return { ending, result: { status: STATUSES[kind] ?? 'error', exit: null, error, leaks: [] } };
  }
  const leaks = new Map<string, { place: Place; blocks: number }>();
  for (const { place } of process.leaks()) {
    const key = `${place.file}:${place.line}`;
    leaks.set(key, { place, blocks: 1 + (leaks.get(key)?.blocks ?? 0) });
  }
  return { ending, result: { status: 'done', exit: ending, error: null, leaks: [...leaks.values()] } };
}
