import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';

const ADVICE =
  'Calls, typed commands and downloads may not work. To fix that, the site’s owner must change the sandbox of its Content-Security-Policy or iframe to include allow-forms, allow-downloads and allow-same-origin.';

/** A sandbox silently blocks forms and downloads. Only forms can be tested without the user noticing. */
export function warnOfSandbox({ messages, preferences }: Page): void {
  // An embed without a form works in a sandbox too.
  if (preferences.values.embed && document.querySelector('.centre form') === null) return;
  let isAllowed = false;
  const form = document.body.appendChild(h('form'));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    isAllowed = true;
  });
  form.requestSubmit();
  form.remove();
  if (!isAllowed) messages.note('This site keeps the page in a sandbox', [{ message: ADVICE }]);
}
