import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { Cell } from '../../maze/maze.ts';
import { NEMO } from '../../replay/events.ts';
import type { Replayer } from '../../replay/replayer.ts';
import type { StructureView } from '../../replay/replicas.ts';
import { STATES } from '../../replay/state.ts';
import { countOf } from '../../text/plain.ts';
import { fill, h, setHint, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { EditorOfSearch } from '../mazes/shared.ts';
import { Chain, type ChainContents, type ChainNode } from '../widgets/chain.ts';
import { chainOf, chainOfParents, nameOfWay } from './chains.ts';
import { CodeListing } from './code-listing.ts';
import { STATE_HINTS } from './hints.ts';
import { charactersOfNode } from './node-size.ts';

/** What a node takes in a row, in pixels: so much a character, and so much for its border and its link. */
const NODE_WIDTH = { character: 7.3, rest: 24 };
const ROW_WIDTH = 340;
const MAX_CHAINS = 3;
/** From this window height on, each structure gets two rows. */
const TALL_WINDOW = 700;
/** In a larger window than this, the style sheet makes all on the projector larger. */
const PROJECTOR = { width: 1280, height: 720 };
/** On the projector a node takes this height, and this much of the window is not for the stacks. */
const UPRIGHT = { node: 32.3, reserved: 250, stacked: 130, listing: 230 };
/** From this window width on, the projector has the stacks beside the rest, at the panel's full height. */
const WIDE_WINDOW = 1200;

/** The right panel: Nemo's state, the reason for his move, his structures and his code. */
export class SearchPanel {
  /** The cell of the node under the pointer. */
  pointedCell: Cell | undefined;
  private readonly states = STATES.map((state) => {
    const item = h('li', { style: `--state: var(--phase-${state.toLowerCase()})`, tabindex: 0 }, state);
    setHint(item, STATE_HINTS[state]);
    return item;
  });
  private readonly sentence = h('p', { class: 'sentence' });
  /** By color and title, so that one that was opened stays open from run to run. */
  private readonly chains = new Map<string, Chain>();
  private readonly chainsElement = h('div', { class: 'chains' });
  private readonly listing = new CodeListing();
  private readonly totals = h('p', { class: 'hint totals' });
  private readonly pseudocode = h(
    'section',
    {},
    h('div', { class: 'code-head' }, this.listing.heading, this.totals),
    this.listing.element,
  );
  readonly element = h(
    'div',
    { class: 'mind' },
    h('h2', { class: 'offscreen' }, 'Nemo’s mind'),
    h('ul', { class: 'states', 'aria-label': 'State' }, ...this.states),
    this.sentence,
    this.chainsElement,
    this.pseudocode,
  );

  constructor(
    private readonly page: Page,
    private readonly editor: EditorOfSearch,
  ) {
    this.element.append(editor.element);
  }

  /**
   * `line` is the timeline's. `hidesWaiting` covers the cells that wait in brain, whose order would give a prediction
   * away.
   */
  show(aquarium: Aquarium, sentence: string, line: number | undefined, hidesWaiting: boolean): void {
    const { replayer, bites } = aquarium;
    for (const item of this.states) item.setAttribute('aria-current', String(item.textContent === replayer.state));
    setText(this.sentence, sentence);
    this.showStructures(replayer, this.roomFor(aquarium), hidesWaiting);
    const isMine = aquarium.settings.algorithm === 'mine';
    this.element.classList.toggle('with-editor', isMine);
    this.pseudocode.hidden = isMine;
    this.editor.show(isMine ? aquarium : undefined, line);
    if (isMine || this.page.preferences.values.hideCode) this.listing.hide();
    else this.listing.show(aquarium, line);
    setText(this.totals, `So far: ${countOf(replayer.pops, 'visit')} · ${countOf(bites, 'bite')}`);
  }

  /** Lights this cell's nodes. */
  mark(cell: Cell | undefined): void {
    for (const chain of this.chains.values()) chain.mark(cell);
  }

  /** The frontiers, any other heap, the way back, and then the sets, as far as there is room. My search has all its own. */
  private showStructures(replayer: Replayer, room: number, hidesWaiting: boolean): void {
    const { structures, backtrack } = replayer;
    const isFrontier = ({ info }: StructureView): boolean => info.role === 'frontier';
    const heaps = structures.filter((structure) => !isFrontier(structure) && structure.info.kind === 'heap');
    const colored = [
      ...structures.filter(isFrontier).map((frontier, fish) => [frontier, fish === NEMO ? 'brain' : 'ghost'] as const),
      ...heaps.map((heap) => [heap, 'exit'] as const),
      [backtrack, 'backtrack'] as const,
      ...replayer.sets.map((set) => [set, 'discovered'] as const),
    ];
    const own = structures.filter(({ info }) => info.own);
    const shown = replayer.discovered?.info.isHidden
      ? own.map((structure) => [structure, isFrontier(structure) ? 'brain' : 'discovered'] as const)
      : colored.slice(0, MAX_CHAINS);
    const elements = shown.map(([structure, color]) => {
      const title = structure?.info.name ?? nameOfWay(replayer);
      let contents = structure ? chainOf(replayer, structure) : chainOfParents(replayer);
      if (hidesWaiting && structure && isFrontier(structure)) contents = covered(contents, () => true);
      if (hidesWaiting && structure?.info.kind === 'set')
        contents = covered(contents, (cell) => replayer.visitTickOf(cell) === 0);
      const chain = this.chainFor(color, title);
      const isHeap = structure?.info.kind === 'heap';
      const isWide = isHeap && !this.page.preferences.values.projector;
      chain.element.style.setProperty('--characters', String(charactersOfNode(replayer, isHeap)));
      chain.show(title, contents, isWide ? Math.ceil(room * (replayer.log.isDiagonal ? 0.6 : 0.75)) : room);
      return chain.element;
    });
    // Putting them in again would lose the focus and replay their animations.
    const { children } = this.chainsElement;
    if (children.length === elements.length && elements.every((element, i) => element === children[i])) return;
    fill(this.chainsElement, ...elements);
  }

  private chainFor(color: string, title: string): Chain {
    const known = this.chains.get(`${color} ${title}`);
    if (known) return known;
    const chain = new Chain(color);
    chain.toggled.listen(() => this.page.refresh());
    chain.pointed.listen((cell) => {
      this.pointedCell = cell;
      this.mark(cell);
      this.page.refresh();
    });
    this.chains.set(`${color} ${title}`, chain);
    return chain;
  }

  /** The room is calculated, because measuring it would make the browser lay out the page in the middle of a frame. */
  private roomFor({ replayer, settings }: Aquarium): number {
    const { projector, hideCode } = this.page.preferences.values;
    const { innerWidth: width, innerHeight: height } = window;
    if (projector) {
      const zoom = Math.max(1, Math.min(width / PROJECTOR.width, height / PROJECTOR.height));
      const above = width >= WIDE_WINDOW && !hideCode ? 0 : UPRIGHT.stacked + (hideCode ? 0 : UPRIGHT.listing);
      return Math.max(4, Math.floor((height / zoom - UPRIGHT.reserved - above) / UPRIGHT.node));
    }
    const characters = charactersOfNode(replayer, false);
    const perRow = Math.floor(ROW_WIDTH / (characters * NODE_WIDTH.character + NODE_WIDTH.rest));
    if (settings.algorithm === 'mine') return Math.floor(perRow * (width >= WIDE_WINDOW ? 1.5 : 1));
    return perRow * (height >= TALL_WINDOW || hideCode ? 2 : 1);
  }
}

function covered(contents: ChainContents, isSecret: (cell: Cell) => boolean): ChainContents {
  function* cover(nodes: Iterable<ChainNode>): Iterable<ChainNode> {
    for (const node of nodes) yield isSecret(node.key) ? { key: -1, text: '?' } : node;
  }
  const { fromFirst, fromLast } = contents;
  return { ...contents, fromFirst: cover(fromFirst), fromLast: fromLast && cover(fromLast) };
}
