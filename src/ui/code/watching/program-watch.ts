import type { ProgramRecording } from '../../../exercises/program/record-program.ts';
import type { Place } from '../../../languages/source.ts';
import { formatNumber, plain } from '../../../text/plain.ts';
import type { Flag, Timeline } from '../../../timeline/timeline.ts';
import { button, h } from '../../dom.ts';
import type { ConsolePane } from './console-pane.ts';
import { MemoryWatch } from './memory-watch.ts';
import type { Watch } from './watch.ts';

/** A run of a program: its memory, and under it the console. */
export class ProgramWatch extends MemoryWatch implements Watch {
  readonly details: HTMLElement;
  readonly flags: readonly Flag[];
  readonly prints = [];
  readonly opensAt: number;
  /** Are offered at the last step: the way back to where an error began, or else to the start. */
  private readonly links: HTMLElement;
  /** A run opens on its leak, which may come before all that it prints. */
  private readonly toOutput = button(
    'Go to the end, and see all that it prints',
    () => this.timeline.seek(this.simulation.length),
    { class: 'link' },
  );

  constructor(
    private readonly run: ProgramRecording,
    timeline: Timeline,
    private readonly console: ConsolePane,
  ) {
    super(run.recording, timeline);
    const { flags, causes, result } = run;
    this.flags = flags.map(({ tick, label }) => ({ tick, label: plain(label) }));
    this.opensAt = Math.min(this.simulation.length, ...flags.map(({ tick }) => tick));
    const hasCause = result.status === 'error' || result.status === 'input';
    const ways = hasCause ? causes : [{ tick: 1, label: 'the start, and step through it' }];
    this.links = h(
      'div',
      { class: 'row' },
      ...ways.map(({ tick, label }) =>
        button(plain(`Go back to ${label}`), () => timeline.seek(tick), { class: 'link' }),
      ),
    );
    this.details = h('div', { class: 'watch-details' }, this.words, this.links, this.toOutput);
  }

  status(): string {
    const { simulation } = this;
    const place = simulation.placeAt();
    return `Step ${formatNumber(simulation.tick)}${place ? ` · ${plain(place.file)}, line ${place.line}` : ''}`;
  }

  /** A leak shows after the line that lost the pointer. */
  override crashPlace(): Place | undefined {
    const isLeak = this.run.result.status === 'done' && this.simulation.remark?.isError;
    return isLeak ? this.simulation.previousPlace() : super.crashPlace();
  }

  override refresh(): void {
    super.refresh();
    const { isOver, remark, output } = this.simulation;
    this.links.hidden = !isOver;
    this.toOutput.hidden = !remark?.isError || output.length === this.run.recording.output.length;
    this.console.show(this.run, this.simulation);
  }
}
