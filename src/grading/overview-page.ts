import { countOf } from '../text/plain.ts';
import { finalScoreOf, type GradeRow } from './grade-class.ts';
import { resultOf } from './grades-csv.ts';
import { type Html, html } from './html.ts';
import { nameBand, type Overview } from './overview.ts';
import { reportPage } from './report-page.ts';

const OPEN_BUGS = 3;

/** @param pages the file name of each row's feedback page, which lies beside this one */
export function overviewPage(overview: Overview, rows: readonly GradeRow[], pages: readonly string[]): string {
  const { outOf, median, spread, tests, bugs, toLookAt, identical } = overview;
  const link = (row: GradeRow): Html =>
    html`<a href="./${encodeURIComponent(pages[rows.indexOf(row)] ?? '')}">${row.student.name}</a>`;
  const links = (some: readonly GradeRow[]): Html[] => some.map((row, i) => html`${i > 0 && ', '}${link(row)}`);
  const tallest = Math.max(1, ...spread.map(({ count }) => count));
  const [failed, passed] = [false, true].map((isAll) => tests.filter((test) => (test.passed === test.total) === isAll));

  const header = html`<h1><small>Stacked Nemo · overview of</small> ${countOf(rows.length, 'student')}</h1>
<p class="score">median <b>${median}</b> of ${outOf}</p>`;
  const body = html`
<h2>Scores</h2>
<ol class="spread">${spread.map(({ percent, count }) => html`<li><b>${count || ''}</b><i style="height:${(5 * count) / tallest}rem"></i><small>${nameBand(percent)}</small></li>`)}</ol>
<h2>The most common bugs</h2>
${bugs.length === 0 && html`<p class="all-right">No test found a bug.</p>`}
${bugs.map(
  ({ topic, cases }, i) => html`<details class="failure"${i < OPEN_BUGS && html` open`}>
<summary>${topic} <span class="aside">${countOf(cases.length, 'student')}</span></summary>
<p class="cause">For example: ${cases[0]?.failure.message}</p><p>${links(cases.map(({ row }) => row))}</p></details>`,
)}
${toLookAt.length > 0 && html`<h2>Look at these yourself</h2><p class="aside">One small mistake may have cost these students many points.</p><ul>${toLookAt.map(({ row, reason }) => html`<li>${link(row)}: ${reason}</li>`)}</ul>`}
${identical.length > 0 && html`<h2>The same code, except for spacing and comments</h2><ul>${identical.map((group) => html`<li>${links(group)}</li>`)}</ul>`}
<h2>How many pass each test</h2>
<table class="rates">${failed?.map(rate)}</table>
${passed && passed.length > 0 && html`<details class="tests"><summary>Everyone passes ${countOf(passed.length, 'test')}</summary><table class="rates">${passed.map(rate)}</table></details>`}
<h2>Each student</h2>
<table class="rates">${rows.map((row) => html`<tr><td>${link(row)}${row.student.isLate && ' (late)'}</td><td class="aside">${resultOf(row.grade)}</td><td>${finalScoreOf(row)}</td></tr>`)}</table>
`;
  return reportPage('Overview of the class', header, body);
}

function rate({ title, passed, total }: Overview['tests'][number]): Html {
  return html`<tr><td>${title}</td><td><meter max="${total}" value="${passed}"></meter></td><td>${passed} of ${total}</td></tr>`;
}
