import { plain } from '../../text/plain.ts';
import { button, fill, h, handOnFocus, setText } from '../dom.ts';
import { isTaskChanged } from './drafts/draft.ts';
import type { RobotOpener } from './opener.ts';
import type { RobotSession } from './session.ts';
import { isFailure, type WorldResult } from './task-check.ts';

const OUTCOMES: Readonly<Record<WorldResult['outcome'], readonly [mark: string, words: string]>> = {
  untried: ['·', 'is not checked yet'],
  running: ['…', 'is still running'],
  passed: ['✓', 'passes'],
  missed: ['✗', 'misses its goal'],
  error: ['✗', 'stops at an error'],
  limit: ['✗', 'reaches a limit'],
  unread: ['✗', 'could not be read'],
};

/** How the program does in each of the task's worlds, with a button for each. */
export class TaskView {
  readonly element: HTMLElement;
  private readonly summary = h('strong', { tabindex: -1 });
  private readonly worlds = h('div', { class: 'task-worlds' });
  private readonly restore = button('Restore the task', () => this.opener.restoreTask(), {
    class: 'link',
    title: 'Brings back the original worlds and goals. Your changed ones stay in My work.',
  });
  private readonly changed = h(
    'p',
    { class: 'task-changed' },
    'This task’s worlds or goals were changed.',
    this.restore,
  );
  private readonly toFailure = button('', () => this.visit(this.session.check.firstFailure), {
    class: 'link',
  });

  constructor(
    private readonly session: RobotSession,
    private readonly opener: RobotOpener,
  ) {
    const attributes = { class: 'task-results', role: 'group', 'aria-label': 'All worlds' };
    this.element = h('div', attributes, h('p', {}, this.summary, this.toFailure), this.worlds, this.changed);
  }

  refresh(): void {
    const { check, draft, mistake } = this.session;
    const { results, isRunning, firstFailure } = check;
    const hasGoal = results.some(({ setup }) => setup.goal !== undefined);
    const isChanged = isTaskChanged(draft);
    this.element.hidden = results.length < 2 && !hasGoal && !isChanged;
    if (!isChanged) handOnFocus(this.restore, this.summary);
    this.changed.hidden = !isChanged;
    const isSolved = !isChanged && results.every(({ outcome, setup }) => outcome === 'passed' && setup.goal);
    this.element.dataset.mood = firstFailure ? 'bad' : isSolved ? 'good' : 'plain';
    setText(
      this.summary,
      mistake ? 'Not checked: the program cannot run yet' : check.summary + (isRunning ? ' so far' : ''),
    );
    setText(this.toFailure, results.length > 1 ? 'Show the first failure' : 'Show why');
    if (firstFailure === undefined) handOnFocus(this.toFailure, this.summary);
    this.toFailure.hidden = firstFailure === undefined;
    this.worlds.hidden = results.length < 2;
    // The buttons stay while their marks change, or the one in use would lose the focus.
    if (this.worlds.children.length !== results.length)
      fill(this.worlds, ...results.map((_, place) => button('', () => this.visit(check.results[place]))));
    for (const [place, result] of results.entries())
      showResult(this.worlds.children[place] as HTMLElement, result, result.index === draft.chosen);
  }

  /** A world that fails is shown at the end of its run, where the reason is. */
  private async visit(result: WorldResult | undefined): Promise<void> {
    if (result === undefined) return;
    await this.opener.chooseWorld(result.index);
    if (isFailure(result) && this.session.draft.chosen === result.index) this.session.timeline.seek(result.tick);
  }
}

function showResult(chip: HTMLElement, result: WorldResult, isShown: boolean): void {
  const [mark, words] = OUTCOMES[result.outcome];
  const name = plain(result.setup.name);
  const hasOnlyRun = result.outcome === 'passed' && result.setup.goal === undefined;
  setText(chip, `${hasOnlyRun ? '○' : mark} ${name}`);
  chip.title = `${name} ${hasOnlyRun ? 'runs without an error, but has no goal' : words}`;
  chip.setAttribute('aria-label', chip.title);
  chip.setAttribute('aria-current', String(isShown));
  chip.dataset.mood = isFailure(result) ? 'bad' : result.outcome === 'passed' && !hasOnlyRun ? 'good' : 'plain';
}
