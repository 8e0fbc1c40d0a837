import { nameOfPart } from '../exercises/nemo/rules.ts';
import type { Failure } from '../exercises/report.ts';
import { STRUCTURES } from '../exercises/structure/contract.ts';
import { plain, wrap } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import type { Assignment } from './assess.ts';
import type { Assessment } from './assessment.ts';
import { exhibitLines, explainFailure, headlineOf, joinBlocks } from './failure-text.ts';
import { type Grade, gradeOf, NOT_HANDED_IN, scoreOf, worthOf } from './marks.ts';
import { readingTables, untestedBlock } from './reading-text.ts';
import { requirementsOf, type Specification } from './requirements.ts';

/**
 * Gradescope sees one student and no class. So that nobody gains by deleting work, only the teacher's files and the
 * Nemo assignment say what is required.
 * @throws InputError if a structure has points, and none of those says which methods earn them.
 */
export function gradeWithoutClass(assessment: Assessment, { course, rules }: Assignment, said: Specification): Grade {
  const { report } = assessment;
  const required = requirementsOf({ ...said, isNemoStarter: said.isNemoStarter ?? report?.isNemo }, []);
  const grade = gradeOf(assessment, { points: course?.points, tests: rules.tests, required });
  const isOpen = (part: string): boolean =>
    !Object.keys(required.methods).some((role) => role.startsWith(`${part}.`)) &&
    grade.marks.some(({ test, worth }) => test?.part === part && worth > 0 && !course?.points?.[`${part}.${test.id}`]);
  const open = report?.isNemo ? undefined : STRUCTURES.find(isOpen);
  if (open === undefined) return grade;
  throw new InputError(
    `There is no score, because nothing says which methods the ${open} must have, and deleting one could raise it. Add a starter that has them, or list them under "required" in the course file.`,
  );
}

/** Gradescope's `results.json`. Everything is marked as text, so that nothing a student wrote is taken for HTML. */
export function gradescopeResults({ assessment, marks, score }: Grade): object {
  const head = { score, output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
  if (assessment.report === undefined) {
    return { ...head, output: ['Nothing could be tested.', ...wrap(assessment.obstacle)].join('\n') };
  }

  const { report, submission, notes } = assessment;
  const describe = (failure: Failure): string =>
    [headlineOf(failure), '', ...explainFailure(failure, submission)].join('\n');
  const [first] = report.failures;
  const verdict = first === undefined ? 'All tests that ran pass.' : `Fix this first. ${describe(first)}`;
  const blocks = [
    ...readingTables(report).map(exhibitLines),
    [verdict],
    untestedBlock(report),
    ...[...notes, ...report.notes].map(wrap),
  ];
  return {
    ...head,
    output: joinBlocks(blocks).join('\n'),
    tests: marks.map((mark) => ({
      name: `${nameOfPart(mark.part)}: ${plain(mark.title)}`,
      status: mark.isEarned ? 'passed' : 'failed',
      score: scoreOf([mark]),
      max_score: worthOf([mark]),
      output: mark.isEarned ? '' : (mark.test?.failures.map(describe).join('\n\n') ?? NOT_HANDED_IN),
    })),
  };
}
