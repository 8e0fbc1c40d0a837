import type { Lane, Race } from '../../aquarium/race.ts';
import { shortNameOf } from '../../aquarium/race-commentary.ts';
import { formatCost } from '../../maze/moves.ts';
import { routeLengthOf, routeOf } from '../../replay/readings.ts';
import { fill, h, setText } from '../dom.ts';
import { laneBadge, laneLine } from './lane-key.ts';

const FIGURES: readonly (readonly [string, (lane: Lane) => number | null])[] = [
  ['Pops', ({ player }) => player.pops],
  ['Cells swum', ({ cellsSwum }) => cellsSwum],
  ['Teleports', ({ teleports }) => teleports],
  ['Largest frontier', ({ largestFrontier }) => largestFrontier],
  ['Route length', ({ player }) => routeLengthOf(player)],
  ['Route cost', ({ player }) => routeOf(player)?.cost ?? null],
];

/** Each lane's figures at the present tick. Its heading is also the chart's key. */
export class ScoreTable {
  readonly element = h('table', { class: 'score-table', 'aria-label': 'Figures so far' });
  private cells: HTMLElement[][] = [];
  private names = '';

  show(race: Race): void {
    const names = race.lanes.map((lane) => shortNameOf(lane, race));
    if (names.join() !== this.names) this.layOut(names);
    for (const [row, [, figureOf]] of FIGURES.entries()) {
      for (const [column, lane] of race.lanes.entries()) {
        const figure = figureOf(lane);
        setText(this.cells[row]?.[column] as HTMLElement, figure === null ? '–' : formatCost(figure));
      }
    }
  }

  private layOut(names: readonly string[]): void {
    this.names = names.join();
    this.cells = FIGURES.map(() => names.map(() => h('td')));
    const heads = names.map((name, i) => h('th', { scope: 'col' }, h('div', {}, laneLine(i), laneBadge(i)), name));
    const rows = FIGURES.map(([name], row) => h('tr', {}, h('th', { scope: 'row' }, name), ...(this.cells[row] ?? [])));
    fill(this.element, h('thead', {}, h('tr', {}, h('td'), ...heads)), h('tbody', {}, ...rows));
  }
}
