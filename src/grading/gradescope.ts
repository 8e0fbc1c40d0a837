import { nameOfPart } from '../exercises/nemo/rules.ts';
import type { Failure } from '../exercises/report.ts';
import { plain, wrap } from '../text/plain.ts';
import { exhibitLines, explainFailure, headlineOf } from './failure-text.ts';
import { type Grade, NOT_HANDED_IN, scoreOf, worthOf } from './marks.ts';
import { readingTables, untestedBlock } from './reading-text.ts';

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
    output: blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n'),
    tests: marks.map((mark) => ({
      name: `${nameOfPart(mark.part)}: ${plain(mark.title)}`,
      status: mark.isEarned ? 'passed' : 'failed',
      score: scoreOf([mark]),
      max_score: worthOf([mark]),
      output: mark.isEarned ? '' : (mark.test?.failures.map(describe).join('\n\n') ?? NOT_HANDED_IN),
    })),
  };
}
