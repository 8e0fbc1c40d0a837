import type { ShownProblem } from '../../text/excerpt.ts';
import { plain } from '../../text/plain.ts';
import { h } from '../dom.ts';

/** Each problem with its place, and the offending text marked. */
export function problemList(problems: readonly ShownProblem[]): HTMLElement {
  return h('ul', { class: 'problems' }, ...problems.map(item));
}

function item({ message, line, column, excerpt }: ShownProblem): HTMLElement {
  const place = column === undefined ? `Line ${line}: ` : `Line ${line}, column ${column}: `;
  return h(
    'li',
    {},
    line !== undefined && h('b', {}, place),
    plain(message),
    excerpt && h('pre', {}, excerpt.before, h('mark', {}, excerpt.marked || ' '), excerpt.after),
  );
}
