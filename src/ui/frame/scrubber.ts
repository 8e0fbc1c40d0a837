import { formatNumber } from '../../text/plain.ts';
import type { Lookahead } from '../../timeline/lookahead.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { button, fill, h, handOnFocus, setText } from '../dom.ts';

/** The slider over the run, colored by each tick's phase through the style sheet's `--phase-…` variables. */
export class Scrubber {
  private readonly slider = h('input', { type: 'range', min: 0, step: 1, 'aria-label': 'Timeline' });
  private readonly bands = h('div', { class: 'scrubber-bands' });
  private readonly future = h('div', { class: 'scrubber-future' });
  private readonly flags = h('div', { class: 'scrubber-flags' });
  private readonly total = h('span', { class: 'scrubber-total' });
  readonly element = h('div', { class: 'scrubber' }, this.bands, this.future, this.slider, this.flags, this.total);
  private readonly seek: (tick: number) => void;
  private shown: { lookahead: Lookahead; surveyed: number; length: number; flags: string } | undefined;

  constructor(seek: (tick: number) => void) {
    this.seek = seek;
    this.slider.addEventListener('input', () => seek(Number(this.slider.value)));
  }

  show(timeline: Timeline): void {
    const { lookahead, length, flags, destination, tick } = timeline;
    const { shown, slider } = this;
    // Making the flags' buttons again would take the focus from them.
    const flagsKey = JSON.stringify(flags);
    if (
      shown?.lookahead !== lookahead ||
      shown.surveyed !== lookahead.length ||
      shown.length !== length ||
      shown.flags !== flagsKey
    ) {
      this.shown = { lookahead, surveyed: lookahead.length, length, flags: flagsKey };
      slider.max = String(length);
      this.bands.style.background = gradientOf(lookahead);
      handOnFocus(this.flags, slider);
      fill(this.flags, ...flags.map(({ tick: at, label }) => this.flagFor(label, at, length)));
    }
    slider.value = String(destination);
    this.future.style.left = percentOf(tick, length);
    setText(this.total, `${formatNumber(length)}${lookahead.isDone ? '' : '…'}`);
  }

  private flagFor(label: string, tick: number, length: number): HTMLElement {
    return button('', () => this.seek(tick), {
      'aria-label': label,
      title: label,
      style: `left: ${percentOf(tick, length)}`,
    });
  }
}

function percentOf(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.min(100, (100 * part) / whole).toFixed(2)}%`;
}

function gradientOf({ samples, ending }: Lookahead): string {
  const colorOf = (phase: string): string => `var(--phase-${phase.toLowerCase()}, var(--discovered))`;
  // The last tick always gets a sliver of its own, however long the run.
  const sliver = samples.length > 100 && ending !== undefined ? Math.ceil(samples.length / 100) : 0;
  const phases = samples.map((phase, i) => (i < samples.length - sliver ? phase : (ending as string)));
  const stops = phases.flatMap((phase, i) =>
    phase === phases[i + 1] ? [] : [`${colorOf(phase)} 0 ${percentOf(i + 1, phases.length)}`],
  );
  return stops.length === 0 ? '' : `linear-gradient(to right, ${stops.join(', ')})`;
}
