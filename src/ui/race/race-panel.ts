import { MAX_LANES, type Race } from '../../aquarium/race.ts';
import { describeRace, letterOf } from '../../aquarium/race-summary.ts';
import { chainOf } from '../aquarium/chains.ts';
import { charactersOfNode } from '../aquarium/node-size.ts';
import { h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { Chain } from '../widgets/chain.ts';
import { Chart } from './chart.ts';
import { ScoreTable } from './score-table.ts';

/** About how many characters of nodes fit in one row of the panel, and how many a node's border and link take. */
const ROW = { characters: 45, perNode: 3.5 };

/** The right panel: how the race stands, the chart, the table, and each lane's frontier. */
export class RacePanel {
  private readonly sentence = h('p', { class: 'sentence' });
  private readonly chart = new Chart();
  private readonly table = new ScoreTable();
  private readonly chains = Array.from({ length: MAX_LANES }, () => new Chain('brain'));
  readonly element = h(
    'div',
    { class: 'race-panel' },
    h('h2', { class: 'offscreen' }, 'Results'),
    this.sentence,
    h('section', {}, h('h3', {}, 'Frontier size'), this.chart.element),
    this.table.element,
    h('p', { class: 'hint' }, 'A move to a neighbouring cell is one cell swum. A teleport swims none, however far.'),
    ...this.chains.map(({ element }) => element),
  );

  constructor(page: Page) {
    for (const chain of this.chains) chain.toggled.listen(() => page.refresh());
  }

  show(race: Race): void {
    setText(this.sentence, describeRace(race));
    this.chart.show(race);
    this.table.show(race);
    for (const [index, chain] of this.chains.entries()) {
      const replayer = race.lanes[index]?.replayer;
      const kept = replayer?.frontier ?? replayer?.backtrack;
      chain.element.hidden = kept === undefined;
      if (replayer === undefined || kept === undefined) continue;
      const brain = chainOf(replayer, kept);
      const characters = charactersOfNode(replayer, kept.info.kind === 'heap') + ROW.perNode;
      chain.show(
        `${letterOf(index)}’s ${kept.info.name}`,
        { ...brain, poppedCount: 0 },
        Math.floor(ROW.characters / characters),
      );
    }
  }
}
