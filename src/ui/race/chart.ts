import type { FrontierProfile } from '../../aquarium/frontier-profile.ts';
import type { Race } from '../../aquarium/race.ts';
import { letterOf } from '../../aquarium/race-summary.ts';
import { formatNumber } from '../../text/plain.ts';
import { fill, svg } from '../dom.ts';
import { laneClass } from './lane-key.ts';

const SIZE = { width: 340, height: 150 };
const PLOT = { top: 12, right: 330, bottom: 128 };
const DIGIT_WIDTH = 6.5;
const BADGE_RADIUS = 7.5;

/** Frontier size over time. What has happened is bold, and what is still to come is faint. */
export class Chart {
  readonly element = svg('svg', { class: 'race-chart', role: 'img', viewBox: `0 0 ${SIZE.width} ${SIZE.height}` });
  private readonly past = svg('rect', { height: SIZE.height });
  private readonly lines = svg('g');
  private readonly present = svg('g');
  /** The lines are drawn again only when more of the race is known. */
  private drawn: { readonly profile: FrontierProfile | undefined; readonly length: number } | undefined;

  constructor() {
    fill(this.element, svg('clipPath', { id: 'race-past' }, this.past), this.lines, this.present);
  }

  show({ lanes, profiles, tick }: Race): void {
    const length = Math.max(1, ...profiles.map((profile) => profile.lastTick));
    const top = roundedUp(Math.max(...profiles.map((profile) => Math.max(...profile.peaks))));
    const left = formatNumber(top).length * DIGIT_WIDTH + 10;
    const x = (at: number): number => left + ((PLOT.right - left) * at) / length;
    const y = (size: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * size) / top;

    if (this.drawn?.profile !== profiles[0] || this.drawn?.length !== length) {
      this.drawn = { profile: profiles[0], length };
      const paths = profiles.map(({ peaks, stride }) =>
        peaks.map((size, i) => `${i === 0 ? 'M' : 'L'}${x(i * stride).toFixed(1)} ${y(size).toFixed(1)}`).join(''),
      );
      const curves = (): SVGElement[] => paths.map((d, i) => svg('path', { class: `lane-line ${laneClass(i)}`, d }));
      fill(
        this.lines,
        ...[0, top / 2, top].flatMap((size) => [
          svg('path', { class: 'grid', d: `M${left} ${y(size)}H${PLOT.right}` }),
          label(formatNumber(size), left - 9, y(size), 'end'),
        ]),
        label('tick 0', left, SIZE.height - 6, 'start'),
        label(formatNumber(length), PLOT.right, SIZE.height - 6, 'end'),
        svg('g', { class: 'future' }, ...curves()),
        svg('g', { 'clip-path': 'url(#race-past)' }, ...curves()),
      );
    }

    this.past.setAttribute('width', String(x(tick)));
    const places = lanes.map((lane) => ({ x: x(lane.tick), y: y(lane.frontierSize) }));
    const badges = places.map((place, i) => {
      // Badges at the same place would hide each other.
      const level = places
        .slice(0, i)
        .filter((other) => Math.hypot(other.x - place.x, other.y - place.y) < BADGE_RADIUS);
      const shift = level.length * 1.7 * BADGE_RADIUS * (place.x > SIZE.width / 2 ? -1 : 1);
      const pose = { class: `lane-marker ${laneClass(i)}`, transform: `translate(${place.x + shift} ${place.y})` };
      return svg('g', pose, svg('circle', { r: BADGE_RADIUS }), label(letterOf(i), 0, 0, 'middle'));
    });
    fill(
      this.present,
      svg('path', { class: 'cursor', d: `M${x(tick)} ${PLOT.top - 8}V${PLOT.bottom + 4}` }),
      ...badges,
    );
    const sizes = lanes.map((lane, i) => `${letterOf(i)} ${formatNumber(lane.frontierSize)}`);
    this.element.setAttribute('aria-label', `Frontier size over time. At tick ${tick}: ${sizes.join(', ')}.`);
  }
}

function label(text: string, x: number, y: number, anchor: string): SVGElement {
  return svg('text', { x, y, 'text-anchor': anchor }, text);
}

/** A round number, whose half is whole too. */
function roundedUp(size: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(size / 4)));
  return Math.max(2, Math.ceil(size / unit) * unit);
}
