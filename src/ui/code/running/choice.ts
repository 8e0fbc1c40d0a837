import type { Failure, Part, Report, TestResult } from '../../../exercises/report.ts';
import { PROGRAM } from '../project/project-view.ts';

/** A test. Without its id, it is the user's own calls on a structure, the Aquarium's maze for a search, or the program. */
export interface Choice {
  readonly part: Part;
  readonly test?: string;
}

export function testOf({ tests }: Report, choice: Choice | undefined): TestResult | undefined {
  return tests.find(({ part, id }) => part === choice?.part && id === choice.test);
}

/** The test that shows the first thing to fix. */
export function firstFailed({ tests, failures: [first] }: Report): TestResult | undefined {
  const isFirst = ({ part, message, place }: Failure): boolean =>
    part === first?.part && message === first.message && place?.line === first.place?.line;
  return tests.find(({ failures }) => failures.some(isFirst));
}

/** The user stays with their own calls or maze, and with a test that still fails. Otherwise it is on to what is next. */
export function choiceAfter(report: Report, before: Choice | undefined): Choice | undefined {
  const [same, failed] = [testOf(report, before), firstFailed(report)];
  const compiles = report.failures.every(({ fault }) => fault !== 'compile');
  if (before && before.part !== PROGRAM && before.test === undefined && compiles && report.tests.length > 0)
    return before;
  const showpiece = report.tests.findLast(({ id }) => id === 'branches') ?? report.tests[0];
  const next = compiles && same?.failures.length ? same : (failed ?? same ?? showpiece);
  return next && { part: next.part, test: next.id };
}
