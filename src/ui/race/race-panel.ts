import { MAX_LANES, type Race } from '../../aquarium/race.ts';
import { describeRace, letterOf } from '../../aquarium/race-summary.ts';
import { FISH_NAMES, NEMO } from '../../replay/events.ts';
import { chainOf } from '../aquarium/chains.ts';
import { charactersOfNode } from '../aquarium/node-size.ts';
import { h, setHint, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { Chain } from '../widgets/chain.ts';
import { Chart } from './chart.ts';
import { ScoreTable } from './score-table.ts';

/** About how many characters of nodes fit in one row of the panel, and how many a node's border and link take. */
const ROW = { characters: 45, perNode: 3.5 };

/** The right panel: how the race stands, the chart, the table, and each lane's frontier. */
export class RacePanel {
  private readonly sentence = h('p', { class: 'sentence' });
  private readonly chartTitle = h('h3', { tabindex: 0 }, 'Frontier size');
  private readonly chart = new Chart();
  private readonly table = new ScoreTable();
  private readonly chains = Array.from({ length: MAX_LANES * FISH_NAMES.length }, () => new Chain('brain'));
  readonly element = h(
    'div',
    { class: 'race-panel' },
    h('h2', { class: 'offscreen' }, 'Results'),
    this.sentence,
    h('section', {}, this.chartTitle, this.chart.element),
    this.table.element,
    h('p', { class: 'hint' }, '“Cells swum” counts moves to a neighboring cell, but not teleports.'),
    ...this.chains.map(({ element }) => element),
  );

  constructor(page: Page) {
    setHint(
      this.chartTitle,
      'A search’s frontier is the cells that it is saving for later, not counting stale heap entries.',
    );
    for (const chain of this.chains) chain.toggled.listen(() => page.refresh());
  }

  show(race: Race): void {
    setText(this.sentence, describeRace(race));
    this.chart.show(race);
    this.table.show(race);
    // These are the structures that the chart and the table count.
    const frontiers = race.lanes.flatMap(({ replayer }, index) => {
      const role = replayer.frontier ? 'frontier' : 'way';
      const structures = replayer.structures.filter(({ info }) => info.role === role);
      return structures.map((structure, fish) => ({
        color: fish === NEMO ? 'brain' : 'ghost',
        replayer,
        structure,
        title: `${letterOf(index)}: ${structure.info.name}`,
      }));
    });
    for (const [index, chain] of this.chains.entries()) {
      const frontier = frontiers[index];
      chain.element.hidden = frontier === undefined;
      if (frontier === undefined) continue;
      const { replayer, structure, title, color } = frontier;
      chain.element.style.setProperty('--chain', `var(--${color})`);
      const characters = charactersOfNode(replayer, structure.info.kind === 'heap') + ROW.perNode;
      chain.show(title, { ...chainOf(replayer, structure), poppedCount: 0 }, Math.floor(ROW.characters / characters));
    }
  }
}
