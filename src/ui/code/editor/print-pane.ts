import { formatNumber, plain } from '../../../text/plain.ts';
import { fill, h } from '../../dom.ts';
import type { TickPrint } from '../watching/watch.ts';

/** A flood of prints shows only its latest. */
const [MOST_TICKS, MOST_LINES_A_TICK] = [12, 30];

/** What the student's code has printed up to the tick on show, each beside its tick. */
export class PrintPane {
  private readonly list = h('ol', { tabindex: 0, 'aria-label': 'Printed' });
  readonly element = h('section', { class: 'prints' }, h('h3', {}, 'Printed'), this.list);
  private shown: { prints: readonly TickPrint[]; tick: number } | undefined;

  show(prints: readonly TickPrint[], tick: number): void {
    this.element.hidden = prints.length === 0;
    if (this.shown?.prints === prints && this.shown.tick === tick) return;
    this.shown = { prints, tick };
    const end = prints.findLastIndex((print) => print.tick <= tick) + 1;
    const items = prints.slice(Math.max(0, end - MOST_TICKS), end).map((print) => {
      const lines = print.text.replace(/\r?\n$/, '').split(/\r?\n/);
      if (lines.length > MOST_LINES_A_TICK) lines.splice(MOST_LINES_A_TICK, lines.length, '…');
      const label = h('b', {}, `tick ${formatNumber(print.tick)}`);
      return h('li', { 'aria-current': String(print.tick === tick) }, label, h('pre', {}, lines.map(plain).join('\n')));
    });
    fill(this.list, ...items, items.length === 0 && h('li', {}, 'Nothing so far.'));
    const last = items.at(-1);
    this.list.scrollTop = last ? Math.min(last.offsetTop, this.list.scrollHeight) : 0;
  }
}
