import type { ProgramRecording } from '../../../exercises/program/record-program.ts';
import type { Place } from '../../../languages/source.ts';
import { formatNumber, plain } from '../../../text/plain.ts';
import type { Flag, Timeline } from '../../../timeline/timeline.ts';
import { button, h, setText } from '../../dom.ts';
import type { ConsolePane } from './console-pane.ts';
import { MemoryWatch } from './memory-watch.ts';
import type { Renumber } from './renumber.ts';
import type { Watch } from './watch.ts';

/** A run of a program: its memory, and under it the console. */
export class ProgramWatch extends MemoryWatch implements Watch {
  readonly details: HTMLElement;
  readonly flags: readonly Flag[];
  readonly prints = [];
  readonly opensAt: number;
  /** Are offered at the last step: the way back to where an error began, or else to the start. */
  private readonly links: readonly { readonly link: HTMLElement; readonly text: string }[];
  private readonly linkRow = h('div', { class: 'row' });
  /** A run opens on its leak, which may come before all that it prints. */
  private readonly toOutput = button(
    'Go to the end, and see all that it prints',
    () => this.timeline.seek(this.simulation.length),
    { class: 'link' },
  );

  constructor(
    private readonly run: ProgramRecording,
    timeline: Timeline,
    renumber: Renumber,
    private readonly console: ConsolePane,
  ) {
    super(run.recording, timeline, renumber);
    const { flags, causes, result } = run;
    this.flags = flags.map(({ tick, label }) => ({ tick, label: plain(label) }));
    this.opensAt = Math.min(this.simulation.length, ...flags.map(({ tick }) => tick));
    const hasCause = result.status === 'error' || result.status === 'input';
    const ways = hasCause ? causes : [{ tick: 1, label: 'the start, and step through it' }];
    this.links = ways.map(({ tick, label }) => ({
      link: this.linkRow.appendChild(button('', () => timeline.seek(tick), { class: 'link' })),
      text: plain(`Go back to ${label}`),
    }));
    this.details = h('div', { class: 'watch-details' }, this.words, this.linkRow, this.toOutput);
  }

  status(): string {
    const { simulation } = this;
    const place = simulation.placeAt();
    const where = place ? ` · ${plain(place.file)}, ${this.renumber(`line ${place.line}`, place.file)}` : '';
    return `Step ${formatNumber(simulation.tick)}${where}`;
  }

  /** A leak shows after the line that lost the pointer. */
  override crashPlace(): Place | undefined {
    const isLeak = this.run.result.status === 'done' && this.simulation.remark?.isError;
    return isLeak ? this.simulation.previousPlace() : super.crashPlace();
  }

  override refresh(): void {
    super.refresh();
    const { isOver, remark, output } = this.simulation;
    this.linkRow.hidden = !isOver;
    for (const { link, text } of this.links) setText(link, this.renumber(text, this.run.result.error?.place?.file));
    this.toOutput.hidden = !remark?.isError || output.length === this.run.recording.output.length;
    this.console.show(this.run, this.simulation);
  }
}
