import type { Executable } from '../building/build.ts';
import type { Place } from '../contract/report.ts';
import type { SourceFile } from '../contract/submission.ts';
import { withoutComments } from '../roles/declarations.ts';
import type { StructureRoles } from '../roles/edition.ts';
import { Crash } from '../running/crash.ts';
import { ABSENT } from '../structures/steps.ts';
import { Trial } from '../structures/trial.ts';

/** A line outside the list that takes one particular number from its find to mean "not there". */
export interface MissTest {
  readonly place: Place;
  readonly value: number;
}

/** Those of the starter come first. */
export function missTests(files: readonly SourceFile[], { file, cast }: StructureRoles): MissTest[] {
  const comparison = new RegExp(String.raw`\.\s*${cast?.methods.find?.name}\s*\([^;&|]*?\)\s*[!=]=\s*(-\d+)`);
  return files
    .filter(({ name }) => name !== file && !/^(main|game)\./i.test(name))
    .toSorted((a, b) => Number(/^player/i.test(a.name)) - Number(/^player/i.test(b.name)))
    .flatMap(({ name, text }) =>
      withoutComments(text)
        .split('\n')
        .flatMap(
          (line, i) =>
            comparison
              .exec(line)
              ?.slice(1)
              .map((value) => ({ place: { file: name, line: i + 1 }, value: Number(value) })) ?? [],
        ),
    );
}

/** What the student's find gives for an item that is not in a list of one, if it gives a negative number. */
export function missOf({ structure, cast }: StructureRoles, executable: Executable): number | undefined {
  if (!cast) return undefined;
  const trial = new Trial({ structure, cast, executable });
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
