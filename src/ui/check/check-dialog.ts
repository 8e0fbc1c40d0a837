import type { AquariumSession } from '../../aquarium/session.ts';
import { plain } from '../../text/plain.ts';
import { problemsOf } from '../../text/problem.ts';
import { button, fill, h } from '../dom.ts';
import { filePicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { openDialog } from '../widgets/dialog.ts';
import { problemList } from '../widgets/problem-list.ts';
import { checkingMazes, recordingHelp } from './recording-help.ts';
import { nameSearch, nearestCheckable } from './searches.ts';
import type { TraceSource } from './trace-source.ts';

/** A browser takes seconds to lay out more text than this in a field, so such a paste is checked at once. */
const LONGEST_SHOWN = 50_000;

/** Asks for a trace. The dialog stays open, with its text, if `check` throws. */
export function openCheckDialog(
  page: Page,
  session: AquariumSession,
  check: (source: TraceSource) => Promise<void>,
): void {
  const target = h('p', {}, ...describeTarget(session));
  const field = h('textarea', {
    rows: 5,
    wrap: 'off',
    spellcheck: 'false',
    autofocus: true,
    'aria-label': 'Trace text',
    placeholder: 'Paste or drop trace.txt,\nor the game’s console output.\n(1,2) LOOKING\n(1,3) LOOKING',
  });
  const errors = h('div', { role: 'alert', class: 'check-errors' });
  const submit = async (source: TraceSource): Promise<void> => {
    fill(errors, h('progress', { 'aria-label': 'Checking' }));
    try {
      await check(source);
      dialog.close();
    } catch (error) {
      if (!dialog.open) page.messages.failure('The trace was not checked', error);
      fill(errors, problemList(problemsOf(error)));
    }
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain') ?? '';
    const source = data?.files[0] ?? text;
    if (source === '' || (source === text && event.target === field && text.length <= LONGEST_SHOWN)) return;
    event.preventDefault();
    submit(source);
  };

  const dialog = openDialog(
    'Check my trace',
    target,
    field,
    errors,
    h(
      'div',
      { class: 'row' },
      button('Check', () => submit(field.value), { class: 'primary' }),
      filePicker('Open a trace file', submit),
    ),
    ...recordingHelp(),
    ...checkingMazes((name) => {
      session.openExample(name);
      fill(target, ...describeTarget(session));
      field.focus();
    }),
  );
  dialog.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  dialog.addEventListener('paste', (event) => receive(event, event.clipboardData));
}

/** For a trace that arrived where a maze was expected. */
export function offerToCheck(name: string, session: AquariumSession, check: () => void, openAsMaze: () => void): void {
  const choice = (text: string, run: () => void, isUsual: boolean): HTMLElement => {
    const choose = (): void => {
      dialog.close();
      run();
    };
    return button(text, choose, { class: isUsual && 'primary', autofocus: isUsual });
  };
  const dialog = openDialog(
    `${plain(name)} looks like a trace`,
    h('p', {}, ...describeTarget(session)),
    h('div', { class: 'row' }, choice('Check it', check, true), choice('Open it as a maze', openAsMaze, false)),
  );
}

function describeTarget({ name, settings }: AquariumSession): (string | HTMLElement)[] {
  return [
    'Your Nemo’s moves will be compared with ours on ',
    h('b', {}, plain(name)),
    ` (${nameSearch(nearestCheckable(settings))}). If your program ran on another maze, open that one first.`,
  ];
}
