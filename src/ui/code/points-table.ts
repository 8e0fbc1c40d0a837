import { hiddenNote, type PointsRow, pointsText } from '../../grading/own-grade.ts';
import { plain } from '../../text/plain.ts';
import { h } from '../dom.ts';

/** The grade that the code would get as it is. */
export function pointsTable(rows: readonly PointsRow[]): HTMLElement {
  const lines = rows.map((row) =>
    h('tr', {}, h('th', { scope: 'row' }, plain(row.title)), h('td', {}, pointsText(row))),
  );
  const note = hiddenNote(rows);
  return h(
    'div',
    { class: 'finding points' },
    h('table', {}, h('caption', {}, h('h3', {}, 'Points')), h('tbody', {}, ...lines)),
    note && h('p', { class: 'hint' }, note),
  );
}
