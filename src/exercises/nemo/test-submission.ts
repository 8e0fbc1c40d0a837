import { type SourceFile, samePlace } from '../../languages/source.ts';
import { InputError } from '../../text/problem.ts';
import { COURSE, type CourseResult, HIDDEN, runCourseTests, withoutTestPrograms } from '../program/course-tests.ts';
import { type Failure, passes, type Report, type TestResult, TO_DO, WHERE_IT_THEN } from '../report.ts';
import { algorithmOf } from '../search/program/containers.ts';
import { missedFindOf, withMismatch } from './missed-find.ts';
import { type BlamedResult, placeBlame } from './reference-run.ts';
import { type CourseRules, PARTS } from './rules.ts';
import { Parts, type TestContext } from './test-parts.ts';

/** A submission that has been tested, with all that it takes to run any test again. */
export interface TestedBuild {
  /** Plain data. */
  readonly report: Report;
  readonly results: readonly BlamedResult[];
  readonly courseResults: readonly CourseResult[];
  /** Absent if only the teacher's tests were run. */
  readonly parts?: Parts;
  readonly rules: CourseRules;
}

/**
 * Builds a student's code, tests its structures and its search, runs the teacher's tests, and says what is wrong and where.
 * @throws InputError if there is no submission, or its starter is missing.
 */
export async function testSubmission(given: readonly SourceFile[], context: TestContext): Promise<TestedBuild> {
  const { rules, language } = context;
  const files = withoutTestPrograms(given, rules.tests);
  const parts = rules.hasOnlyTests ? undefined : await Parts.build(files, context);
  const results = parts ? await testParts(files, parts, context) : [];
  if (!parts) context.onStage?.('compiling');
  const courseResults = await runCourseTests(files, rules.tests ?? [], language);

  const all: readonly TestResult[] = [...results, ...courseResults];
  const tests = all.map(({ part, id, title, isExtra, failures }) => ({ part, id, title, isExtra, failures }));
  const verdictOf = (part: string): boolean | null =>
    tests.some((test) => test.part === part) ? tests.every((test) => test.part !== part || passes(test)) : null;
  const failures = inOrderOfFixing(distinct(tests.flatMap((test) => test.failures)));
  const report: Report = {
    ok: tests.every(passes),
    isNemo: parts?.isNemo ?? false,
    readings: parts?.readings() ?? [],
    search: parts?.searcher ? algorithmOf(parts.searcher.frontier) : null,
    parts: Object.fromEntries(PARTS.map((part) => [part, verdictOf(part)])),
    tests,
    failures,
    notes: parts ? notesOn(files, parts, failures) : [],
  };
  return { report, results, courseResults, parts, rules };
}

/** @throws InputError if there is nothing to test, or the starter is missing. */
async function testParts(files: readonly SourceFile[], parts: Parts, context: TestContext): Promise<BlamedResult[]> {
  const { program, structures, hasSearch, support } = parts;
  if (!hasSearch && structures.length === 0 && !context.rules.tests?.length)
    throw new InputError(parts.notes.join(' ') || 'There is no submission here: no list, stack or queue was found.');
  if (hasSearch) support.requireStarter?.(program, files);

  const own = [
    ...structures.flatMap((structure) => parts.testStructure(structure)),
    ...(hasSearch ? parts.testSearch() : []),
  ];
  if (!parts.isNemo) return own;
  const miss = missedFindOf(files, parts.list);
  return (await placeBlame(files, parts, own, miss.wanted, context)).map((test) => withMismatch(test, miss));
}

function notesOn(files: readonly SourceFile[], parts: Parts, failures: readonly Failure[]): string[] {
  const { program, isNemo, hasSearch, structures, support } = parts;
  // The assignment's list is also set by itself.
  const lacksSearch = isNemo && !hasSearch && structures.some(({ structure }) => structure !== 'list');
  const unshown = program.errors.filter(
    ({ place }) => !failures.some((failure) => failure.fault === 'compile' && samePlace(failure.place, place)),
  );
  return [
    ...(lacksSearch ? [`There is no ${support.playerFile(files)}, so no search was tested.`] : []),
    ...parts.notes,
    ...(program.notes ?? []),
    ...unshown.flatMap(({ place, message }) =>
      place ? `${place.file}:${place.line} does not compile, but no test needs it: ${message}` : [],
    ),
  ];
}

/** One bug on one line is one failure, however many tests it spoils. */
function distinct(failures: readonly Failure[]): Failure[] {
  const firsts = new Map<string, Failure>();
  const leadsOn = (failure?: Failure): boolean => failure?.related?.label.startsWith(WHERE_IT_THEN) ?? false;
  for (const failure of failures) {
    const { part, fault, place, message } = failure;
    const isToldByWords = fault === 'compile' || (part === COURSE && !place);
    const key = [part, fault, place?.file, place?.line, isToldByWords ? message : ''].join();
    // Of two that tell of one bug, the one that also shows where it leads is the more convincing.
    if (!firsts.has(key) || (leadsOn(failure) && !leadsOn(firsts.get(key))))
      firsts.set(key, samePlace(failure.related?.place, place) ? { ...failure, related: undefined } : failure);
  }
  return [...firsts.values()];
}

/** A compile error anywhere comes first. While a file still has methods to write, its failures follow its lines. */
function inOrderOfFixing(failures: readonly Failure[]): Failure[] {
  const unfinished = new Set(failures.filter(({ message }) => TO_DO.test(message)).map(({ part }) => part));
  const keysOf = ({ fault, place, part, isConsequence }: Failure): number[] => [
    Number(fault !== 'compile' || !place),
    PARTS.indexOf(part),
    Number(isConsequence || fault === HIDDEN),
    unfinished.has(part) ? (place?.line ?? Number.MAX_SAFE_INTEGER) : 0,
  ];
  return failures.toSorted(
    (a, b) =>
      keysOf(a)
        .map((key, i) => key - (keysOf(b)[i] as number))
        .find(Boolean) ?? 0,
  );
}
