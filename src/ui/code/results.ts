import { isSearch, nameOfPart, PARTS } from '../../exercises/nemo/rules.ts';
import { COURSE } from '../../exercises/program/course-tests.ts';
import type { Failure, Part, Report, TestResult } from '../../exercises/report.ts';
import { tallyOf } from '../../grading/assessment.ts';
import { headlineOf } from '../../grading/failure-text.ts';
import type { Place } from '../../languages/source.ts';
import { isExample } from '../../projects/ready-made.ts';
import { plain, someOf } from '../../text/plain.ts';
import { button, type Child, fill, h, setText } from '../dom.ts';
import { exampleGuide } from './example-guide.ts';
import { pointsTable } from './points-table.ts';
import type { ProjectSession } from './project/project-session.ts';
import { ReadingTable } from './reading-table.ts';
import { type Choice, firstFailed, testOf } from './running/choice.ts';
import type { Runner, RunOutcome, Showing } from './running/runner.ts';
import { untestedIn } from './running/summary.ts';

const MOST_UNTESTED = 12;

/** How the code was read, the first thing to fix, and the parts with their tests. */
export class Results {
  private readonly state = h('p', { class: 'results-state' });
  private readonly runTests = button('Run the tests', () => this.runner.runTests());
  private readonly body = h('div', { class: 'results-body' });
  readonly element = h(
    'section',
    { class: 'results', 'aria-label': 'Results' },
    h('h2', {}, 'Results'),
    this.state,
    this.runTests,
    this.body,
  );
  private readonly reading: ReadingTable;
  /** Stands under the chosen test. */
  private readonly detail = h('div', { class: 'test-detail' });
  private rows: { readonly choice: Choice; readonly row: HTMLElement }[] = [];
  private shown: { outcome?: RunOutcome; choice?: Choice; showing?: Showing } = {};

  constructor(
    session: ProjectSession,
    private readonly runner: Runner,
    private readonly visit: (place: Place) => void,
  ) {
    this.reading = new ReadingTable(session, () => runner.runTests());
    this.body.before(this.reading.element);
  }

  refresh(): void {
    const { outcome, choice, showing, isOld, isBusy, runsProgram } = this.runner;
    const { shown } = this;
    this.shown = { outcome, choice, showing };
    this.element.setAttribute('aria-busy', String(isBusy));
    this.element.classList.toggle('old', isOld);
    // While Run means the program, the tests have a button of their own.
    this.runTests.hidden = !runsProgram || (outcome !== undefined && !isOld);
    const advice = runsProgram ? 'Run now starts your program, so press this to test again:' : 'Press Run.';
    const old = `These results are old, because the code or the rules have changed. ${advice}`;
    setText(this.state, isOld ? old : outcome || runsProgram ? '' : 'Press Run to see your test results here.');
    if (outcome !== shown.outcome) this.showOutcome(outcome);
    if (outcome !== shown.outcome || choice !== shown.choice || showing !== shown.showing)
      this.showChoice(outcome === shown.outcome && choice !== shown.choice);
  }

  private showOutcome(outcome: RunOutcome | undefined): void {
    this.rows = [];
    const { findings } = outcome ?? {};
    this.reading.show(findings?.report);
    if (!findings?.report) {
      fill(
        this.body,
        findings &&
          h(
            'div',
            { class: 'finding failed' },
            h('h3', {}, 'Nothing was tested'),
            h('p', {}, plain(findings.obstacle)),
          ),
      );
      return;
    }
    const { report, points } = findings;
    const untested = report.ok ? [] : untestedIn(report).map(({ call }) => call);
    const remarks = [
      ...report.notes,
      ...(untested.length > 0 ? [`Not tested: ${someOf(untested, MOST_UNTESTED)}.`] : []),
    ];
    fill(
      this.body,
      outcome && isExample(outcome.files) && exampleGuide(outcome.files, report, this.visit),
      points?.missing && h('p', { class: 'caution' }, plain(points.missing)),
      this.verdictOf(report, points !== undefined),
      ...PARTS.filter((part) => report.parts[part] !== null).map((part) => this.partOf(report, part)),
      points && pointsTable(points),
      ...remarks.map((remark) => h('p', { class: 'hint' }, plain(remark))),
    );
    this.element.parentElement?.parentElement?.scrollTo(0, 0);
  }

