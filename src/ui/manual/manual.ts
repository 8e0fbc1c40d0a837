import { countOf, quote } from '../../text/plain.ts';
import { button, type Child, fill, h, setText } from '../dom.ts';
import { openDialog } from '../widgets/dialog.ts';
import { icon } from '../widgets/icons.ts';
import { actionLink, goToHeading, markdown } from '../widgets/markdown.ts';
import { CONTENTS, pageText, type Section, sectionsOf, TOPICS, titleOf } from './contents.ts';
import { search } from './search.ts';

/** What the manual needs to know of the page as it is now. */
export interface ManualContext {
  /** The id of the tab on show. */
  readonly tab: string;
  readonly keys: readonly Child[];
  readonly hideCode: boolean;
}

/** The one entry that is no file. */
const KEYS = 'keys';
const KEYS_TITLE = 'Keys for this tab';
const MOST_MATCHES = 30;

let contextOf = (): ManualContext => ({ tab: '', keys: [], hideCode: false });

export function connectManual(context: () => ManualContext): void {
  contextOf = context;
}

/** @param page the name of a file in docs/, as in `teachers` or `rules#sharks`. Without it, the tab on show decides. */
export function openManual(page?: string): void {
  const context = contextOf();
  new Manual(context).go(page ?? TOPICS[context.tab] ?? KEYS);
}

/** A dialog with the contents and a search field beside one page. On a phone they take turns. */
class Manual {
  private readonly field = h('input', { type: 'text', placeholder: 'Search', 'aria-label': 'Search the manual' });
  private readonly count = h('p', { class: 'offscreen', 'aria-live': 'polite' });
  private readonly article = h('article', { tabindex: 0 });
  private readonly back = button([icon('back'), 'Back'], () => this.goBack());
  private readonly toggle = button('Contents', () => this.showContents(this.toggle.ariaExpanded !== 'true'), {
    class: 'manual-toggle',
  });
  private readonly links = new Map<string, HTMLElement>();
  /** Where the reader has been, the latest last. */
  private readonly history: { readonly address: string; readonly query: string; scrollTop: number }[] = [];
  private sections: Section[] | undefined;

  constructor(private readonly context: ManualContext) {
    const list = (names: readonly string[]): HTMLElement =>
      h('ul', {}, ...names.map((name) => h('li', {}, this.linkTo(name))));
    const groups = Object.entries(CONTENTS).flatMap(([reader, names]) => [h('h3', {}, reader), list(names)]);
    this.field.addEventListener('input', () => this.search());
    this.field.addEventListener('keydown', ({ key }) => key === 'Enter' && this.article.querySelector('a')?.click());
    const dialog = openDialog(
      'Manual',
      h('div', { class: 'manual-bar' }, this.field, this.toggle, this.back, this.count),
      h('nav', { 'aria-label': 'Contents' }, list([KEYS]), ...groups),
      this.article,
    );
    dialog.classList.add('manual');
  }

  go(address: string): void {
    this.remember(address.replace(/\.md(?=#|$)/, ''), '');
    this.show();
  }

  private search(): void {
    // Each letter changes the same search, and makes no new place to go back to.
    if (this.history.at(-1)?.query) this.history.pop();
    if (this.field.value.trim() !== '') this.remember('', this.field.value);
    this.show(false);
  }

  private remember(address: string, query: string): void {
    const last = this.history.at(-1);
    if (last) last.scrollTop = this.article.scrollTop;
    this.history.push({ address, query, scrollTop: 0 });
  }

  private goBack(): void {
    this.history.pop();
    this.show();
    this.article.scrollTop = this.history.at(-1)?.scrollTop ?? 0;
  }

  private show(takesFocus = true): void {
    const { address = '', query = '' } = this.history.at(-1) ?? {};
    const [name = '', anchor] = address.split('#');
    fill(this.article, query ? this.matchesOf(query) : this.pageOf(name));
    for (const [each, link] of this.links) link.ariaCurrent = each === name ? 'page' : null;
    this.back.disabled = this.history.length < 2;
    this.showContents(false);
    this.article.scrollTop = 0;
    if (!takesFocus) return;
    this.field.value = query;
    goToHeading(this.article, anchor);
  }

  private showContents(isShown: boolean): void {
    this.toggle.ariaExpanded = String(isShown);
  }

  private linkTo(name: string): HTMLElement {
    const link = actionLink([name === KEYS ? KEYS_TITLE : titleOf(name)], () => this.go(name));
    this.links.set(name, link);
    return link;
  }

  private pageOf(name: string): HTMLElement {
    const text = pageText(name, this.context.hideCode);
    if (text === undefined) return titled(KEYS_TITLE, ...this.context.keys);
    const follow = (address: string): (() => void) | undefined => {
      const [file, anchor = ''] = address.split('#');
      const target = file?.replace(/\.md$/, '') || name;
      return this.links.has(target) ? () => this.go(`${target}#${anchor}`) : undefined;
    };
    return markdown(text, { follow });
  }

  private matchesOf(query: string): HTMLElement {
    this.sections ??= Object.values(CONTENTS).flatMap((names) =>
      names.flatMap((name) => sectionsOf(name, this.context.hideCode)),
    );
    const matches = search(this.sections, query);
    const items = matches.slice(0, MOST_MATCHES).map(({ section: { address, page, heading }, excerpt }) => {
      const link = actionLink([heading === page ? page : `${page} › ${heading}`], () => this.go(address));
      return h('li', {}, link, h('p', {}, excerpt[0], h('mark', {}, excerpt[1]), excerpt[2]));
    });
    const title = `${countOf(matches.length, 'result')} for ${quote(query.trim())}`;
    setText(this.count, title);
    return titled(
      title,
      items.length > 0 ? h('ul', { class: 'matches' }, ...items) : h('p', {}, 'Try fewer words, or other words.'),
    );
  }
}

function titled(title: string, ...content: readonly Child[]): HTMLElement {
  return h('div', { class: 'markdown' }, h('h2', { 'data-anchor': '' }, title), ...content);
}
