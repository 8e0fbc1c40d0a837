import { stemOf } from '../../files/student-files.ts';
import { withoutComments } from '../../languages/cpp/source/outline.ts';
import { nameLine, type Place, type SourceFile } from '../../languages/source.ts';
import type { TestResult } from '../report.ts';
import { ABSENT } from '../structure/contract.ts';
import { ProgramRun } from '../structure/program-run.ts';
import type { TestedClass } from '../structure/tested-class.ts';
import { isSearch } from './rules.ts';

/** What the list's find returns for an item that is not there. Its tests take any negative number, but its users may not. */
export interface MissedFind {
  /** What the starter takes for a miss. */
  readonly wanted: number;
  /** A line that takes another number than the list returns. */
  readonly mismatch?: { readonly place: Place; readonly cause: string };
}

export function missedFindOf(files: readonly SourceFile[], list: TestedClass | undefined): MissedFind {
  const name = list?.methods.find?.name;
  if (!list || !name) return { wanted: -1 };
  const others = files.filter(
    (other) => other.name !== list.type.place.file && !['main', 'game'].includes(stemOf(other.name)),
  );
  const isPlayer = (other: SourceFile): number => Number(stemOf(other.name) === 'player');
  const comparisons = others
    .toSorted((a, b) => isPlayer(a) - isPlayer(b))
    .flatMap((other) => comparisonsIn(other, name));

  const run = new ProgramRun(list);
  const problem = run.run([{ action: 'create' }, { action: 'addFront', item: 10 }, { action: 'find', item: ABSENT }]);
  const given = problem ? undefined : Number(run.result);
  const wanted = comparisons[0]?.value ?? given ?? -1;
  const { place, value } = comparisons.find((comparison) => comparison.value !== given) ?? {};
  if (given === undefined || !place) return { wanted };
  const cause = `${name} returns ${given} for an item that is not there, but ${nameLine(place)} compares its result with ${value}.`;
  return { wanted, mismatch: { place, cause } };
}

/** Puts a mismatch before any other cause of a failed search. */
export function withMismatch<Test extends TestResult>(test: Test, { mismatch }: MissedFind): Test {
  if (!mismatch || !isSearch(test.part)) return test;
  const failures = test.failures.map((failure) => {
    const cause = `${mismatch.cause} ${failure.cause ?? ''}`.trim();
    return failure.fault === 'compile' ? failure : { ...failure, place: mismatch.place, cause };
  });
  return { ...test, failures };
}

function comparisonsIn({ name: file, text }: SourceFile, method: string): { place: Place; value: number }[] {
  // With a quote in the call, it is a string's find.
  const comparison = new RegExp(String.raw`\.\s*${method}\s*\([^;&|"']*?\)\s*[!=]==?\s*(-\d+)`);
  const lines = withoutComments(text).split('\n');
  return lines.flatMap((line, i) => {
    const value = comparison.exec(line)?.[1];
    return value ? { place: { file, line: i + 1 }, value: Number(value) } : [];
  });
}