  private verdictOf(report: Report, hasPoints: boolean): HTMLElement {
    const test = firstFailed(report);
    const [failure] = report.failures;
    if (!failure) {
      const untested = untestedIn(report).map(({ call, why }) =>
        h('li', {}, h('code', {}, plain(call)), plain(`: ${why}`)),
      );
      return h(
        'div',
        { class: 'finding passed' },
        h('h3', {}, 'All tests pass'),
        h('p', {}, 'Click any test below to watch it.'),
        untested.length > 0 && h('strong', {}, 'But these were not tested:'),
        untested.length > 0 && h('ul', { class: 'untested' }, ...untested),
        report.parts[COURSE] === true &&
          !hasPoints &&
          h('p', { class: 'hint' }, 'If your course has hidden tests, they are not run here.'),
      );
    }
    const watch =
      test && button('Watch it', () => this.runner.choose({ part: test.part, test: test.id }), { class: 'link' });
    return h(
      'div',
      { class: 'finding failed' },
      h('h3', {}, 'Fix this first'),
      ...this.explain(failure, failure.fault !== 'compile' && watch),
    );
  }

  private partOf(report: Report, part: Part): HTMLElement {
    const tests = report.tests.filter((test) => test.part === part);
    const rowOf = (choice: Choice, ...content: Child[]): HTMLElement => {
      const row = button(content, () => this.runner.choose(choice));
      this.rows.push({ choice, row });
      return h('li', {}, row);
    };
    const testRow = ({ id, title, failures }: TestResult): HTMLElement =>
      rowOf({ part, test: id }, signOf(failures.length === 0), plain(title));
    return h(
      'details',
      { class: 'part', name: 'part' },
      h(
        'summary',
        {},
        signOf(report.parts[part] === true),
        h('b', {}, nameOfPart(part)),
        h('span', {}, tallyOf(report, part)),
      ),
      h(
        'ul',
        {},
        part !== COURSE &&
          rowOf(
            { part },
            h('i', { class: 'sign', 'aria-hidden': 'true' }, '+'),
            isSearch(part) ? 'The Aquarium’s maze' : 'Your own calls',
          ),
        ...tests.map(testRow),
      ),
    );
  }

  /** Marks the chosen test, and says under it what is wrong, unless that stands at the top already. */
  private showChoice(isAsked: boolean): void {
    const { outcome, choice, showing } = this.runner;
    const report = outcome?.findings.report;
    const chosen = this.rows.find((one) => one.choice.part === choice?.part && one.choice.test === choice.test)?.row;
    for (const { row } of this.rows) row.setAttribute('aria-current', String(row === chosen));
    this.detail.remove();
    if (!report || !choice || !chosen) return;
    const recording =
      showing?.choice === choice && showing.recording?.kind === 'search' ? showing.recording : undefined;
    const [test, first] = [testOf(report, choice), report.failures[0]];
    const failures =
      test?.failures ?? recording?.diagnoses.map((diagnosis) => ({ ...diagnosis, part: choice.part })) ?? [];
    const isNews = (failure: Failure): boolean => failure.message !== first?.message || failure.cause !== first.cause;
    const isRight = recording && !test && failures.length === 0;
    fill(
      this.detail,
      ...failures.filter(isNews).flatMap((failure) => this.explain(failure)),
      isRight && h('p', {}, 'This run follows the rules.'),
    );
    chosen.after(this.detail);
    // The first thing to fix stands above the parts, which then stay folded so that all of them are in sight.
    if (test !== undefined && test === firstFailed(report)) return;
    chosen.closest('details')?.setAttribute('open', '');
    if (isAsked) chosen.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  private explain(failure: Failure, ...more: Child[]): Child[] {
    const { place, related, message, cause, fault, exhibits } = failure;
    const linkTo = (target: Place, label?: string): Child => {
      // A teacher's test is in the editor only while it is watched.
      if (!this.runner.outcome?.files.some(({ name }) => name === target.file)) return undefined;
      const file = target.file === place?.file ? '' : ` of ${target.file}`;
      const text = `Go to line ${target.line}${file}${label ? `, ${label}` : ''}`;
      return button(plain(text), () => this.visit(target), { class: 'link' });
    };
    // The stage shows the other exhibits better.
    const shown = fault === 'compile' ? exhibits : [];
    return [
      h('strong', {}, headlineOf(failure)),
      h('p', {}, plain(message)),
      cause && h('p', {}, plain(cause)),
      ...shown.map(({ title, lines }) => h('p', {}, `${title}: `, h('code', {}, lines.map(plain).join(' ')))),
      h('div', { class: 'row' }, place && linkTo(place), related && linkTo(related.place, related.label), ...more),
    ];
  }
}

function signOf(passes: boolean): HTMLElement {
  return h(
    'i',
    { class: `sign ${passes ? 'passed' : 'failed'}`, role: 'img', 'aria-label': passes ? 'Passed:' : 'Failed:' },
    passes ? '✓' : '✗',
  );
}
