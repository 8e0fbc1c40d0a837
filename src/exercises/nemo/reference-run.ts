import { stemOf } from '../../files/student-files.ts';
import { withoutComments } from '../../languages/cpp/source/outline.ts';
import type { SourceFile } from '../../languages/source.ts';
import { type Failure, passes, TO_DO } from '../report.ts';
import type { TestedClass } from '../structure/tested-class.ts';
import { supportFor } from './language-support.ts';
import { isSearch } from './rules.ts';
import { type NemoResult, Parts, type TestContext } from './test-parts.ts';

/** A test's result, and the build that showed it if some of the student's classes were replaced in that. */
export type BlamedResult = NemoResult & {
  readonly onReference?: { readonly parts: Parts; readonly classes: readonly string[] };
};

/** A failure that may come from something that the part is built on. */
const mayBeInherited = ({ fault }: Failure): boolean => fault !== 'compile';
/** The course's own code never runs into these. */
const HARMLESS = ['leaks', 'print', 'compiles'];

/**
 * Whether a test fails in a way that a run on the reference may explain. Each such run takes a build, and a test that
 * stops at a "To do" needs none while its own part is not written either.
 */
function mayInherit({ part, failures }: NemoResult, files: readonly SourceFile[]): boolean {
  const isUnwritten = ({ name, text }: SourceFile): boolean =>
    stemOf(name) === (isSearch(part) ? 'player' : part) && withoutComments(text).includes('To do: write');
  const isOnlyUnwritten = failures.some(({ message }) => TO_DO.test(message)) && files.some(isUnwritten);
  return failures.length > 0 && failures.every(mayBeInherited) && !isOnlyUnwritten;
}

/**
 * Says which has the bug when one part fails on top of another, by running it again with the one below replaced by a
 * reference: first the list, and then the stack and queue if they still fail. No verdict changes, only the causes.
 */
export async function placeBlame(
  files: readonly SourceFile[],
  first: Parts,
  results: readonly NemoResult[],
  miss: number,
  context: TestContext,
): Promise<BlamedResult[]> {
  let blamed: BlamedResult[] = [...results];
  let latest = results;
  const replaced: TestedClass[] = [];
  const failing = (isWanted: (part: string) => boolean): NemoResult[] =>
    latest.filter((test) => isWanted(test.part) && !passes(test));
  for (const level of [['list'], ['stack', 'queue']]) {
    const faulty = first.structures.flatMap(({ structure, subject }) =>
      subject && level.includes(structure) && failing((part) => part === structure).length > 0 ? subject : [],
    );
    const own = failing((part) => level.includes(part));
    const isSuspect = (isAbove: (part: string) => boolean): boolean =>
      failing(isAbove).some((test) => mayInherit(test, files));
    const rerunsSearch = isSuspect(isSearch) && !own.every(({ id }) => HARMLESS.includes(id));
    const rerunsStructures = level[0] === 'list' && isSuspect((part) => part === 'stack' || part === 'queue');
    if (faulty.length === 0 || !(rerunsSearch || rerunsStructures)) continue;

    replaced.push(...faulty);
    const parts = await Parts.build(
      withReferences(files, replaced, miss),
      context,
      replaced.map(({ type }) => type.place.file),
    );
    const above = rerunsStructures ? parts.structures.filter(({ structure }) => structure !== 'list') : [];
    const again = [
      ...above.flatMap((structure) => parts.testStructure(structure)),
      ...(rerunsSearch ? parts.testSearch() : []),
    ];
    const classes = replaced.map(({ className }) => className);
    blamed = results.map((test, i) => {
      const rerun = again.find(({ part, id }) => part === test.part && id === test.id);
      return rerun && mayInherit(test, files) ? merge(test, rerun, { parts, classes }) : (blamed[i] as BlamedResult);
    });
    latest = [...again, ...(rerunsSearch ? [] : failing(isSearch))];
  }
  return blamed;
}

/** The files, with a class that is known to work in place of each of these. */
function withReferences(files: readonly SourceFile[], replaced: readonly TestedClass[], miss: number): SourceFile[] {
  return files.map(({ name, text }) => {
    const subject = replaced.find(({ type }) => stemOf(type.place.file) === stemOf(name));
    if (!subject) return { name, text };
    return { name, text: name === subject.type.place.file ? supportFor(files).reference(subject, text, miss) : '' };
  });
}

/** A run's events assume that the structures work, so the causes that were read from them are kept only if they do. */
function merge(
  own: NemoResult,
  rerun: NemoResult,
  onReference: NonNullable<BlamedResult['onReference']>,
): BlamedResult {
  const [all, either] = [onReference.classes.join(' and '), onReference.classes.join(' or ')];
  const asConsequence = (failure: Failure, cause: string): Failure => {
    const isTraced = ['crash', 'endless', 'leak'].includes(failure.fault);
    return { ...failure, place: isTraced ? failure.place : undefined, cause, isConsequence: true };
  };
  if (passes(rerun)) {
    const cause = `This test passes with a working ${all} in place of yours, so the bug is in your ${either}.`;
    return { ...own, failures: own.failures.map((failure) => asConsequence(failure, cause)) };
  }
  const withNote = (failure: Failure, note: string): Failure => ({
    ...failure,
    cause: `${failure.cause ?? ''} ${note}`.trim(),
  });
  // It needs a method that the reference does not have.
  if (!rerun.failures.every(mayBeInherited))
    return {
      ...own,
      failures: own.failures.map((failure) =>
        withNote(failure, `This assumes that your ${all} works here, although it fails other tests.`),
      ),
    };
  const isOwnOnly = ({ fault }: Failure): boolean => rerun.failures.every((failure) => failure.fault !== fault);
  const failures = [
    ...rerun.failures.map((failure) =>
      withNote(failure, `This run had a working ${all} in place of yours, so this bug is somewhere else.`),
    ),
    ...own.failures
      .filter(isOwnOnly)
      .map((failure) => asConsequence(failure, `This happens only with your own ${all}.`)),
  ];
  return { ...rerun, failures, onReference };
}
