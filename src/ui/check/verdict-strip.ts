import type { AquariumSession } from '../../aquarium/session.ts';
import type { Difference } from '../../exercises/search/judge/difference.ts';
import { formatContents } from '../../exercises/search/judge/picture.ts';
import { isCheckable, LIST_ADVICE } from '../../exercises/search/trace/verdict.ts';
import { formatPoint } from '../../grid/point.ts';
import type { SearchSettings } from '../../searches/catalog.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { button, type Child, definitions, fill, h } from '../dom.ts';
import { icon } from '../widgets/icons.ts';
import { problemList } from '../widgets/problem-list.ts';
import { DEFAULT_SEARCH, nameChanges, nameSearch, searchOf } from './searches.ts';
import { lastTickOf, movesAfter, studentAt, type TraceReport } from './trace-job.ts';

/** How many of the moves after our last tick are listed and marked. */
export const OVERRUN_SHOWN = 9;

export interface VerdictActions {
  /** Shows the run that the verdict is about, at this tick. */
  goTo(tick: number): void;
  judgeBy(rules: SearchSettings): void;
  close(): void;
}

/** The verdict on a trace. It stays under the aquarium while the student steps. */
export class VerdictStrip {
  readonly element = h('section', { class: 'verdict', 'aria-label': 'Your trace', tabindex: 0, hidden: true });
  private readonly overrun = h('p', { hidden: true });
  private shown: { readonly report: TraceReport; readonly watched: string } | undefined;
  /** The last tick of our run that `overrun` was written for. */
  private shownEnd: number | undefined;

  constructor(
    private readonly session: AquariumSession,
    private readonly actions: VerdictActions,
  ) {}

  show(report: TraceReport | undefined): void {
    const { element, shown } = this;
    const watched = report ? nameChanges(this.session.settings, report.rules) : '';
    element.hidden = report === undefined;
    element.classList.toggle('has-ghost', report !== undefined && watched === '' && lastTickOf(report) >= 0);
    if (report === undefined) return;
    if (report !== shown?.report || watched !== shown.watched) {
      const hadFocus = element.contains(document.activeElement);
      this.shownEnd = undefined;
      this.overrun.hidden = true;
      fill(element, this.head(report), ...this.notices(report, watched), ...this.details(report));
      if (hadFocus) element.focus();
      this.shown = { report, watched };
    }
    if (watched === '') this.showOverrun(report);
  }

  private head(report: TraceReport): HTMLElement {
    const { fault, blame, difference, fits, rules } = report;
    const { actions } = this;
    this.element.dataset.mood = fault === null ? 'good' : blame ? 'plain' : 'bad';
    const buttons = [
      difference &&
        button(`Go to tick ${formatNumber(difference.tick)}`, () => actions.goTo(difference.tick), {
          class: 'primary',
        }),
      fits && isCheckable(fits) && button(`Switch to ${nameChanges(fits, rules)}`, () => actions.judgeBy(fits)),
    ];
    const close = button(icon('close'), actions.close, { class: 'quiet', 'aria-label': 'Close the trace' });
    return h(
      'div',
      { class: 'verdict-head' },
      h('div', { class: 'row' }, h('h2', {}, titleOf(report)), ...buttons),
      close,
    );
  }

  /** That the rules are not the default, and that the run on screen is not the one that they give. */
  private notices({ rules }: TraceReport, watched: string): Child[] {
    const { actions, session } = this;
    const link = (text: string, run: () => void): HTMLElement => button(text, run, { class: 'link' });
    const unusual = nameChanges(rules, DEFAULT_SEARCH);
    const onShow = searchOf(session.settings);
    return [
      unusual !== '' &&
        h(
          'p',
          {},
          h('b', { class: 'check-unusual' }, `Not the default rules: ${unusual}. `),
          link('Check by the default rules', () => actions.judgeBy(DEFAULT_SEARCH)),
        ),
      watched !== '' &&
        h(
          'p',
          { class: 'row' },
          `A different run is on screen (${watched}), so your Nemo is hidden.`,
          link('Show the checked run', () => actions.goTo(0)),
          isCheckable(onShow) && link('Check against this run', () => actions.judgeBy(onShow)),
        ),
    ];
  }

  private details({ fault, summary, cause, blame, difference, notes, rules }: TraceReport): Child[] {
    const remarks = notes.length > 0 && h('div', { class: 'hint' }, problemList(notes));
    const against = `Checked against ${nameSearch(rules)}.`;
    if (fault === null) {
      const next = `${against} A single maze can hide a bug, so try the three “Check” examples too.`;
      return [h('p', {}, summary), remarks, h('p', { class: 'hint' }, next)];
    }
    return [
      h('p', {}, summary),
      fault === 'runs-on' && this.overrun,
      h('p', {}, h('b', {}, 'Likely cause: '), cause),
      difference && !blame && stacksBefore(difference),
      fault !== 'runs-on' && this.overrun,
      remarks,
      h('p', { class: 'hint' }, against, !blame && ` ${LIST_ADVICE} You can do that in My code.`),
    ];
  }

  /** Our run's length is known only once the timeline has counted it. */
  private showOverrun(report: TraceReport): void {
    const { isDone, length: end } = this.session.timeline.lookahead;
    if (!isDone || end === this.shownEnd) return;
    this.shownEnd = end;
    const extra = lastTickOf(report) - end;
    this.overrun.hidden = extra <= 0;
    if (extra <= 0) return;
    const cells = movesAfter(report, end, OVERRUN_SHOWN).map(formatPoint).join(' ');
    const rest = extra > OVERRUN_SHOWN ? ` … ${formatPoint(studentAt(report, end + extra))}` : '';
    this.overrun.textContent = `Our run ends at tick ${formatNumber(end)}, and yours makes ${countOf(extra, 'more move')}${report.isPartial ? ' in the part that was read' : ''}: ${cells}${rest}. At the last tick, they are marked +1, +2 and so on.`;
  }
}

function titleOf({ fault, blame, difference, rules }: TraceReport): string {
  const unusual = nameChanges(rules, DEFAULT_SEARCH);
  if (fault === null) return `Your trace is correct${unusual && ` for ${unusual}`}`;
  if (fault === 'unclear-ending') return 'Every tick is correct, but the ending is unclear';
  if (blame === 'none') return 'Correct so far, but not finished';
  return difference ? `First difference: tick ${formatNumber(difference.tick)}` : 'This trace does not fit this maze';
}

function stacksBefore({ tick, brain, backtrack }: Difference): HTMLElement {
  const rows: [string, string][] = [['m_brain', formatContents(brain, backtrack === undefined)]];
  if (backtrack) rows.push(['m_backTrack', formatContents(backtrack)]);
  const heading = h('p', { class: 'hint' }, `Before tick ${formatNumber(tick)}, a correct solution has:`);
  return h('div', {}, heading, definitions('verdict-stacks', rows));
}
