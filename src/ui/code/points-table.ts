import type { PointsTable } from '../../grading/own-grade.ts';
import { plain } from '../../text/plain.ts';
import { h } from '../dom.ts';

/** The grade that the code would get as it is. */
export function pointsTable({ rows, notes }: PointsTable): HTMLElement {
  const lines = rows.map(({ title, points }) =>
    h('tr', {}, h('th', { scope: 'row' }, plain(title)), h('td', {}, points)),
  );
  return h(
    'div',
    { class: 'finding points' },
    h('table', {}, h('caption', {}, h('h3', {}, 'Points')), h('tbody', {}, ...lines)),
    ...notes.map((note) => h('p', { class: 'hint' }, note)),
  );
}
