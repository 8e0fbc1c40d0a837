import type { ShownProblem } from '../../text/excerpt.ts';
import { plain } from '../../text/plain.ts';
import { h } from '../dom.ts';

/** Each problem with its place, and the offending text marked. */
export function problemList(problems: readonly ShownProblem[]): HTMLElement {
  return h('ul', { class: 'problems' }, ...problems.map(item));
}

/** As in `Line 3, column 7`. */
export function namePlace(line: number, column?: number): string {
  return column === undefined ? `Line ${line}` : `Line ${line}, column ${column}`;
}

function item({ message, line, column, excerpt }: ShownProblem): HTMLElement {
  return h(
    'li',
    {},
    line !== undefined && h('b', {}, `${namePlace(line, column)}: `),
    plain(message),
    excerpt && h('pre', {}, excerpt.before, h('mark', {}, excerpt.marked || ' '), excerpt.after),
  );
}
