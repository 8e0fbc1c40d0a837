import type { CallsRecording } from '../../../exercises/structure/record-calls.ts';
import { MemoryReplayer } from '../../../languages/memory-replayer.ts';
import type { Place } from '../../../languages/source.ts';
import { plain, shorten } from '../../../text/plain.ts';
import type { Flag, Timeline } from '../../../timeline/timeline.ts';
import { button, h, setText } from '../../dom.ts';
import { describeStep, MemoryView } from '../../memory/memory-view.ts';
import type { TickPrint, Watch } from './watch.ts';

/** In ticks a second. Any faster, and a step's animation would not end before the next began. */
const READING_SPEED = 2;
const NULL_TEXT = 'nullptr';

/** A recording of a list, stack or queue: its memory, and under it the calls. */
export class CallsWatch implements Watch {
  readonly element: HTMLElement;
  readonly simulation: MemoryReplayer;
  readonly flags: readonly Flag[];
  readonly prints: readonly TickPrint[];
  readonly opensAt: number;
  readonly speed = READING_SPEED;
  private readonly picture = new MemoryView({ nullText: NULL_TEXT });
  private readonly words = h('p', { class: 'sentence' });
  private readonly holds = h('p', { class: 'hint' });
  private readonly log: HTMLElement;
  private readonly rows: readonly { readonly row: HTMLElement; readonly outcome: HTMLElement }[];

  constructor(
    private readonly shown: CallsRecording,
    private readonly timeline: Timeline,
  ) {
    const { recording, calls, flags, opensAt } = shown;
    this.simulation = new MemoryReplayer(recording);
    [this.flags, this.opensAt] = [flags, opensAt];
    this.prints = recording.steps.output.flatMap((end, step, ends) => {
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
    this.element = h(
      'div',
      { class: 'watch' },
      h('div', { class: 'pool' }, this.picture.element),
      h('div', { class: 'watch-details' }, this.words, this.log, this.holds),
    );
  }

  freshCopy(): MemoryReplayer {
    return new MemoryReplayer(this.shown.recording);
  }

  status(): string {
    const { tick } = this.simulation;
    return `Tick ${tick}${tick > 0 ? ` · ${this.shown.calls[this.call]?.text}` : ''}`;
  }

  sentence(): string {
    return plain(describeStep(this.simulation, NULL_TEXT));
  }

  /** The line that just ran, since that is what the picture shows. */
  litPlaces(): readonly Place[] {
    const { simulation } = this;
    const place = simulation.placeAt(simulation.tick - 1);
    return place ? [place] : [];
  }

  crashPlace(): Place | undefined {
    const { simulation } = this;
    return simulation.remark?.isError ? simulation.placeAt() : undefined;
  }

  refresh(): void {
    const { simulation, timeline, call, shown } = this;
    this.picture.show(simulation, !timeline.isPlaying || timeline.speed <= READING_SPEED);
    setText(this.words, this.sentence());
    this.words.classList.toggle('wrong', simulation.remark?.isError === true);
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
