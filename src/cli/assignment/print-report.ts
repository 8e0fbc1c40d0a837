import { PARTS, type Part, type Report } from '../../submissions/contract/report.ts';
import { PART_NAMES, type Tested, tallyOf } from '../../submissions/grading/assessment.ts';
import { explainFailure, failuresToShow, headlineOf } from '../../submissions/grading/failure-text.ts';
import { whatToHandIn } from '../../submissions/intake/hand-in.ts';
import { plain, someOf, wrap } from '../../text/plain.ts';
import { colours, print } from '../output.ts';

const MOST_OTHER_FAILURES = 3;
const MOST_UNTESTED = 12;
const NAME_WIDTH = Math.max(...Object.values(PART_NAMES).map((name) => name.length));

/** What holds, and then the first thing to mend. */
export function printReport({ report, submission }: Tested): void {
  for (const part of PARTS) if (report.parts[part] !== null) print(partLine(part, report));
  print();

  const [first, ...rest] = failuresToShow(report);
  if (first === undefined) print(colours.green(colours.bold('Every test holds.')));
  else {
    print(colours.bold(`Mend this first. ${headlineOf(first)}\n`));
    for (const line of explainFailure(first, submission, colours.red)) print(`  ${line}`.trimEnd());
  }

  const others = [...new Set(rest.map(headlineOf))];
  if (others.length > 0) print('\nThen these, which may go away with it:');
  for (const headline of others.slice(0, MOST_OTHER_FAILURES)) print(`  ${headline}`);
  if (others.length > MOST_OTHER_FAILURES) print(`  and ${others.length - MOST_OTHER_FAILURES} more`);

  if (report.untested.length > 0) {
    print();
    for (const line of wrap(`Not tested: ${someOf(report.untested, MOST_UNTESTED)}.`)) print(colours.dim(line));
  }
  if (report.ok && report.search !== null) print(`\n${wrap(plain(whatToHandIn(submission.files))).join('\n')}`);
}

function partLine(part: Part, report: Report): string {
  const verdict = report.parts[part] ? colours.green('ok  ') : colours.red('FAIL');
  return `${verdict}  ${PART_NAMES[part].padEnd(NAME_WIDTH)}  ${tallyOf(report, part)}`;
}
