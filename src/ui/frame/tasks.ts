import { plain } from '../../text/plain.ts';
import { button, h, setText } from '../dom.ts';

export interface Task {
  /** From 0 to 1. Until this is called, the bar only shows that something is going on. */
  report(share: number): void;
  /** For work in stages. The bar starts afresh. */
  rename(name: string): void;
  end(): void;
}

/** Progress bars for long work. The style sheet holds each one back for a moment, so that quick work shows none. */
export class Tasks {
  readonly element = h('div', { class: 'tasks' });

  begin(name: string, cancel: () => void): Task {
    const bar = h('progress', { 'aria-label': plain(name) });
    const label = h('span', {}, plain(name));
    const card = h('div', { class: 'card task' }, label, bar, button('Cancel', cancel));
    this.element.append(card);
    return {
      report(share: number): void {
        bar.value = share;
      },
      rename(stage: string): void {
        setText(label, plain(stage));
        bar.setAttribute('aria-label', plain(stage));
        bar.removeAttribute('value');
      },
      end: () => card.remove(),
    };
  }
}
