import type { PointsTable } from '../../grading/own-grade.ts';
import { plain } from '../../text/plain.ts';
import { h } from '../dom.ts';

export function pointsBody(rows: PointsTable['rows']): HTMLElement {
  const lines = rows.map(({ title, points }) =>
    h('tr', {}, h('th', { scope: 'row' }, plain(title)), h('td', {}, points)),
  );
  return h('tbody', {}, ...lines);
}

/** The grade that the code would get as it is. */
export function pointsTable({ rows, notes }: PointsTable): HTMLElement {
  return h(
    'div',
    { class: 'finding points' },
    h('table', {}, h('caption', {}, h('h3', {}, 'Points')), pointsBody(rows)),
    ...notes.map((note) => h('p', { class: 'hint' }, note)),
  );
}
