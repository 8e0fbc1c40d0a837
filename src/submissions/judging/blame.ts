import type { Executable } from '../building/build.ts';
import { soundHeader } from '../building/sound.ts';
import type { Target } from '../building/units.ts';
import { type Failure, isSearch, type Part, type TestResult } from '../contract/report.ts';
import type { SourceFile } from '../contract/submission.ts';
import { type StructureRoles, stemOf } from '../roles/edition.ts';
import { type Examination, examine, type TestContext } from './examine.ts';
import type { Miss } from './miss.ts';

/** The builds with sound structures, each by a failure's `onSound`, joined. */
export type SoundBuilds = ReadonlyMap<string, Executable | undefined>;

const targetOf = (part: Part): Target => (isSearch(part) ? 'search' : part);
/** A fault that may come from something that the part is built on. */
const mayBeInherited = ({ fault }: Failure): boolean => fault !== 'compile';
/** These do not change what a structure gives. */
export const isHarmless = ({ id }: TestResult): boolean => id === 'leaks' || id === 'print';

/**
 * Says which is at fault when one part fails on top of another, by running it again with the one below replaced by a
 * sound one: first the list, and then the stack and queue if they still fail. No verdict changes, only the causes.
 */
export async function placeBlame(
  files: readonly SourceFile[],
  first: Examination,
  miss: Miss,
  context: TestContext,
): Promise<{ tests: TestResult[]; soundBuilds: SoundBuilds }> {
  const { structures } = context.edition;
  const list = structures.find(({ structure }) => structure === 'list');
  const failing = (tests: readonly TestResult[], target: Target): TestResult[] =>
    tests.filter(({ part, failures }) => targetOf(part) === target && failures.length > 0);

  let tests = [...first.tests];
  let latest = first.tests;
  const replaced: StructureRoles[] = [];
  const soundBuilds = new Map<string, Executable | undefined>();
  for (const level of [list ? [list] : [], structures.filter((one) => one !== list)]) {
    const isFaulty = ({ structure, cast }: StructureRoles): boolean =>
      cast?.missing.length === 0 && failing(latest, structure).length > 0;
    const faulty = level.filter(isFaulty);
    const isHarmful = faulty.some(({ structure }) => !failing(latest, structure).every(isHarmless));
    const above: Target[] = level[0] === list ? ['stack', 'queue', 'search'] : ['search'];
    const targets = above.filter((target) => {
      const failures = failing(latest, target).flatMap((test) => test.failures);
      return failures.some(mayBeInherited) && (isHarmful || target !== 'search');
    });
    if (faulty.length === 0 || targets.length === 0) continue;

    replaced.push(...faulty);
    const again = await examine(withSound(files, replaced, miss), targets, context);
    const names = replaced.map(({ cast }) => cast?.declaration.name ?? '');
    tests = first.tests.map((test, i) => {
      const rerun = again.tests.find(({ part, id }) => part === test.part && id === test.id);
      return rerun && test.failures.length > 0
        ? { ...test, failures: merge(test.failures, rerun.failures, names) }
        : (tests[i] as TestResult);
    });
    latest = again.tests;
    soundBuilds.set(names.join(), again.executable);
  }
  return { tests, soundBuilds };
}

function withSound(files: readonly SourceFile[], replaced: readonly StructureRoles[], miss: Miss): SourceFile[] {
  return files.flatMap((file) => {
    const roles = replaced.find((one) => stemOf(one.file) === stemOf(file.name));
    if (!roles) return file;
    return { name: file.name, text: roles.file === file.name ? soundHeader(roles, file, miss.wanted) : '' };
  });
}

/** The record assumes that the structures work, so the causes of the first run are not kept. */
function merge(own: readonly Failure[], onSound: readonly Failure[], classes: readonly string[]): Failure[] {
  const [names, either] = [classes.join(' and '), classes.join(' or ')];
  const withCause = (failure: Failure, cause: string): Failure => {
    const isTraced = ['crash', 'endless', 'leak'].includes(failure.fault);
    return { ...failure, place: isTraced ? failure.place : undefined, cause };
  };
  if (onSound.length === 0) {
    return own.map((failure) =>
      withCause(
        failure,
        `This test passes with a sound ${names} in place of yours, so the fault is in your ${either}.`,
      ),
    );
  }
  if (!onSound.every(mayBeInherited)) {
    // It needs something that a sound structure does not have.
    return own.map((failure) => withCause(failure, `A guess: it comes from the fault in your ${either}.`));
  }
  const note = `This run had a sound ${names} in place of yours, so the fault is not there.`;
  const isOwnOnly = ({ fault }: Failure): boolean => onSound.every((failure) => failure.fault !== fault);
  return [
    ...onSound.map((failure) => ({
      ...failure,
      onSound: classes,
      cause: [failure.cause, note].filter(Boolean).join(' '),
    })),
    ...own.filter(isOwnOnly).map((failure) => withCause(failure, `This happens only with your own ${names}.`)),
  ];
}
