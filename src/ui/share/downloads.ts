import { button, fill, h, setText } from '../dom.ts';
import { download } from '../files.ts';
import { type Task, Tasks } from '../frame/tasks.ts';

/** A file that is ready, and anything that the user should know about it. */
export interface Made {
  readonly name: string;
  readonly file: Blob;
  readonly remark?: string;
}

/** Makes the dialog's files, one at a time, and shows their progress and outcome at its foot. */
export class Downloads {
  private readonly tasks = new Tasks();
  private readonly outcome = h('p', { 'aria-live': 'polite' });
  private readonly failure = h('p', { role: 'alert', class: 'share-failure' });
  readonly element = h('div', { class: 'share-outcome' }, this.tasks.element, this.outcome, this.failure);
  private running: Task | undefined;

  button(label: string, make: (task: Task) => Promise<Made>): HTMLButtonElement {
    const element = button(label, async () => {
      await this.run(make);
      // The Cancel button may have had the focus, and is gone now.
      if (document.activeElement === document.body) element.focus();
    });
    return element;
  }

  say(text: string): void {
    fill(this.failure);
    setText(this.outcome, text);
  }

  fail(text: string): void {
    this.say('');
    setText(this.failure, text);
  }

  cancel(): void {
    this.running?.end();
  }

  private async run(make: (task: Task) => Promise<Made>): Promise<void> {
    if (this.running) return this.say('Wait for this file, or cancel it.');
    const task = this.tasks.begin('Making the file…');
    const { signal } = task;
    this.running = task;
    this.say('');
    try {
      const { name, file, remark = '' } = await make(task);
      download(name, file);
      this.say(`Downloaded ${name} (${sizeOf(file)}). ${remark}`);
    } catch (error) {
      if (signal.aborted) this.say('Canceled.');
      else this.fail(error instanceof Error ? error.message : String(error));
    } finally {
      task.end();
      this.running = undefined;
    }
  }
}

function sizeOf({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} KB` : `${(size / 1e6).toFixed(1)} MB`;
}
