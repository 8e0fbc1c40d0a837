import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { Beat } from '../../aquarium/narration/beats.ts';
import { STATES } from '../../aquarium/state.ts';
import type { Cell } from '../../maze/maze.ts';
import { countOf } from '../../text/plain.ts';
import { h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { Chain, type ChainContents } from '../widgets/chain.ts';
import { CodeListing } from './code-listing.ts';
import { structuresOf } from './structures.ts';

/** What a node takes in a row, in pixels: so much a character, and so much for its border and its link. */
const NODE_WIDTH = { character: 7.3, rest: 24 };
const ROW_WIDTH = 340;
/** From this window height on, each structure gets two rows. */
const TALL_WINDOW = 700;
/** On the projector a node takes this height, and this much of the window is not for the stacks. */
const UPRIGHT = { node: 32.3, reserved: 250, stacked: 130, listing: 230 };
/** From this window width on, the projector has the stacks beside the rest, at the panel's full height. */
const WIDE_WINDOW = 1200;

/** The right panel: Nemo's state, the reason for his move, his structures and his code. */
export class Mind {
  /** The cell of the node under the pointer. */
  pointedCell: Cell | undefined;
  private readonly page: Page;
  private readonly states = STATES.map((state) =>
    h('li', { style: `--state: var(--phase-${state.toLowerCase()})` }, state),
  );
  private readonly sentence = h('p', { class: 'sentence' });
  private readonly brain = new Chain('brain');
  private readonly way = new Chain('backtrack');
  private readonly discovered = new Chain('discovered');
  private readonly chains = [this.brain, this.way, this.discovered];
  private readonly listing = new CodeListing();
  private readonly totals = h('p', { class: 'hint totals' });
  readonly element = h(
    'div',
    { class: 'mind' },
    h('h2', { class: 'offscreen' }, 'Nemo’s mind'),
    h('ul', { class: 'states', 'aria-label': 'State' }, ...this.states),
    this.sentence,
    h('div', { class: 'chains' }, ...this.chains.map(({ element }) => element)),
    h('section', {}, h('div', { class: 'code-head' }, this.listing.heading, this.totals), this.listing.element),
  );

  constructor(page: Page) {
    this.page = page;
    for (const chain of this.chains) {
      chain.toggled.listen(() => page.refresh());
      chain.pointed.listen((cell) => {
        this.pointedCell = cell;
        this.mark(cell);
        page.refresh();
      });
    }
  }

  /** `hidesBrain` covers brain's nodes, whose order would give a prediction away. */
  show(aquarium: Aquarium, sentence: string, beat: Beat | undefined, hidesBrain: boolean): void {
    const { explorer, bites } = aquarium;
    for (const item of this.states) item.setAttribute('aria-current', String(item.textContent === explorer.state));
    setText(this.sentence, sentence);

    const { brain, way, discovered } = structuresOf(explorer, beat);
    const room = this.roomFor(aquarium);
    const isHeap = brain.kind === 'Heap' && !this.page.preferences.values.projector;
    this.brain.element.hidden = explorer.settings.algorithm === 'wall';
    this.brain.show('brain', hidesBrain ? covered(brain) : brain, isHeap ? Math.ceil(room * 0.75) : room);
    this.way.show(nameOfWay(explorer), way, room);
    this.discovered.show('discovered', discovered, room);

    if (this.page.preferences.values.hideCode) this.listing.hide();
    else this.listing.show(explorer, beat);
    setText(this.totals, `So far: ${countOf(explorer.pops, 'pop')} · ${countOf(bites, 'bite')}`);
  }

  /** Lights this cell's nodes. */
  mark(cell: Cell | undefined): void {
    for (const chain of this.chains) chain.mark(cell);
  }

  /** Worked out, not measured: measuring would make the browser lay the page out in mid-frame. */
  private roomFor({ maze }: Aquarium): number {
    const { projector, hideCode } = this.page.preferences.values;
    const height = window.innerHeight;
    if (projector) {
      const above =
        window.innerWidth >= WIDE_WINDOW && !hideCode ? 0 : UPRIGHT.stacked + (hideCode ? 0 : UPRIGHT.listing);
      return Math.max(4, Math.floor((height - UPRIGHT.reserved - above) / UPRIGHT.node));
    }
    const characters = `(${maze.width - 1},${maze.height - 1})`.length;
    const perRow = Math.floor(ROW_WIDTH / (characters * NODE_WIDTH.character + NODE_WIDTH.rest));
    return perRow * (height >= TALL_WINDOW || hideCode ? 2 : 1);
  }
}

function covered(contents: ChainContents): ChainContents {
  function* blanks(): Generator<{ key: number; text: string }> {
    while (true) yield { key: -1, text: '?' };
  }
  return { ...contents, fromFirst: blanks(), fromLast: undefined };
}

/** What the cells from the start to Nemo are called: not every search keeps them on a stack. */
export function nameOfWay({ backtrack }: Aquarium['explorer']): string {
  return backtrack ? 'backtrack' : 'way back';
}
