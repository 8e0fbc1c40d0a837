import { dialectOf } from '../../languages/program.ts';
import { type SourceFile, samePlace } from '../../languages/source.ts';
import { InputError } from '../../text/problem.ts';
import { type Failure, passes, type Report, WHERE_IT_THEN } from '../report.ts';
import type { TestedClass } from '../structure/program-run.ts';
import { missedFindOf, withMismatch } from './missed-find.ts';
import { type BlamedResult, placeBlame } from './reference-run.ts';
import { type CourseRules, PARTS } from './rules.ts';
import { Parts, type TestContext } from './test-parts.ts';

/** A submission that has been tested, with all that it takes to run any test again. */
export interface TestedBuild {
  /** Plain data. */
  readonly report: Report;
  readonly results: readonly BlamedResult[];
  readonly parts: Parts;
  readonly rules: CourseRules;
}

/** How the starter stops in a method that is not written yet. */
export const TO_DO = /(?:assert\(!"|"Error: )(To do: write [\w:~.]+)"/;

/**
 * Builds a student's code, tests its structures and its search, and says what is wrong and where.
 * @throws InputError if there is no submission, or its starter is missing.
 */
export async function testSubmission(files: readonly SourceFile[], context: TestContext): Promise<TestedBuild> {
  const parts = await Parts.build(files, context);
  const { program, structures, hasSearch, edition } = parts;
  const playerFile = edition.playerFile(files);
  if (!hasSearch && structures.length === 0)
    throw new InputError(`There is no submission here: no ${playerFile}, and no list, stack or queue.`);
  if (hasSearch) edition.requireStarter?.(program, files);

  const own = [
    ...structures.flatMap((structure) => parts.testStructure(structure)),
    ...(hasSearch ? parts.testSearch() : []),
  ];
  const miss = missedFindOf(files, parts.list);
  const results = (await placeBlame(files, parts, own, miss.wanted, context)).map((test) => withMismatch(test, miss));

  const tests = results.map(({ part, id, title, isExtra, failures }) => ({ part, id, title, isExtra, failures }));
  const verdictOf = (part: string): boolean | null =>
    tests.some((test) => test.part === part) ? tests.every((test) => test.part !== part || passes(test)) : null;
  const failures = inOrderOfFixing(distinct(tests.flatMap((test) => test.failures)));
  const unshown = program.errors.filter(
    ({ place }) =>
      !failures.some(
        (failure) =>
          failure.fault === 'compile' && failure.place?.file === place?.file && failure.place?.line === place?.line,
      ),
  );
  const report: Report = {
    ok: tests.every(passes),
    isNemo: parts.isNemo,
    readings: parts.readings(),
    search: parts.searcher ? (parts.searcher.frontier.structure === 'queue' ? 'bfs' : 'dfs') : null,
    parts: Object.fromEntries(PARTS.map((part) => [part, verdictOf(part)])),
    tests,
    failures,
    untested: [...new Set(structures.flatMap(({ subject }) => (subject ? untestedIn(subject) : [])))],
    notes: [
      ...(hasSearch ? [] : [`There is no ${playerFile}, so no search was tested.`]),
      ...(program.notes ?? []),
      ...unshown.flatMap(({ place, message }) =>
        place ? `${place.file}:${place.line} does not compile, but no test needs it: ${message}` : [],
      ),
    ],
  };
  return { report, results, parts, rules: context.rules };
}

/** One bug on one line is one failure, however many tests it spoils. */
function distinct(failures: readonly Failure[]): Failure[] {
  const firsts = new Map<string, Failure>();
  const leadsOn = (failure?: Failure): boolean => failure?.related?.label.startsWith(WHERE_IT_THEN) ?? false;
  for (const failure of failures) {
    const { part, fault, place, message } = failure;
    const key = [part, fault, place?.file, place?.line, fault === 'compile' ? message : ''].join();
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
    Number(isConsequence ?? false),
    unfinished.has(part) ? (place?.line ?? Number.MAX_SAFE_INTEGER) : 0,
  ];
  return failures.toSorted(
    (a, b) =>
      keysOf(a)
        .map((key, i) => key - (keysOf(b)[i] as number))
        .find(Boolean) ?? 0,
  );
}

function untestedIn({ type, methods, className, program }: TestedClass): string[] {
  const bound = Object.values(methods);
  return type.methods
    .filter(
      (method) =>
        method.isPublic &&
        (method.kind === 'method' || method.kind === 'function') &&
        !bound.some(({ info }) => info === method),
    )
    .map(
      ({ name, parameters }) =>
        `${className}${dialectOf(program).scope}${name}${bound.some((one) => one.name === name) ? `(${parameters.map((one) => one.name).join(', ')})` : ''}`,
    );
}
