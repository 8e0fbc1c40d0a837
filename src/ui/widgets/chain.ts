import { formatNumber } from '../../text/plain.ts';
import { Signal } from '../../timeline/signal.ts';
import { button, type Child, fill, h, handOnFocus, setHint, setText } from '../dom.ts';

export interface ChainNode {
  /** Names what the node stands for, such as its cell. */
  readonly key: number;
  readonly text: string;
  /** Small print, such as a priority. */
  readonly note?: string;
  /** It joined, or left, in the latest tick; or it is still there but counts for nothing. */
  readonly change?: 'pushed' | 'popped' | 'stale';
}

/** A linked structure as the chain shows it. Only as many nodes are read as there is room for. */
export interface ChainContents {
  /** As in `Stack`. */
  readonly kind: string;
  /** All its nodes, stale ones included. */
  readonly size: number;
  readonly staleCount?: number;
  /** One sentence on what it is for, shown when its title is pointed at or has the focus. */
  readonly hint?: string;
  /** What the two ends are called, as in `top` and `bottom`. */
  readonly ends: readonly [string, string?];
  readonly fromFirst: Iterable<ChainNode>;
  readonly fromLast?: Iterable<ChainNode>;
  /** The nodes that left the first end in the latest tick, in the order in which they did. */
  readonly popped?: Iterable<ChainNode>;
  readonly poppedCount?: number;
}

const MAX_WHEN_OPEN = 400;
const STALE_HINT =
  'A stale entry is an old copy of a cell that was pushed again with a smaller number. The heap skips it, so it is counted separately.';

/** A structure as linked nodes. A long one shows its ends and a count, and can be opened. */
export class Chain {
  readonly element: HTMLElement;
  /** The key of the node under the pointer. */
  readonly pointed = new Signal<number | undefined>();
  /** The user has opened or closed it, so it needs showing again. */
  readonly toggled = new Signal();
  private readonly heading = h('h3', { tabindex: -1 });
  private readonly summary = h('span', { class: 'chain-summary' });
  private readonly stale = h('span', { class: 'chain-stale', tabindex: 0 });
  private readonly ends = h('span', { class: 'chain-ends' });
  private readonly list = h('ol', { class: 'chain-nodes' });
  private readonly opener = button('', () => this.toggle(), { class: 'link' });
  private isOpen = false;
  private marked: number | undefined;
  private shown = '';

  /** `color` names a variable of the style sheet. */
  constructor(color: string) {
    const head = h('div', { class: 'chain-head' }, this.heading, this.summary, this.stale, this.ends, this.opener);
    setHint(this.stale, STALE_HINT);
    this.element = h('section', { class: 'chain', style: `--chain: var(--${color})` }, head, this.list);
    this.list.addEventListener('pointerover', ({ target }) => {
      const key = (target as HTMLElement).closest<HTMLElement>('[data-key]')?.dataset.key;
      this.pointed.emit(key === undefined ? undefined : Number(key));
    });
    this.list.addEventListener('pointerleave', () => this.pointed.emit(undefined));
  }

  /** `room` is how many nodes fit while it is closed. */
  show(title: string, contents: ChainContents, room: number): void {
    const { kind, size, ends, hint, poppedCount = 0, staleCount = 0 } = contents;
    // Popped nodes may take all but two places: one for the first remaining node, and one for a count of the rest.
    const poppedRoom = Math.min(poppedCount, this.isOpen ? MAX_WHEN_OPEN : Math.max(1, room - 2));
    const popped = take(contents.popped ?? [], poppedRoom < poppedCount ? poppedRoom - 1 : poppedRoom);
    const morePopped = poppedCount - popped.length;
    const most = this.isOpen ? MAX_WHEN_OPEN : Math.max(2, room - poppedRoom);
    const lastCount = size <= most || !contents.fromLast ? 0 : this.isOpen ? most / 2 : 1;
    const first = take(contents.fromFirst, size <= most ? size : Math.max(1, most - lastCount - 1));
    const last = take(contents.fromLast ?? [], lastCount).reverse();
    const skipped = size - first.length - last.length;

    setText(this.heading, title);
    setHint(this.heading, hint);
    this.heading.tabIndex = hint === undefined ? -1 : 0;
    setText(this.summary, `${kind} · ${formatNumber(size - staleCount)}`);
    setText(this.stale, `${formatNumber(staleCount)} stale`);
    if (staleCount === 0) handOnFocus(this.stale, this.heading);
    this.stale.hidden = staleCount === 0;
    setText(this.ends, ends[1] ? `${ends[0]} → ${ends[1]}` : `${ends[0]} first`);
    setText(this.opener, this.isOpen ? 'less' : 'all');
    const showsAll = !this.isOpen && skipped + morePopped === 0;
    if (showsAll) handOnFocus(this.opener, this.heading);
    this.opener.hidden = showsAll;
    this.opener.setAttribute('aria-label', `Show ${this.isOpen ? 'less' : 'all'} of ${title}`);
    this.list.setAttribute('aria-label', title);
    this.list.style.setProperty('--room', String(room));

    // Making the nodes again would replay their animations.
    const key = JSON.stringify([popped, morePopped, first, skipped, last]);
    if (key === this.shown) return;
    this.shown = key;
    const gap = skipped > 0 && h('li', { class: 'chain-gap' }, `+${formatNumber(skipped)}`);
    const empty = size === 0 && h('li', { class: 'chain-gap' }, 'empty');
    fill(
      this.list,
      ...popped.map((node) => nodeOf({ ...node, change: 'popped' })),
      morePopped > 0 && nodeOf({ key: -1, text: `+${formatNumber(morePopped)}`, change: 'popped' }),
      ...first.map(nodeOf),
      gap,
      empty,
      ...last.map(nodeOf),
    );
    this.mark(this.marked);
  }

  /** Lights the nodes with this key. */
  mark(key: number | undefined): void {
    this.marked = key;
    for (const node of this.list.querySelectorAll<HTMLElement>('[data-key]')) {
      node.classList.toggle('marked', node.dataset.key === String(key));
    }
  }

  private toggle(): void {
    this.isOpen = !this.isOpen;
    this.list.classList.toggle('open', this.isOpen);
    // A list that scrolls must be reachable by keyboard.
    if (this.isOpen) this.list.tabIndex = 0;
    else this.list.removeAttribute('tabindex');
    this.toggled.emit();
  }
}

function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  if (count > 0) for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

function nodeOf({ key, text, note, change }: ChainNode): Child {
  const meaning = change === 'stale' ? { 'data-hint': STALE_HINT, 'aria-description': 'stale' } : { title: change };
  const node = h(
    'span',
    { class: `node ${change ?? ''}`, 'data-key': key, ...meaning },
    text,
    note && h('small', {}, note),
  );
  return h('li', { class: change === 'popped' ? 'unlinked' : undefined }, node);
}
