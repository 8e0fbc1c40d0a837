import { showCall } from '../../playground/call.ts';
import { explain, hasAnswer, showAnswer } from '../../playground/narration.ts';
import type { Playground } from '../../playground/playground.ts';
import { costOf, linesOf } from '../../playground/pseudocode.ts';
import { button, fill, h, setText } from '../dom.ts';

/** The right panel: the latest call's pseudocode, what it answered and cost, and the log of calls. */
export class CallPanel {
  private readonly answer = h('dd', { 'data-testid': 'result' });
  private readonly visited = h('dd', { 'data-testid': 'visited' });
  private readonly cost = h('dd', { 'data-testid': 'cost' });
  private readonly sentence = h('p', { class: 'sentence' });
  private readonly procedure = h('code');
  private readonly again = button('Back to the start of the call', () => this.seek(this.start), { class: 'link' });
  private readonly code = h('ol', { class: 'code', 'aria-label': 'Pseudocode' });
  private readonly log = h('ol', { class: 'call-log', 'aria-label': 'Calls' });
  private readonly warning = h('p', { class: 'hint' }, 'If you make a call now, it replaces the later calls.');
  readonly element = h(
    'div',
    { class: 'column call-panel' },
    h('h2', { class: 'offscreen' }, 'The latest call'),
    h('div', { class: 'row code-head' }, h('h3', {}, 'Pseudocode ', this.procedure), this.again),
    this.code,
    this.sentence,
    h(
      'dl',
      { class: 'call-facts' },
      h('div', {}, h('dt', {}, 'Result'), this.answer),
      h('div', {}, h('dt', {}, 'Nodes visited'), this.visited),
      h('div', {}, h('dt', {}, 'Cost'), this.cost),
    ),
    h('h3', {}, 'Calls'),
    this.log,
    this.warning,
  );
  private readonly rows: { readonly text: string; readonly row: HTMLElement; readonly answer: HTMLElement }[] = [];

  private playground: Playground | undefined;

  constructor(private readonly seek: (tick: number) => void) {}

  show(playground: Playground): void {
    const { latest, links, made, calls, stepsLeft } = playground;
    const returned = stepsLeft === 0 ? latest : undefined;
    this.playground = playground;
    setText(this.answer, returned ? showAnswer(returned) : latest ? 'not yet' : 'no call yet');
    this.answer.classList.toggle('thrown', returned?.phase === 'THROWS');
    setText(this.visited, String(returned?.visited ?? '–'));
    setText(this.cost, latest ? costOf(latest.method.runs, links) : '–');
    setText(this.sentence, explain(playground));
    this.warning.hidden = made === calls.length;
    this.showCode(playground);
    this.showLog(playground);
  }

  /** The tick at which the call on show begins. */
  private get start(): number {
    return (this.playground?.endOf(this.playground.made - 1) ?? 0) + 1;
  }

  /** The line that has just run is lit, and those that did something before it stand out from the rest. */
  private showCode({ latest, links, steps, stepsLeft }: Playground): void {
    const last = steps.at(-1);
    const procedure = last?.procedure ?? latest?.method.runs;
    const rows = (procedure ? linesOf(procedure, links) : []).map((line) => {
      const hasRun = steps.some((step) => step.line === line && step.procedure === procedure && step.isTaken);
      const isLit = stepsLeft > 0 && line === last?.line;
      return h('li', { class: isLit ? 'lit' : hasRun && 'ran', 'aria-current': isLit && 'step' }, line.text);
    });
    setText(this.procedure, procedure ?? '');
    this.again.hidden = latest === undefined;
    fill(this.code, ...(latest ? rows : [h('li', {}, 'Make a call, or press Step.')]));
  }

  /** Rows that stay are kept, since laying out hundreds again at every call would hold up the page. */
  private setRows(texts: readonly string[]): void {
    const { rows, log } = this;
    const firstChange = rows.findIndex(({ text }, at) => text !== texts[at]);
    if (firstChange >= 0) for (const { row } of rows.splice(firstChange)) row.parentElement?.remove();
    for (const text of texts.slice(rows.length)) {
      const [at, answer] = [rows.length, h('span')];
      const row = button([h('b', {}, String(at)), h('code', {}, text), answer], () =>
        this.seek(this.playground?.endOf(at) ?? 0),
      );
      rows.push({ text, row, answer });
      log.append(h('li', {}, row));
    }
  }

  private showLog({ kind, calls, results, made, stepsLeft }: Playground): void {
    const { log } = this;
    this.setRows([`new ${kind}()`, ...calls.map(showCall)]);
    for (const [at, { row, answer }] of this.rows.entries()) {
      const result = at <= made - Math.sign(stepsLeft) ? results[at - 1] : undefined;
      setText(answer, result && hasAnswer(result) ? showAnswer(result) : '');
      answer.classList.toggle('thrown', result !== undefined && 'thrown' in result.answer);
      row.classList.toggle('later', at > made);
      row.setAttribute('aria-current', String(at === made));
      // The log is one stop for the Tab key, and the arrows step through it.
      row.tabIndex = at === made ? 0 : -1;
    }
    const current = this.rows[made]?.row as HTMLElement;
    if (log.contains(document.activeElement)) current.focus();
    const lowest = current.offsetTop + 2 * current.offsetHeight - log.clientHeight;
    log.scrollTop = Math.min(current.offsetTop, Math.max(log.scrollTop, lowest));
  }
}
