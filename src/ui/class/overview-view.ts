import type { Failure } from '../../exercises/report.ts';
import { finalScoreOf, type GradeRow } from '../../grading/grade-class.ts';
import { resultOf } from '../../grading/grades-csv.ts';
import { nameBand, type Overview, overviewOf } from '../../grading/overview.ts';
import { identityOf } from '../../grading/student.ts';
import { countOf, plain } from '../../text/plain.ts';
import { type Attributes, button, type Child, h } from '../dom.ts';
import type { ClassSession } from './class-session.ts';

const OPEN_BUGS = 3;

export interface RowActions {
  watch(row: GradeRow, failure?: Failure): void;
  score(row: GradeRow): void;
}

const section = (title: string, ...content: Child[]): HTMLElement =>
  h('section', { 'aria-label': title }, h('h3', {}, title), ...content);

/** What the class did as a whole, and a row for each student. */
export class OverviewView {
  constructor(
    private readonly session: ClassSession,
    private readonly actions: RowActions,
  ) {}

  /** With `isPublic`, as on the projector, nothing tells who a student is. */
  sections(isPublic: boolean): Child[] {
    const { rows, run } = this.session;
    if (rows.length === 0) return [];
    const { spread, median, outOf, bugs, toLookAt, identical, tests } = overviewOf(rows, run?.assignment.starter);
    const tallest = Math.max(1, ...spread.map(({ count }) => count));
    const bars = spread.map(({ percent, count }) =>
      h(
        'li',
        {},
        h('b', {}, String(count || '')),
        h('i', { style: `height:${(4 * count) / tallest}rem` }),
        h('small', {}, nameBand(percent)),
      ),
    );
    const doubts = rows.flatMap((row) => {
      const reason = this.session.doubtAbout(row);
      return reason ? { row, reason } : [];
    });
    const looks = [...doubts, ...toLookAt].map(({ row, reason }) =>
      h('li', {}, this.scoreButton(row, plain(row.student.name), { class: 'link' }), ' ', plain(reason)),
    );
    const groups = identical.map((group) => h('li', { class: 'names' }, ...group.map((row) => this.codeButton(row))));
    const passed = tests.filter((test) => test.passed === test.total);
    return [
      section(
        'Scores',
        h('p', {}, 'Median ', h('b', {}, String(median)), ` of ${outOf}`),
        h('ol', { class: 'spread' }, ...bars),
      ),
      section(
        'The most common bugs',
        h(
          'p',
          { class: 'hint' },
          bugs.length === 0
            ? 'No test found a bug.'
            : 'Choose one to watch the bug in that code, with the name hidden.',
        ),
        ...bugs.map((bug, i) => this.bug(bug, i < OPEN_BUGS, isPublic)),
      ),
      !isPublic && looks.length > 0 && section('Look at these yourself', h('ul', {}, ...looks)),
      !isPublic &&
        groups.length > 0 &&
        section('The same code, except for spacing and comments', h('ul', {}, ...groups)),
      section(
        'How many pass each test',
        rates(tests.filter((test) => !passed.includes(test))),
        passed.length > 0 &&
          h('details', {}, h('summary', {}, `Everyone passes ${countOf(passed.length, 'test')}`), rates(passed)),
      ),
    ];
  }

  table(): HTMLElement {
    const lines = this.session.rows.map((row) => {
      const { student, grade, adjustment } = row;
      const doubt = this.session.doubtAbout(row);
      const tags = [
        student.isLate && 'late',
        adjustment && (adjustment.score === undefined ? 'comment' : `was ${grade.score}`),
        doubt && 'check again',
      ];
      const score = String(finalScoreOf(row));
      return h(
        'tr',
        {},
        h(
          'td',
          {},
          this.codeButton(row),
          ...tags.map((tag) => tag && h('span', { class: 'tag' }, tag)),
          h('p', { class: 'hint' }, plain(resultOf(grade))),
        ),
        h(
          'td',
          {},
          this.scoreButton(row, score, {
            'aria-label': plain(`Change the score of ${student.name}`),
            title: 'Change the score, or add a comment',
          }),
        ),
      );
    });
    return h(
      'table',
      { class: 'students' },
      h('thead', {}, h('tr', {}, h('th', {}, 'Student'), h('th', {}, 'Score'))),
      h('tbody', {}, ...lines),
    );
  }

  private bug({ topic, cases }: Overview['bugs'][number], open: boolean, isPublic: boolean): HTMLElement {
    const names = cases.map(({ row, failure }, i) =>
      this.codeButton(row, failure, isPublic ? `Example ${i + 1}` : undefined),
    );
    return h(
      'details',
      { class: 'bug', 'data-topic': topic, open },
      h('summary', {}, h('b', {}, plain(topic)), ' ', h('span', { class: 'tag' }, countOf(cases.length, 'student'))),
      h('p', { class: 'hint' }, plain(`For example: ${cases[0]?.failure.message}`)),
      h('p', { class: 'names' }, ...names),
    );
  }

  private codeButton(row: GradeRow, failure?: Failure, text = plain(row.student.name)): HTMLElement {
    if (!row.grade.assessment.report) return h('span', {}, text);
    return this.rowButton(row, text, (now) => this.actions.watch(now, failure), {
      class: 'link',
      'data-failure': failure?.message,
      title: 'Watch this code',
    });
  }

  private scoreButton(row: GradeRow, text: string, attributes: Attributes): HTMLElement {
    return this.rowButton(row, text, (now) => this.actions.score(now), attributes);
  }

  /** A button stays on show for as long as its attributes do, so it looks its row up when it is pressed. */
  private rowButton(
    { student }: GradeRow,
    text: string,
    onChoose: (row: GradeRow) => void,
    attributes: Attributes,
  ): HTMLElement {
    const identity = identityOf(student);
    const press = (): void => {
      const row = this.session.rows.find((one) => identityOf(one.student) === identity);
      if (row) onChoose(row);
    };
    return button(text, press, { ...attributes, 'data-student': identity });
  }
}

function rates(tests: Overview['tests']): HTMLElement {
  const line = ({ title, passed, total }: Overview['tests'][number]): HTMLElement =>
    h(
      'li',
      {},
      h('span', {}, plain(title)),
      h('meter', { max: total, value: passed, 'aria-hidden': 'true' }),
      h('span', {}, `${passed} of ${total}`),
    );
  return h('ul', { class: 'rates' }, ...tests.map(line));
}
