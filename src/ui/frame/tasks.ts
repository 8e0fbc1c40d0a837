import { plain } from '../../text/plain.ts';
import { button, h, setText } from '../dom.ts';

export interface Task {
  /** It is aborted when the user cancels the task, or when the task is ended. */
  readonly signal: AbortSignal;
  /** From 0 to 1. Until this is called, the bar only shows that something is going on. */
  report(share: number): void;
  /**
   * For work on the main thread: reports, and lets the page draw and answer before the work goes on.
   * @throws the signal's reason once it is aborted.
   */
  reach(share: number): Promise<void>;
  /** For work in stages. The bar starts again. */
  rename(name: string): void;
  end(): void;
}

/** Progress bars for long work. The style sheet hides each one for a moment, so that quick work shows none. */
export class Tasks {
  readonly element = h('div', { class: 'tasks' });

  /** The bar stays until the controller is aborted, which its Cancel button does. */
  begin(name: string, controller = new AbortController()): Task {
    const { signal } = controller;
    const end = (): void => controller.abort();
    const bar = h('progress', { 'aria-label': plain(name) });
    const label = h('span', {}, plain(name));
    const card = h('div', { class: 'card task' }, label, bar, button('Cancel', end));
    this.element.append(card);
    signal.addEventListener('abort', () => card.remove());
    return {
      signal,
      end,
      report(share: number): void {
        bar.value = share;
      },
      async reach(share: number): Promise<void> {
        bar.value = share;
        await giveWay();
        signal.throwIfAborted();
      },
      rename(stage: string): void {
        setText(label, plain(stage));
        bar.setAttribute('aria-label', plain(stage));
        bar.removeAttribute('value');
      },
    };
  }
}

/** For long work on the main thread: lets the page draw and answer before it goes on. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
