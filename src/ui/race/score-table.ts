import type { Lane, Race } from '../../aquarium/race.ts';
import { shortNameOf } from '../../aquarium/race-summary.ts';
import { formatCost } from '../../maze/moves.ts';
import { routeOf } from '../../replay/readings.ts';
import { fill, h, setText } from '../dom.ts';
import { laneBadge, laneLine } from './lane-key.ts';

const STATS: readonly (readonly [string, (lane: Lane) => number | null])[] = [
  ['Visits', ({ replayer }) => replayer.pops],
  ['Cells swum', ({ cellsSwum }) => cellsSwum],
  ['Teleports', ({ teleports }) => teleports],
  ['Largest frontier', ({ largestFrontier }) => largestFrontier],
  ['Route length', ({ replayer }) => routeOf(replayer)?.moves ?? null],
  ['Route cost', ({ replayer }) => routeOf(replayer)?.cost ?? null],
];

/** Each lane's figures at the present tick. Its heading is also the chart's key. */
export class ScoreTable {
  readonly element = h('table', { class: 'score-table', 'aria-label': 'Totals so far' });
  private cells: HTMLElement[][] = [];
  private names = '';

  show(race: Race): void {
    const names = race.lanes.map((lane) => shortNameOf(lane, race));
    if (names.join() !== this.names) this.layOut(names);
    for (const [row, [, statOf]] of STATS.entries()) {
      for (const [column, lane] of race.lanes.entries()) {
        const stat = statOf(lane);
        setText(this.cells[row]?.[column] as HTMLElement, stat === null ? '–' : formatCost(stat));
      }
    }
  }

  private layOut(names: readonly string[]): void {
    this.names = names.join();
    this.cells = STATS.map(() => names.map(() => h('td')));
    const heads = names
      .map((name) => name.replaceAll(', ', ',\n'))
      .map((name, i) => h('th', { scope: 'col' }, h('div', {}, laneLine(i), laneBadge(i)), name));
    const rows = STATS.map(([name], row) => h('tr', {}, h('th', { scope: 'row' }, name), ...(this.cells[row] ?? [])));
    fill(this.element, h('thead', {}, h('tr', {}, h('td'), ...heads)), h('tbody', {}, ...rows));
  }
}
