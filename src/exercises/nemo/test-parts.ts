import { stemOf } from '../../files/student-files.ts';
import type { CompileError, Language, Program } from '../../languages/program.ts';
import type { SourceFile } from '../../languages/source.ts';
import { diagnoseMissing } from '../bindings.ts';
import { type Diagnosis, diagnoseCompileError, failAll, type Part, type Reading, type TestResult } from '../report.ts';
import type { Searcher } from '../search/program/run.ts';
import { type SearchResult, searcherOf, searchTests, testSearch } from '../search/program/test-search.ts';
import { findStructures } from '../structure/any/find-structures.ts';
import { requiredInNemo } from '../structure/roles.ts';
import { type StructureResult, structureTests, testStructure } from '../structure/test-structure.ts';
import { hasPlayer, includerOf, isNemo, optionalFiles, structureIn } from './any-files.ts';
import { type DetectedStructure, detectStructures } from './detect-api.ts';
import { type LanguageSupport, supportFor } from './language-support.ts';
import { mazesToCheck } from './mazes.ts';
import type { CourseRules } from './rules.ts';

export type NemoResult = TestResult & Partial<StructureResult & SearchResult>;

/** The stages that take a while. */
export type Stage = 'compiling' | 'testing';

export interface TestContext {
  readonly language: Language;
  readonly rules: CourseRules;
  onStage?(stage: Stage): void;
}

/** One build of a submission, and the parts of the assignment that it has. */
export class Parts {
  readonly structures: readonly DetectedStructure[];
  readonly hasSearch: boolean;
  readonly isNemo: boolean;
  /** About the structures that are there and are not tested. */
  readonly notes: readonly string[] = [];
  readonly support: LanguageSupport;
  /** Set once the search has been tested, if it could run. */
  searcher: Required<Searcher> | undefined;

  private constructor(
    readonly program: Program,
    private readonly files: readonly SourceFile[],
    private readonly rules: CourseRules,
  ) {
    this.support = supportFor(files);
    this.hasSearch = hasPlayer(files);
    this.isNemo = isNemo(files);
    if (this.isNemo) {
      const headers = files.filter(({ name }) => this.support.mayDeclare(name));
      this.structures = detectStructures(program, headers, rules.names);
      return;
    }
    const { found, notes } = findStructures(program, files, rules);
    const built = found.map((one) => ({ ...one, structure: one.subject.structure, file: one.subject.type.place.file }));
    const unbuilt = files.flatMap((file) => {
      const hasError = program.leftOut.has(file.name) || program.errors.some(({ place }) => place?.file === file.name);
      const structure = hasError && found.length === 0 ? structureIn(file) : undefined;
      return structure ? { structure, file: file.name } : [];
    });
    this.structures = [...built, ...unbuilt.slice(0, 1)];
    this.notes = notes;
  }

  /** @param hidden the files that are ours and not the student's */
  static async build(
    files: readonly SourceFile[],
    { language, rules, onStage }: TestContext,
    hidden: readonly string[] = [],
  ): Promise<Parts> {
    const support = supportFor(files);
    const ours = hasPlayer(files) ? support.game : includerOf(files);
    onStage?.('compiling');
    const program = await language.build([...files, ...ours], {
      forTests: true,
      hidden: [...hidden, ...ours.map(({ name }) => name)],
      optional: isNemo(files)
        ? files.map(({ name }) => name).filter((name) => support.isOptional(name, files))
        : optionalFiles(files, language),
    });
    onStage?.('testing');
    return new Parts(program, files, rules);
  }

  get list(): DetectedStructure['subject'] {
    return this.structures.find(({ structure }) => structure === 'list')?.subject;
  }

  readings(): Reading[] {
    return this.structures.flatMap(({ reading }) => reading ?? []);
  }

  testStructure({ structure, file, subject }: DetectedStructure): NemoResult[] {
    if (subject) return this.withCompileErrors(testStructure(subject, this.list), stemOf(file));
    const error = this.program.leftOut.get(file) ?? this.program.errors.find(({ place }) => place?.file === file);
    const obstacle = error
      ? diagnoseCompileError(error)
      : diagnoseMissing(structure, `${structure} ${this.support.structureIs} in ${file}`);
    const required = requiredInNemo(structure);
    const tests = structureTests({ structure, className: structure, methods: {}, required });
    return failAll(this.isNemo ? tests : [{ part: structure, id: 'compiles', title: 'the code compiles' }], [obstacle]);
  }

  testSearch(): NemoResult[] {
    const { program, rules, files, support } = this;
    const mazes = mazesToCheck(rules.mazes);
    const api = support.detectSearch(program, rules.names);
    const fail = (obstacles: readonly Diagnosis[]): TestResult[] =>
      failAll(searchTests('hasModes' in api ? api.hasModes : support.hasModes, mazes), obstacles);
    const player = files.find(({ name }) => stemOf(name) === 'player' && !/\.h/i.test(name));
    if (!player)
      return fail([{ fault: 'compile', message: `There is no ${support.playerFile(files)}.`, exhibits: [] }]);
    const error =
      program.leftOut.get(player.name) ?? (Array.isArray(api) ? [...program.leftOut.values()][0] : undefined);
    if (error) return fail([diagnoseCompileError(error)]);
    if (Array.isArray(api)) return fail(api);

    const subjects = this.structures.flatMap(({ subject }) => subject ?? []);
    this.searcher = searcherOf(
      program,
      api,
      subjects,
      mazesToCheck(undefined)[0] as (typeof mazes)[number],
      rules.names['player.frontier'],
    );
    if (!this.searcher)
      return fail([diagnoseMissing('player.frontier', 'stack or queue in Player for the cells waiting to be visited')]);
    return this.withCompileErrors(testSearch(this.searcher, mazes, rules.order), 'player');
  }

  /** An error that the student's own compiler would refuse fails its part, even in a method that no test needs. */
  private withCompileErrors(tests: readonly NemoResult[], stem: string): NemoResult[] {
    const shown = tests.flatMap(({ failures }) => failures).filter(({ fault }) => fault === 'compile');
    const isUnshown = ({ place, onlyIfUsed }: CompileError): boolean =>
      !onlyIfUsed &&
      stemOf(place?.file ?? 'player') === stem &&
      !shown.some((failure) => failure.place?.line === place?.line);
    const errors = this.program.errors.filter(isUnshown).map(diagnoseCompileError);
    const parts = errors.length > 0 ? [...new Set<Part>(tests.map(({ part }) => part))] : [];
    return [
      ...failAll(
        parts.map((part) => ({ part, id: 'compiles', title: 'every method compiles' })),
        errors,
      ),
      ...tests,
    ];
  }
}
