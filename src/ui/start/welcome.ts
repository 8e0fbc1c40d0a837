import { browserStore } from '../documents/web-storage.ts';
import { button, fill, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { openManual } from '../manual/index.ts';
import type { Shared } from '../mazes/shared.ts';

type Choice = readonly [title: string, detail: string, choose: () => void];

/** Whether this browser has seen neither the welcome nor any other use of the page. */
export function isFirstVisit(): boolean {
  return ['welcomed', 'page', 'example'].every((name) => browserStore.read(name) === undefined);
}

/** A card over the stage that says what this is. It closes at the first use of anything else. */
export function showWelcome(page: Page, { setAssignment, session }: Shared): void {
  const heading = h('h2', { id: 'welcome' });
  const choices = h('div', { class: 'welcome-choices' });
  const closeButton = button('×', close, { class: 'quiet', 'aria-label': 'Close the welcome' });
  const card = h(
    'section',
    { class: 'card welcome', 'aria-labelledby': 'welcome' },
    h('header', {}, heading, closeButton),
    choices,
  );
  const listening = new AbortController();

  function close(): void {
    if (listening.signal.aborted) return;
    listening.abort();
    card.remove();
    browserStore.write('welcomed', true);
  }

  function offer(text: string, ...offered: Choice[]): void {
    setText(heading, text);
    const buttons = offered.map(([title, detail, choose], i) =>
      button([h('strong', {}, title), h('span', {}, detail)], choose, { class: i === 0 && 'primary' }),
    );
    fill(choices, ...buttons);
  }

  const leaveFor = (go: () => void) => (): void => {
    close();
    go();
  };

  function offerTeaching(): void {
    offer(
      'Hand out one file that works offline, and grade the whole class in this page.',
      ['Create an assignment', 'Choose the language, the starter and the points.', leaveFor(setAssignment)],
      ['Grade a class', 'Drop the zip from Canvas or Moodle.', leaveFor(() => page.choose('class'))],
      ['Read the guide', 'How to hand out, lecture and grade.', leaveFor(() => openManual('teachers'))],
    );
    choices.querySelector('button')?.focus();
  }

  offer(
    'Stacked Nemo shows how lists, stacks and search get a fish out of a maze, and finds the bugs in your own code.',
    ['Learn how it works', 'Five short, hands-on lessons.', leaveFor(() => page.choose('lessons'))],
    ['Work on my code', 'Test your homework, or try an example.', leaveFor(() => page.choose('code'))],
    ['Teach with it', 'Create an assignment, or grade a class.', offerTeaching],
  );
  page.addOverlay(card);

  const closeIfOutside = ({ target }: Event): unknown => target instanceof Node && !card.contains(target) && close();
  for (const type of ['click', 'input'])
    document.addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal });
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal: listening.signal });
  session.mazeChanged.listen(close);
  page.refreshed.listen(() => page.active?.entry.id !== 'aquarium' && close());
}
