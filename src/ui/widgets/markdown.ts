// Markdown as elements. HTML in it stays text, and no image is loaded.
import type { MarkedToken, Token, Tokens } from 'marked';
import { shorten } from '../../text/plain.ts';
import { type Child, h } from '../dom.ts';
import { anchorOf, childrenOf, isWebAddress, readMarkdown, textOf } from './markdown-tokens.ts';
import { mazePicture } from './maze-picture.ts';

const MAX_PLAIN_CHARACTERS = 100_000;
/** The page has the only h1. */
const HEADINGS = ['h2', 'h3', 'h4', 'h5', 'h6', 'h6'] as const;
/** A painted maze takes time and memory, so any more of them stay text. */
const MOST_PICTURES = 8;

export interface MarkdownOptions {
  /** What a link to another document does. Without an answer it is only text. */
  readonly follow?: (address: string) => (() => void) | undefined;
  /** What stands in the place of a fenced block. Without an answer it is shown as usual. */
  readonly block?: (block: Tokens.Code) => Node | undefined;
}

export function plainText(text: string): HTMLElement {
  return h('div', { class: 'markdown' }, h('pre', { class: 'plain-text' }, shorten(text, MAX_PLAIN_CHARACTERS)));
}

/** A fenced block marked `maze` is drawn. */
export function markdown(text: string, { follow, block }: MarkdownOptions = {}): HTMLElement {
  const tokens = readMarkdown(text);
  if (tokens === undefined) return plainText(text);
  const all = (some: readonly Token[]): Child[] => some.flatMap((token) => show(token as MarkedToken));
  let pictures = 0;

  function show(token: MarkedToken): Child | Child[] {
    const inner = (): Child[] => all(childrenOf(token));
    switch (token.type) {
      case 'heading':
        return h(HEADINGS[token.depth - 1] ?? 'h6', { 'data-anchor': anchorOf(textOf(token)) }, ...inner());
      case 'paragraph':
        return h('p', {}, ...inner());
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return h(token.type, {}, ...inner());
      case 'br':
      case 'hr':
        return h(token.type);
      case 'list':
        return h(token.ordered ? 'ol' : 'ul', { start: token.start || undefined }, ...inner());
      case 'list_item':
        return h('li', {}, ...inner());
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'codespan':
        return h('code', {}, token.text);
      case 'code':
        return (
          block?.(token) ??
          (token.lang === 'maze' && pictures++ < MOST_PICTURES ? mazePicture(token.text) : undefined) ??
          h('pre', { tabindex: 0 }, token.text)
        );
      case 'table':
        return table(token);
      case 'link':
        return link(token.href, inner());
      case 'image':
        return h('em', {}, token.text ? `(Picture: ${token.text})` : '(Picture)');
      case 'html':
        return token.block ? h('pre', { class: 'plain-text' }, token.text) : token.text;
      default:
        return childrenOf(token).length > 0 ? inner() : textOf(token);
    }
  }

  function table({ header, rows }: Tokens.Table): HTMLElement {
    const row = (cells: Tokens.TableCell[]): HTMLElement =>
      h('tr', {}, ...cells.map((cell) => h(cell.header && cell.text ? 'th' : 'td', {}, ...all(cell.tokens))));
    const content = h('table', {}, h('thead', {}, row(header)), h('tbody', {}, ...rows.map(row)));
    return h('div', { class: 'markdown-table', tabindex: 0 }, content);
  }

  function link(address: string, content: Child[]): Child | Child[] {
    if (isWebAddress(address))
      return h('a', { href: address, target: '_blank', rel: 'noopener noreferrer' }, ...content);
    const go = follow?.(address) ?? (address.startsWith('#') && (() => goToHeading(element, address.slice(1))));
    return go ? actionLink(content, go) : content;
  }

  const element = h('div', { class: 'markdown' }, ...all(tokens));
  return element;
}

/** A link that stays within the page, and leaves its address alone. */
export function actionLink(content: readonly Child[], go: () => void): HTMLElement {
  const element = h('a', { href: '#' }, ...content);
  element.addEventListener('click', (event) => {
    event.preventDefault();
    go();
  });
  return element;
}

/** Scrolls to it and focuses it, so that the keyboard goes on from there. If there is none such, the first one will do. */
export function goToHeading(within: Element, anchor = ''): void {
  const headings = [...within.querySelectorAll<HTMLElement>('[data-anchor]')];
  const heading = headings.find(({ dataset }) => dataset.anchor === anchor) ?? headings[0];
  heading?.setAttribute('tabindex', '-1');
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ block: 'start' });
}
