import type { AquariumSession } from '../../aquarium/session.ts';
import type { Difference } from '../../checking/difference.ts';
import { isCheckable, LIST_ADVICE } from '../../checking/judge.ts';
import { formatContents } from '../../checking/picture.ts';
import { formatPoint } from '../../grid/point.ts';
import checkList from '../../kit/check_list.cpp?raw';
import type { SearchSettings } from '../../searches/catalogue.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { button, type Child, fill, h } from '../dom.ts';
import { download } from '../files.ts';
import { icon } from '../widgets/icons.ts';
import { problemList } from '../widgets/problem-list.ts';
import { nameSearch, nearestCheckable } from './searches.ts';
import { lastTickOf, movesAfter, studentAt, type TraceReport, type TraceResult } from './trace-job.ts';

/** How many of the moves after our last tick are listed and marked. */
export const OVERRUN_SHOWN = 9;

/** The verdict on a trace. It stays under the aquarium while the student steps. */
export class VerdictStrip {
  readonly element = h('section', { class: 'verdict', 'aria-label': 'Your trace', tabindex: 0, hidden: true });
  private readonly session: AquariumSession;
  private readonly goTo: (tick: number) => void;
  private readonly close: HTMLElement;
  private readonly overrun = h('p', { hidden: true });
  private shown: TraceResult | undefined;
  /** The last tick of our run that `overrun` was written for. */
  private shownEnd: number | undefined;

  constructor(session: AquariumSession, goTo: (tick: number) => void, onClose: () => void) {
    this.goTo = goTo;
    this.session = session;
    this.close = button(icon('close'), onClose, { class: 'quiet', 'aria-label': 'Put the trace away' });
  }

  show(result: TraceResult | undefined): void {
    const { element } = this;
    element.hidden = result === undefined;
    element.classList.toggle('has-ghost', result !== undefined && 'path' in result && lastTickOf(result) >= 0);
    if (result === undefined) return;
    if (result !== this.shown) {
      const hadFocus = element.contains(document.activeElement);
      this.shownEnd = undefined;
      this.overrun.hidden = true;
      fill(element, ...('path' in result ? this.verdict(result) : this.refusal(problemList(result.problems))));
      if (hadFocus) element.focus();
      this.shown = result;
    }
    if ('path' in result) this.showOverrun(result);
  }

  private refusal(why: HTMLElement): Child[] {
    const { settings } = this.session;
    return [this.head('none', 'Not checked', !isCheckable(settings) && this.switchTo(nearestCheckable(settings))), why];
  }

  private verdict({ fault, summary, cause, difference, fits, notes }: TraceReport): Child[] {
    const remarks = notes.length > 0 && h('div', { class: 'hint' }, problemList(notes));
    const against = `Checked against ${nameSearch(this.session.settings)}.`;
    if (fault === null) {
      const next = `${against} One maze can hide a fault, so try the three “Check” examples too.`;
      return [this.head('right', 'Your trace is right'), h('p', {}, summary), remarks, h('p', { class: 'hint' }, next)];
    }
    const tick = difference && formatNumber(difference.tick);
    const goThere = difference && button(`Go to tick ${tick}`, () => this.goTo(difference.tick), { class: 'primary' });
    const listTest = button('Download check_list.cpp', () => download('check_list.cpp', checkList), { class: 'link' });
    return [
      this.head(
        'wrong',
        difference ? `First difference: tick ${tick}` : 'Another maze',
        goThere,
        fits && isCheckable(fits) && this.switchTo(fits),
      ),
      h('p', {}, summary),
      fault === 'runs-on' && this.overrun,
      h('p', {}, h('b', {}, 'Likely cause: '), cause),
      difference && stacksBefore(difference),
      fault !== 'runs-on' && this.overrun,
      remarks,
      h('p', { class: 'hint' }, `${against} ${LIST_ADVICE} `, listTest),
    ];
  }

  private head(mood: string, title: string, ...buttons: Child[]): HTMLElement {
    this.element.dataset.mood = mood;
    return h('div', { class: 'verdict-head' }, h('div', { class: 'row' }, h('h2', {}, title), ...buttons), this.close);
  }

  /** The button names only what it changes. */
  private switchTo(search: SearchSettings): HTMLElement {
    const present = nameSearch(this.session.settings).split(', ');
    const changes = nameSearch(search)
      .split(', ')
      .filter((part) => !present.includes(part));
    return button(`Switch to ${changes.join(', ')}`, () => this.session.change(search));
  }

  /** Our run's length is known only once the timeline has surveyed it. */
  private showOverrun(report: TraceReport): void {
    const { isDone, length: end } = this.session.timeline.survey;
    if (!isDone || end === this.shownEnd) return;
    this.shownEnd = end;
    const extra = lastTickOf(report) - end;
    this.overrun.hidden = extra <= 0;
    if (extra <= 0) return;
    const cells = movesAfter(report, end, OVERRUN_SHOWN).map(formatPoint).join(' ');
    const rest = extra > OVERRUN_SHOWN ? ` … ${formatPoint(studentAt(report, end + extra))}` : '';
    this.overrun.textContent = `Our run ends at tick ${formatNumber(end)}, and yours makes ${countOf(extra, 'more move')}: ${cells}${rest}. On the last tick they are marked from +1.`;
  }
}

function stacksBefore({ tick, brain, backtrack }: Difference): HTMLElement {
  const row = (name: string, text: string): HTMLElement[] => [h('dt', {}, name), h('dd', {}, text)];
  return h(
    'div',
    {},
    h('p', { class: 'hint' }, `Before tick ${formatNumber(tick)}, a right solution holds:`),
    h(
      'dl',
      { class: 'verdict-stacks' },
      ...row('m_brain', formatContents(brain, backtrack === undefined)),
      ...(backtrack ? row('m_backTrack', formatContents(backtrack)) : []),
    ),
  );
}
