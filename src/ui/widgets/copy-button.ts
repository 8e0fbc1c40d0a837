import { button } from '../dom.ts';

export interface CopyRequest {
  readonly text: string;
  /** What to say once it is copied. */
  readonly done: string;
  say(text: string): void;
  /** Selects the text where it is on screen, for when the browser does not allow copying. */
  select(): void;
}

export function copyButton(label: string, { text, done, say, select }: CopyRequest): HTMLButtonElement {
  return button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      say(done);
    } catch {
      select();
      say('The browser would not copy it. It is selected, so copy it yourself.');
    }
  });
}
