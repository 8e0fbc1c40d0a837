import type { CallsRecording } from '../../../exercises/structure/record-calls.ts';
import { plain, shorten } from '../../../text/plain.ts';
import type { Flag, Timeline } from '../../../timeline/timeline.ts';
import { button, h, setText } from '../../dom.ts';
import { MemoryWatch } from './memory-watch.ts';
import type { Renumber } from './renumber.ts';
import type { TickPrint, Watch } from './watch.ts';

/** A recording of a list, stack or queue: its memory, and under it the calls. */
export class CallsWatch extends MemoryWatch implements Watch {
  readonly details: HTMLElement;
  readonly flags: readonly Flag[];
  readonly prints: readonly TickPrint[];
  readonly opensAt: number;
  private readonly holds = h('p', { class: 'hint' });
  private readonly log: HTMLElement;
  private readonly rows: readonly { readonly row: HTMLElement; readonly outcome: HTMLElement }[];

  constructor(
    private readonly shown: CallsRecording,
    timeline: Timeline,
    renumber: Renumber,
  ) {
    super(shown.recording, timeline, renumber);
    const { recording, calls, flags, opensAt } = shown;
    [this.flags, this.opensAt] = [flags, opensAt];
    this.prints = [...recording.steps.output].flatMap((end, step, ends) => {
      const text = recording.output.slice(ends[step - 1] ?? 0, end);
      return text ? { tick: step + 1, text } : [];
    });
    this.rows = calls.map(({ text, end }, i) => {
      const outcome = h('span');
      return {
        outcome,
        row: button([h('b', {}, String(i + 1)), h('code', {}, text), outcome], () => timeline.seek(end)),
      };
    });
    this.log = h('ol', { class: 'call-log', 'aria-label': 'Calls' }, ...this.rows.map(({ row }) => h('li', {}, row)));
    this.details = h('div', { class: 'watch-details' }, this.words, this.log, this.holds);
  }

  status(): string {
    const { tick } = this.simulation;
    return `Step ${tick}${tick > 0 ? ` · ${this.shown.calls[this.call]?.text}` : ''}`;
  }

  override refresh(): void {
    super.refresh();
    const { simulation, call, shown } = this;
    for (const [i, { row, outcome }] of this.rows.entries()) {
      const { end = 0, outcome: text = '' } = shown.calls[i] ?? {};
      setText(outcome, end <= simulation.tick ? plain(text) : '');
      row.classList.toggle('later', i > call);
      row.setAttribute('aria-current', String(i === call));
      // The log is one stop for the Tab key, and the arrows step through it.
      row.tabIndex = i === call ? 0 : -1;
    }
    const row = this.rows[call]?.row;
    if (this.log.contains(document.activeElement)) row?.focus();
    if (row) this.log.scrollTop = row.offsetTop - (this.log.clientHeight - row.offsetHeight) / 2;
    const contents = shown.calls[call]?.items.flatMap((held, i) =>
      held ? `${i === 0 ? shown.structure : 'other'} should hold ${shorten(held.join(' '), 40) || 'nothing'}` : [],
    );
    setText(this.holds, contents?.length ? `After this call, ${contents.join(', and ')}.` : '');
  }

  /** The one that the tick on show is in. */
  private get call(): number {
    return this.shown.calls.findIndex(({ end }) => end >= this.simulation.tick);
  }
}
