import { h } from '../dom.ts';

/** The key to a picture's symbols. Each entry is a swatch's class and its meaning. */
export function legend(entries: readonly (readonly [string, string])[]): HTMLElement {
  const items = entries.map(([swatch, meaning]) => h('li', {}, h('i', { class: `swatch ${swatch}` }), meaning));
  return h('ul', { class: 'legend', 'aria-label': 'Legend' }, ...items);
}
