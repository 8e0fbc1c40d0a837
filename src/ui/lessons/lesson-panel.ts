import { LESSONS } from '../../lessons/catalog.ts';
import { PointerActivity } from '../../lessons/pointer-activity.ts';
import type { Feedback, QuestionActivity } from '../../lessons/question.ts';
import type { LessonRunner } from '../../lessons/runner.ts';
import { button, type Child, fill, h } from '../dom.ts';

export interface LessonActions {
  /** Makes one of the student's moves, and shows what follows from it. */
  act(move: () => void): void;
  openMySearch(): void;
}

/** The step's text, its task or question, and what the student is told. */
export class LessonPanel {
  private readonly head = h('div', { class: 'lesson-head' });
  private readonly text = h('p', { class: 'lesson-text' });
  private readonly structures = h('div', { class: 'lesson-structures' });
  private readonly feedback = h('div', { 'aria-live': 'polite' });
  private readonly task = h('div', { class: 'lesson-task' });
  readonly element = h('div', { class: 'lesson' }, this.head, this.text, this.structures, this.feedback, this.task);

  constructor(
    private readonly runner: LessonRunner,
    private readonly actions: LessonActions,
  ) {
    // An answer puts other buttons in its place, and a double click or a held key must not press those too.
    this.element.addEventListener('click', (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
    this.element.addEventListener(
      'keydown',
      (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
    );
  }

  showStep(structures: HTMLElement | undefined): void {
    const { lesson, stepIndex, step } = this.runner;
    const place = `Lesson ${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length} · Step ${stepIndex + 1} of ${lesson.steps.length}`;
    const back = stepIndex > 0 && this.button('Previous step', () => this.runner.goTo(stepIndex - 1), 'link');
    fill(this.head, h('p', { class: 'hint' }, place), back, h('h2', { tabindex: -1 }, lesson.title));
    fill(this.text, ...withCode(step.text));
    fill(this.structures, structures);
    this.showTask();
  }

  showTask(): void {
    const { activity } = this.runner;
    fill(this.feedback, activity.feedback && feedbackCard(activity.feedback));
    const code = activity instanceof PointerActivity && activity.code.length > 0 && codeSoFar(activity.code);
    if (activity.isDone) fill(this.task, code, ...this.ending());
    else if (activity instanceof PointerActivity) fill(this.task, ...this.pointerTask(activity), code);
    else fill(this.task, ...this.question(activity));
  }

  /** A new step is read from its heading on. */
  focusHeading(): void {
    this.head.querySelector('h2')?.focus();
  }

  /** Scrolls to what the student has to read or press next. `mustFocus` is set when the focused control has gone. */
  revealTask(mustFocus: boolean): void {
    const next = this.task.querySelector<HTMLElement>(mustFocus ? '.primary, button:not([aria-disabled])' : '.primary');
    next?.focus({ preventScroll: true });
    this.task.scrollIntoView({ block: 'nearest' });
    this.feedback.scrollIntoView({ block: 'nearest' });
  }

  private pointerTask(activity: PointerActivity): Child[] {
    const undo =
      activity.code.length > 0 && this.button('Undo', () => activity.undo(), activity.isBroken ? 'primary' : '');
    const hint = !activity.isBroken && this.button('Hint', () => activity.hint());
    return [prompt(activity.step.task), h('div', { class: 'row' }, hint, undo)];
  }

  private question(activity: QuestionActivity): Child[] {
    const { question, misses } = activity;
    const choices = (question?.choices ?? []).map((choice) => {
      const element = this.button(choice.label, () => activity.answer(choice));
      if (misses.has(choice)) element.setAttribute('aria-disabled', 'true');
      return element;
    });
    const text = question?.prompt ?? '';
    return [
      prompt(text),
      h('div', { class: 'row', role: 'group', 'aria-label': text.replaceAll('`', '') }, ...choices),
    ];
  }

  private ending(): Child[] {
    const { runner } = this;
    const { lesson, nextLesson } = runner;
    if (!runner.isLessonDone) return [this.button('Next step', () => runner.goTo(runner.stepIndex + 1), 'primary')];
    return [
      h('div', { class: 'card' }, h('h3', {}, 'Lesson complete'), h('p', {}, ...withCode(lesson.summary))),
      nextLesson
        ? this.button(`Next lesson: ${nextLesson.title}`, () => runner.open(nextLesson), 'primary')
        : button('Open My search', this.actions.openMySearch, { class: 'primary' }),
    ];
  }

  private button(label: string, move: () => void, style = ''): HTMLElement {
    return button(label, () => this.actions.act(move), { class: style });
  }
}

function withCode(text: string): Child[] {
  return text.split('`').map((part, i) => (i % 2 === 0 ? part : h('code', {}, part)));
}

function prompt(text: string): HTMLElement {
  return h('p', { class: 'lesson-prompt' }, ...withCode(text));
}

function feedbackCard({ mood, text }: Feedback): HTMLElement {
  return h('p', { class: 'lesson-feedback', 'data-mood': mood }, ...withCode(text));
}

function codeSoFar(lines: readonly string[]): HTMLElement {
  return h('div', {}, h('h3', {}, 'Your moves, as code'), h('pre', { class: 'snippet' }, lines.join('\n')));
}
