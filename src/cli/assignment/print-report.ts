import { whatToHandIn } from '../../exercises/nemo/hand-in.ts';
import { nameOfPart, PARTS } from '../../exercises/nemo/rules.ts';
import type { Failure, Part, Report } from '../../exercises/report.ts';
import { type Tested, tallyOf } from '../../grading/assessment.ts';
import { exhibitLines, explainFailure, failuresToShow, headlineOf } from '../../grading/failure-text.ts';
import type { PointsTable } from '../../grading/own-grade.ts';
import { passVerdict, readingTables, untestedBlock } from '../../grading/reading-text.ts';
import { plain, wrap } from '../../text/plain.ts';
import { colors, print } from '../output.ts';

const MAX_OTHER_FAILURES = 3;
const NAME_WIDTH = Math.max(...PARTS.map(nameOfPart).map((name) => name.length));

type TitledPoints = PointsTable & { readonly heading: string };

/** How the code was read, what passes, the points, and then the first thing to fix. */
export function printReport({ report, submission }: Tested, points?: TitledPoints): void {
  for (const table of readingTables(report)) print(`${exhibitLines(table).join('\n')}\n`);
  for (const part of PARTS) if (report.parts[part] !== null) print(partLine(part, report));
  print();
  if (points) printPoints(points);

  const [first, ...rest] = failuresToShow(report);
  if (first === undefined) print(colors.green(colors.bold(passVerdict(report))));
  else {
    print(colors.bold(`Fix this first. ${headlineOf(first)}\n`));
    for (const line of explainFailure(first, submission, colors.red)) print(`  ${line}`.trimEnd());
  }

  printHeadlines(
    'Then fix these:',
    rest.filter(({ isConsequence }) => !isConsequence),
  );
  printHeadlines(
    'These fail only because of another bug:',
    rest.filter(({ isConsequence }) => isConsequence),
  );

  const untested = untestedBlock(report);
  if (untested.length > 0) print(`\n${untested.join('\n')}`);
  if (report.ok && report.search !== null) print(`\n${wrap(plain(whatToHandIn(submission.files))).join('\n')}`);
}

function printPoints({ heading, rows, notes }: TitledPoints): void {
  const width = Math.max(...rows.map(({ title }) => plain(title).length));
  const lines = rows.map(({ title, points }) => `  ${plain(title).padEnd(width)}  ${points}`);
  print(`${[heading, ...lines, ...notes].join('\n')}\n`);
}

function printHeadlines(title: string, failures: readonly Failure[]): void {
  const headlines = [...new Set(failures.map(headlineOf))];
  if (headlines.length > 0) print(`\n${title}`);
  for (const headline of headlines.slice(0, MAX_OTHER_FAILURES)) print(`  ${headline}`);
  if (headlines.length > MAX_OTHER_FAILURES) print(`  and ${headlines.length - MAX_OTHER_FAILURES} more`);
}

function partLine(part: Part, report: Report): string {
  const verdict = report.parts[part] ? colors.green('ok  ') : colors.red('FAIL');
  return `${verdict}  ${nameOfPart(part).padEnd(NAME_WIDTH)}  ${tallyOf(report, part)}`;
}
