import type { ShownProblem } from '../../text/excerpt.ts';
import { plain } from '../../text/plain.ts';
import { problemsOf } from '../../text/problem.ts';
import { button, fill, h } from '../dom.ts';
import { icon } from '../widgets/icons.ts';
import { listenForRefusals } from '../widgets/number-field.ts';
import { problemList } from '../widgets/problem-list.ts';

const NOTE_LASTS_MS = 5000;

/** Errors, on a card over the stage, and notes, which the style sheet keeps beside it. */
export class Messages {
  private readonly alert = h('div', { role: 'alert' });
  private readonly notes = h('div', { 'aria-live': 'polite' });
  private readonly offers = h('div', { 'aria-live': 'polite' });
  readonly element = h('div', { class: 'messages' }, this.alert, h('div', { class: 'notes' }, this.notes, this.offers));
  /** What had the focus before a card took it. */
  private focusedBefore: HTMLElement | undefined;

  constructor() {
    this.element.addEventListener('focusin', ({ relatedTarget: from }) => {
      if (from instanceof HTMLElement && !this.element.contains(from)) this.focusedBefore = from;
    });
    listenForRefusals(({ title, message }) => this.error(title, [{ message }]));
    // An error was about things as they were. This runs before the setting's own code, which may have a new one.
    const onChange = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('.settings-pane')) fill(this.alert);
    };
    document.addEventListener('change', onChange, { capture: true });
  }

  /** Stays until it is dismissed or cleared, or a setting is changed. */
  error(title: string, problems: readonly ShownProblem[] = []): void {
    this.clear();
    fill(this.alert, this.card('error', title, problems));
  }

  /** Shows what was thrown. */
  failure(title: string, error: unknown): void {
    this.error(title, problemsOf(error));
  }

  /** Makes a change that may be refused. Shows why if it is, and else clears the messages. Returns whether it was made. */
  attempt(failure: string, change: () => void): boolean {
    try {
      change();
      this.clear();
      return true;
    } catch (error) {
      this.failure(failure, error);
      return false;
    }
  }

  /** A title alone goes away by itself. Details wait to be read. Returns a function that withdraws the note. */
  note(title: string, details: readonly ShownProblem[] = []): () => void {
    const element = this.card('note', title, details);
    const withdraw = (): void => this.remove(element);
    if (details.length > 0) element.firstElementChild?.after(detailsButton(element));
    fill(this.notes, element);
    if (details.length === 0) window.setTimeout(withdraw, NOTE_LASTS_MS);
    return withdraw;
  }

  /** A line with a button, beside any other message. It stays until it is taken, dismissed, cleared or withdrawn. */
  offer(title: string, action: string, onTake: () => void): () => void {
    const element = this.card('note offer', title, []);
    const take = (): void => {
      this.remove(element);
      onTake();
    };
    element.firstElementChild?.after(button(action, take));
    this.offers.append(element);
    return () => this.remove(element);
  }

  clear(): void {
    fill(this.offers);
    fill(this.alert);
    fill(this.notes);
  }

  private card(kind: string, title: string, problems: readonly ShownProblem[]): HTMLElement {
    const dismiss = button(icon('close'), () => this.remove(element), { class: 'quiet', 'aria-label': 'Dismiss' });
    const list = problems.length > 0 && problemList(problems);
    const element = h('div', { class: `card ${kind}` }, h('strong', {}, plain(title)), dismiss, list);
    return element;
  }

  private remove(card: HTMLElement): void {
    // After a click the focus is better left nowhere: in a field or on the stage it would take the transport's keys.
    if (this.focusedBefore && card.querySelector(':focus-visible')) this.focusedBefore.focus();
    card.remove();
  }
}

/** A phone has room for a note's title only, so the style sheet folds the rest away there until it is asked for. */
function detailsButton(card: HTMLElement): HTMLElement {
  const toggle = (): void => element.setAttribute('aria-expanded', String(card.classList.toggle('unfolded')));
  const element = button('Details', toggle, { class: 'unfold', 'aria-expanded': 'false' });
  return element;
}
