import type { ShownProblem } from '../../text/excerpt.ts';
import { plain } from '../../text/plain.ts';
import { problemsOf } from '../../text/problem.ts';
import { button, fill, h } from '../dom.ts';
import { icon } from '../widgets/icons.ts';
import { problemList } from '../widgets/problem-list.ts';

const NOTE_LASTS_MS = 5000;

/** Errors and notes, on cards over the stage. */
export class Messages {
  private readonly alert = h('div', { role: 'alert' });
  private readonly notes = h('div', { 'aria-live': 'polite' });
  private readonly offers = h('div', { 'aria-live': 'polite' });
  readonly element = h('div', { class: 'messages' }, this.alert, this.notes, this.offers);
  private timer: number | undefined;

  /** Stays until it is dismissed or cleared. */
  error(title: string, problems: readonly ShownProblem[] = []): void {
    this.clear();
    fill(this.alert, card('error', title, problems));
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

  /** A title alone goes away by itself. Details wait to be read. */
  note(title: string, details: readonly ShownProblem[] = []): void {
    window.clearTimeout(this.timer);
    fill(this.notes, card('note', title, details));
    if (details.length === 0) this.timer = window.setTimeout(() => fill(this.notes), NOTE_LASTS_MS);
  }

  /** A line with a button, beside any other message. It stays until it is taken, dismissed or cleared. */
  offer(title: string, action: string, onTake: () => void): void {
    const element = card('note offer', title, []);
    const take = (): void => {
      element.remove();
      onTake();
    };
    element.firstElementChild?.after(button(action, take));
    this.offers.append(element);
  }

  clear(): void {
    fill(this.offers);
    fill(this.alert);
    fill(this.notes);
  }
}

function card(kind: string, title: string, problems: readonly ShownProblem[]): HTMLElement {
  const dismiss = button(icon('close'), () => element.remove(), { class: 'quiet', 'aria-label': 'Dismiss' });
  const list = problems.length > 0 && problemList(problems);
  const element = h('div', { class: `card ${kind}` }, h('strong', {}, plain(title)), dismiss, list);
  return element;
}
