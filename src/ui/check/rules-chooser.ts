import { COURSE_SEARCHES } from '../../exercises/search/judge/compare.ts';
import type { SearchSettings } from '../../searches/catalog.ts';
import { ORDERS } from '../../searches/search.ts';
import { button, fill, h } from '../dom.ts';
import { DEFAULT_SEARCH, nameChanges } from './searches.ts';

/** Lets the user choose their course's rules for the search, and points out when they are not the default. */
export function rulesChooser(first: SearchSettings, onChange: (rules: SearchSettings) => void): HTMLElement {
  const search = h('select', {}, ...COURSE_SEARCHES.map(({ name }) => h('option', {}, name)));
  const order = h('select', {}, ...ORDERS.map((each) => h('option', {}, each)));
  const notice = h('span', { class: 'row', 'aria-live': 'polite' });
  const show = (rules: SearchSettings): void => {
    search.selectedIndex = COURSE_SEARCHES.findIndex(
      (each) => each.algorithm === rules.algorithm && each.teleport === rules.teleport,
    );
    order.value = rules.order;
    const reset = (): void => {
      choose(DEFAULT_SEARCH);
      search.focus();
    };
    const isDefault = nameChanges(rules, DEFAULT_SEARCH) === '';
    fill(
      notice,
      ...(isDefault ? [] : [h('b', { class: 'check-unusual' }, 'Not the default.'), button('Use the default', reset)]),
    );
  };
  const choose = (rules: SearchSettings): void => {
    show(rules);
    onChange(rules);
  };
  const element = h(
    'div',
    { class: 'row', role: 'group', 'aria-label': 'Your course’s rules' },
    h('label', {}, 'Your course’s search ', search),
    h('label', {}, 'Its neighbor order ', order),
    notice,
  );
  element.addEventListener('change', () => {
    const { algorithm, teleport } = COURSE_SEARCHES[search.selectedIndex] ?? DEFAULT_SEARCH;
    choose({ algorithm, teleport, order: order.value });
  });
  show(first);
  return element;
}
