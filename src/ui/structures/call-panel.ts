import { showCall } from '../../playground/call.ts';
import { explain, hasAnswer, showAnswer } from '../../playground/narration.ts';
import type { Playground } from '../../playground/playground.ts';
import { button, h, setText } from '../dom.ts';

/** The right panel: what the latest call answered and cost, and the log of calls. */
export class CallPanel {
  private readonly answer = h('dd', { 'data-testid': 'result' });
  private readonly visited = h('dd', { 'data-testid': 'visited' });
  private readonly cost = h('dd', { 'data-testid': 'cost' });
  private readonly sentence = h('p', { class: 'sentence' });
  private readonly log = h('ol', { class: 'call-log', 'aria-label': 'Calls' });
  private readonly warning = h('p', { class: 'hint' }, 'A call made now replaces the later ones.');
  readonly element = h(
    'div',
    { class: 'column call-panel' },
    h('h2', { class: 'offscreen' }, 'The latest call'),
    h(
      'dl',
      { class: 'call-facts' },
      h('div', {}, h('dt', {}, 'Result'), this.answer),
      h('div', {}, h('dt', {}, 'Nodes visited'), this.visited),
      h('div', {}, h('dt', {}, 'Cost'), this.cost),
    ),
    this.sentence,
    h('h3', {}, 'Calls'),
    this.log,
    this.warning,
  );
  private readonly rows: { readonly text: string; readonly row: HTMLElement; readonly answer: HTMLElement }[] = [];

  constructor(private readonly seek: (tick: number) => void) {}

  show(playground: Playground): void {
    const { latest, phase, isOver } = playground;
    setText(this.answer, latest ? showAnswer(latest) : 'no call yet');
    this.answer.classList.toggle('thrown', phase === 'THROWS');
    setText(this.visited, String(latest?.visited ?? '–'));
    setText(this.cost, latest?.method.cost ?? '–');
    setText(this.sentence, explain(playground));
    this.warning.hidden = isOver;
    this.showLog(playground);
  }

  /** Rows that stay are kept, since laying out hundreds afresh at every call would hold up the page. */
  private setRows(texts: readonly string[]): void {
    const { rows, log } = this;
    const firstChange = rows.findIndex(({ text }, at) => text !== texts[at]);
    if (firstChange >= 0) for (const { row } of rows.splice(firstChange)) row.parentElement?.remove();
    for (const text of texts.slice(rows.length)) {
      const [at, answer] = [rows.length, h('span')];
      const row = button([h('b', {}, String(at)), h('code', {}, text), answer], () => this.seek(at));
      rows.push({ text, row, answer });
      log.append(h('li', {}, row));
    }
  }

  private showLog({ kind, calls, results, tick }: Playground): void {
    const { log } = this;
    this.setRows([`new ${kind}()`, ...calls.map(showCall)]);
    for (const [at, { row, answer }] of this.rows.entries()) {
      const result = at <= tick ? results[at - 1] : undefined;
      setText(answer, result && hasAnswer(result) ? showAnswer(result) : '');
      answer.classList.toggle('thrown', result !== undefined && 'thrown' in result.answer);
      row.classList.toggle('later', at > tick);
      row.setAttribute('aria-current', String(at === tick));
      // The log is one stop for the Tab key, and the arrows step through it.
      row.tabIndex = at === tick ? 0 : -1;
    }
    const current = this.rows[tick]?.row as HTMLElement;
    if (log.contains(document.activeElement)) current.focus();
    const lowest = current.offsetTop + 2 * current.offsetHeight - log.clientHeight;
    log.scrollTop = Math.min(current.offsetTop, Math.max(log.scrollTop, lowest));
  }
}
