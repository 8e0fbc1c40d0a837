import type { Executable } from '../building/build.ts';
import { isSearch, type Place, type TestResult } from '../contract/report.ts';
import type { SourceFile } from '../contract/submission.ts';
import type { Cast } from '../roles/cast.ts';
import { withoutComments } from '../roles/declarations.ts';
import { type Edition, stemOf } from '../roles/edition.ts';
import { Crash } from '../running/crash.ts';
import { nameLine } from '../running/describe-crash.ts';
import { ABSENT } from '../structures/steps.ts';
import { Trial } from '../structures/trial.ts';

/** What the list's find gives for an item that is not there. Its tests take any negative number, but its users may not. */
export interface Miss {
  /** What the starter takes for a miss. */
  readonly wanted: number;
  /** A line that takes another number than the list gives. */
  readonly mismatch?: { readonly place: Place; readonly cause: string };
}

export function missOf(
  files: readonly SourceFile[],
  { structures }: Edition,
  executable: Executable | undefined,
): Miss {
  const { cast, file } = structures.find(({ structure }) => structure === 'list') ?? {};
  if (!cast?.methods.find || !executable) return { wanted: -1 };
  const { name } = cast.methods.find;
  const others = files.filter((other) => other.name !== file && !['main', 'game'].includes(stemOf(other.name)));
  const isPlayer = (other: SourceFile): number => Number(stemOf(other.name) === 'player');
  const comparisons = others
    .toSorted((a, b) => isPlayer(a) - isPlayer(b))
    .flatMap((other) => comparisonsIn(other, name));
  const given = givenMiss(cast, executable);
  const wanted = comparisons[0]?.value ?? given ?? -1;
  const { place, value } = comparisons.find((comparison) => comparison.value !== given) ?? {};
  if (given === undefined || !place) return { wanted };
  const gives = `${name} gives ${given} for an item that is not there`;
  return { wanted, mismatch: { place, cause: `${gives}, but ${nameLine(place)} compares its result with ${value}.` } };
}

/** Puts a mismatch before any other cause of a failed search. */
export function withMismatch(test: TestResult, { mismatch }: Miss): TestResult {
  if (!mismatch || !isSearch(test.part)) return test;
  const failures = test.failures.map((failure) => {
    const cause = `${mismatch.cause} ${failure.cause ?? ''}`.trim();
    return failure.fault === 'compile' ? failure : { ...failure, place: mismatch.place, cause };
  });
  return { ...test, failures };
}

function comparisonsIn({ name: file, text }: SourceFile, method: string): { place: Place; value: number }[] {
  // With a quote in the call, it is a string's find.
  const comparison = new RegExp(String.raw`\.\s*${method}\s*\([^;&|"']*?\)\s*[!=]=\s*(-\d+)`);
  const lines = withoutComments(text).split('\n');
  return lines.flatMap((line, i) => {
    const value = comparison.exec(line)?.[1];
    return value ? { place: { file, line: i + 1 }, value: Number(value) } : [];
  });
}

/** Undefined unless a list of one item gives a negative number. */
function givenMiss(cast: Cast, executable: Executable): number | undefined {
  const trial = new Trial({ structure: 'list', cast, executable });
  if (!trial.sandbox.offers('list', 'find')) return undefined;
  if (trial.perform({ action: 'create' }) ?? trial.perform({ action: 'addFront', item: 10 })) return undefined;
  try {
    const miss = trial.sandbox.call('list', 'find', 100_000, trial.specimens[0]?.address, 0, ABSENT);
    return miss < 0 && miss > -ABSENT ? miss : undefined;
  } catch (error) {
    if (error instanceof Crash) return undefined;
    throw error;
  }
}
