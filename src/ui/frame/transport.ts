import { countOf } from '../../text/plain.ts';
import { SPEEDS, type Timeline } from '../../timeline/timeline.ts';
import { button, fill, h, setText } from '../dom.ts';
import { type IconName, icon } from '../widgets/icons.ts';
import { Scrubber } from './scrubber.ts';
import type { Shortcut, Tab } from './tab.ts';

/** The buttons, status line, timeline and speed at the foot of every tab. */
export class Transport {
  readonly element: HTMLElement;
  readonly shortcuts: readonly Shortcut[];
  private readonly status = h('p', { role: 'status', class: 'status' });
  private readonly playButton = button('', () => this.togglePlay(), { class: 'primary play', title: 'Space' });
  private readonly speed = h('select', { 'aria-label': 'Speed', title: 'Speed ([ and ])' });
  private readonly scrubber = new Scrubber((tick) => this.timeline?.seek(tick));
  private readonly announce: (text: string) => void;
  private tab: Tab | undefined;
  private tickName = '';

  constructor(announce: (text: string) => void) {
    this.announce = announce;
    const restart = { keys: ['Home'], does: 'Restart', run: () => this.timeline?.seek(0) };
    const back = { keys: ['ArrowLeft', 'PageUp'], does: 'Step back', run: () => this.step('stepBack') };
    const step = { keys: ['ArrowRight', 'PageDown'], does: 'Step', run: () => this.step('step') };
    const finish = { keys: ['End'], does: 'Finish', run: () => this.control('finish') };
    this.shortcuts = [
      { keys: [' '], does: 'Play or pause', run: () => this.togglePlay() },
      step,
      back,
      restart,
      finish,
      { keys: [']'], does: 'Faster', run: () => this.shiftSpeed(1) },
      { keys: ['['], does: 'Slower', run: () => this.shiftSpeed(-1) },
    ];
    this.speed.addEventListener('change', () => this.timeline?.setSpeed(Number(this.speed.value)));
    const buttons = [
      buttonFor(restart, 'restart'),
      buttonFor(back, 'back'),
      this.playButton,
      buttonFor(step, 'step'),
      buttonFor(finish, 'finish'),
    ];
    this.element = h(
      'footer',
      { class: 'transport' },
      h('div', { class: 'transport-buttons' }, ...buttons),
      this.status,
      this.scrubber.element,
      this.speed,
    );
  }

  show(tab: Tab): void {
    this.tab = tab;
    const { timeline, tickName = 'tick' } = tab;
    this.element.classList.toggle('timeless', timeline === undefined);
    // A screen reader that read the status at every tick could say nothing else.
    this.status.setAttribute('aria-live', timeline?.isPlaying || timeline?.isSeeking ? 'off' : 'polite');
    this.status.setAttribute('aria-busy', String(timeline?.isSeeking ?? false));
    setText(this.status, tab.status());
    if (timeline === undefined) return;

    const name = timeline.isPlaying ? 'Pause' : 'Play';
    if (this.playButton.textContent !== name)
      fill(this.playButton, icon(timeline.isPlaying ? 'pause' : 'play'), h('span', {}, name));
    if (tickName !== this.tickName) fill(this.speed, ...SPEEDS.map((speed) => speedOption(speed, tickName)));
    this.tickName = tickName;
    if (this.speed.value !== String(timeline.speed)) this.speed.value = String(timeline.speed);
    this.scrubber.show(timeline);
  }

  private get timeline(): Timeline | undefined {
    return this.tab?.timeline;
  }

  private control(name: 'play' | 'step' | 'stepBack' | 'finish'): void {
    const controls = this.tab?.controls;
    (controls?.[name] ? controls : this.timeline)?.[name]?.();
  }

  private step(name: 'step' | 'stepBack'): void {
    this.control(name);
    if (this.tab) this.announce(this.tab.sentence());
  }

  private togglePlay(): void {
    if (this.timeline?.isPlaying) this.timeline.pause();
    else this.control('play');
  }

  private shiftSpeed(notches: number): void {
    const { timeline } = this;
    timeline?.setSpeed(SPEEDS[SPEEDS.indexOf(timeline.speed) + notches] ?? timeline.speed);
  }
}

function buttonFor({ does, keys, run }: Shortcut, name: IconName): HTMLButtonElement {
  return button([icon(name), h('span', {}, does)], run, { title: `${does} (${keys.at(-1)})`, 'aria-label': does });
}

function speedOption(speed: number, tickName: string): HTMLOptionElement {
  const name = Number.isFinite(speed) ? `${countOf(speed, tickName)}/s` : 'Fastest';
  return h('option', { value: speed }, name);
}
