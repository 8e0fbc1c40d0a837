import type { Submission } from '../exercises/nemo/rules.ts';
import { nameOfPart, PARTS } from '../exercises/nemo/rules.ts';
import type { Exhibit, Failure, Part } from '../exercises/report.ts';
import type { Place } from '../languages/source.ts';
import type { Tested } from './assessment.ts';
import { codeAround, failuresToShow, headlineOf } from './failure-text.ts';
import { teachersRemarks } from './feedback-text.ts';
import { finalScoreOf, type GradeRow } from './grade-class.ts';
import { type Html, html } from './html.ts';
import { type Mark, NOT_HANDED_IN, scoreOf, worthOf } from './marks.ts';
import { passVerdict, readingTables, untestedLines } from './reading-text.ts';
import { reportPage } from './report-page.ts';

export function feedbackPage(row: GradeRow): string {
  const { assessment, marks, outOf } = row.grade;
  const { name } = row.student;
  const header = html`<h1><small>Stacked Nemo · feedback for</small> ${name}</h1>
<p class="score"><b>${finalScoreOf(row)}</b> of ${outOf}</p>`;
  const remarks = teachersRemarks(row).map((remark) => html`<p class="cause">${remark}</p>`);
  const body = assessment.report
    ? findings(assessment, marks)
    : html`<h2>Nothing could be tested</h2><article class="failure"><p>${assessment.obstacle}</p></article>`;
  return reportPage(`Feedback for ${name}`, header, html`${remarks}${body}`);
}

function findings({ report, submission, notes }: Tested, marks: readonly Mark[]): Html {
  const parts = PARTS.map((part) => [part, marks.filter((mark) => mark.part === part)] as const).filter(
    ([, own]) => own.length > 0,
  );
  const [first, ...rest] = failuresToShow(report);
  const remarks = [...notes, ...report.notes];
  const untested = untestedLines(report);
  return html`
${readingTables(report).map(exhibit)}
<ul class="parts">${parts.map(([part, own]) => partCard(part, own))}</ul>
${marks.every(({ isEarned }) => isEarned) && html`<p class="all-right">${passVerdict(report)}</p>`}
${untested.length > 0 && html`<h2>Not tested</h2><ul>${untested.map((line) => html`<li>${line}</li>`)}</ul>`}
${first && html`<h2>Fix this first</h2><article class="failure"><h3>${headlineOf(first)}</h3>${evidence(first, submission)}</article>`}
${rest.length > 0 && html`<h2>Then fix these</h2><p class="aside">Some of these may go away when you fix the first one.</p>`}
${rest.map((failure) => html`<details class="failure"><summary>${headlineOf(failure)}</summary>${evidence(failure, submission)}</details>`)}
<h2>Each test</h2>
${parts.map(([part, own]) => partTable(part, own))}
${remarks.length > 0 && html`<h2>Notes</h2><ul class="aside">${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>`}
`;
}

function partCard(part: Part, marks: readonly Mark[]): Html {
  const earned = marks.filter(({ isEarned }) => isEarned).length;
  return html`<li><a href="#${part}">${nameOfPart(part)}</a>
<p><b>${scoreOf(marks)}</b> of ${worthOf(marks)}</p>
<div class="bar" aria-hidden="true">${marks.map((mark) => html`<i class="${verdictOf(mark)}"></i>`)}</div>
<p class="aside">${earned} of ${marks.length} tests</p></li>`;
}

function excerpt(place: Place, caption: string, submission: Submission): Html {
  const code = codeAround({ place }, submission).map(
    ({ number, text, isAtFault }) => html`<span${isAtFault && html` class="at-fault"`}><i>${number}</i> ${text}</span>`,
  );
  return html`<figure><figcaption>${caption}</figcaption>${code.length > 0 && html`<pre class="code" tabindex="0">${code}</pre>`}</figure>`;
}

function evidence(failure: Failure, submission: Submission): Html {
  const { place, related } = failure;
  return html`<p>${failure.message}</p>
${place && excerpt(place, `${place.file}, line ${place.line}`, submission)}
${failure.cause && html`<p class="cause">${failure.cause}</p>`}
${related && excerpt(related.place, `${related.place.file}, line ${related.place.line}, ${related.label}`, submission)}
${failure.exhibits.map(exhibit)}`;
}

function exhibit({ title, lines }: Exhibit): Html {
  return html`<figure><figcaption>${title}</figcaption><pre tabindex="0">${lines.join('\n')}</pre></figure>`;
}

function partTable(part: Part, marks: readonly Mark[]): Html {
  const rows = marks.map((mark) => {
    const reason = mark.test?.failures.map(headlineOf).join('; ') ?? NOT_HANDED_IN;
    return html`<tr class="${verdictOf(mark)}"><td>${mark.isEarned ? '✓' : '✗'}</td>
<td>${mark.title}${!mark.isEarned && html`<small>${reason}</small>`}</td><td>${scoreOf([mark])} of ${worthOf([mark])}</td></tr>`;
  });
  const isStandIn = marks.some(({ test }) => test !== undefined && test.part !== part);
  return html`<details class="tests" id="${part}"${marks.some(({ isEarned }) => !isEarned) && html` open`}>
<summary>${nameOfPart(part)}</summary>
${isStandIn && html`<p class="aside">Your program has one mode, so its smooth runs count here too.</p>`}
<table>${rows}</table></details>`;
}

function verdictOf({ isEarned }: Mark): string {
  return isEarned ? 'passes' : 'fails';
}
