import { type Build, build } from '../building/build.ts';
import type { Compiler } from '../building/compiler.ts';
import type { CompileError } from '../building/diagnostics.ts';
import { playerFileOf, type Target, unitsOf } from '../building/units.ts';
import type { Failure, TestResult } from '../contract/report.ts';
import type { CourseRules, SourceFile } from '../contract/submission.ts';
import type { MissingRole } from '../roles/cast.ts';
import type { Edition, StructureRoles } from '../roles/edition.ts';
import type { Holder } from '../search/recorder.ts';
import { searchTests, testSearch } from '../search/test-search.ts';
import { structureTests, testStructure } from '../structures/test-structure.ts';

/** What one build of a submission showed. */
export interface Examination extends Build {
  readonly tests: readonly TestResult[];
  readonly frontier: Holder | undefined;
}

export interface Setting {
  readonly edition: Edition;
  readonly rules: CourseRules;
  readonly compiler: Compiler;
}

type Test = Omit<TestResult, 'failures'>;
type Obstacle = Omit<Failure, 'part'>;

/** Builds the files, and runs the tests of these targets. */
export async function examine(
  files: readonly SourceFile[],
  targets: readonly Target[],
  setting: Setting,
): Promise<Examination> {
  const { edition, rules, compiler } = setting;
  const units = unitsOf(files, edition).filter(({ target }) => targets.includes(target ?? 'search'));
  const { executable, errors } = await build(compiler, files, units);
  const list = edition.structures.find(({ structure }) => structure === 'list')?.cast;

  const tests = edition.structures.flatMap((roles) => {
    const { structure, cast } = roles;
    if (!targets.includes(structure)) return [];
    const obstacles = obstaclesTo(errors.get(structure), cast?.missing ?? [missingClass(roles)]);
    if (executable && cast && obstacles.length === 0)
      return testStructure(roles, { structure, cast, executable }, list);
    return failAll(
      structureTests(roles).map((test) => ({ part: structure, ...test })),
      obstacles,
    );
  });
  if (!targets.includes('search')) return { executable, errors, tests, frontier: undefined };

  const { search } = edition;
  let obstacles = obstaclesTo(errors.get('search'), search ? [...search.actor.missing, ...search.world.missing] : []);
  if (!search && obstacles.length === 0)
    obstacles = [obstacle('There is no class Player, or no class with player() and update() for it to swim in.')];
  if (!playerFileOf(files)) obstacles = [obstacle('There is no player.cpp.')];
  const results =
    search && executable && obstacles.length === 0 ? testSearch(edition, search, executable, rules) : undefined;
  if (!results && obstacles.length === 0) {
    obstacles = obstaclesTo(undefined, [
      {
        role: 'player.frontier',
        wanted: 'stack or queue in Player for the cells that are still to visit',
        candidates: [],
      },
    ]);
  }
  const ofSearch = results?.tests ?? failAll(searchTests(search?.hasModes ?? false, rules), obstacles);
  return { executable, errors, tests: [...tests, ...ofSearch], frontier: results?.frontier };
}

function missingClass({ structure, file }: StructureRoles): MissingRole {
  return { role: structure, wanted: `class template in ${file} that is the ${structure}`, candidates: [] };
}

/** An error hides a missing role, since a header with an error cannot be read rightly. */
function obstaclesTo(error: CompileError | undefined, missing: readonly MissingRole[]): Obstacle[] {
  if (error) return [{ ...obstacle(`The code does not compile: ${error.message}.`), place: error.place }];
  return missing.map(({ role, wanted, candidates }) => ({
    ...obstacle(`The role ${role} was not found: the tests know of no ${wanted}.`),
    cause: `If it has a name that they cannot guess, give that in a course file, with --course.${candidates.length > 0 ? ` It may be ${candidates.join(' or ')}.` : ''}`,
    exhibits: [
      { title: 'The line for the course file', lines: [`"names": { "${role}": "${candidates[0] ?? 'its name'}" }`] },
    ],
  }));
}

const obstacle = (message: string): Obstacle => ({ fault: 'compile', message, exhibits: [] });

function failAll(tests: readonly Test[], obstacles: readonly Obstacle[]): TestResult[] {
  return tests.map((test) => ({ ...test, failures: obstacles.map((one) => ({ part: test.part, ...one })) }));
}
