import type { AquariumSession } from '../../aquarium/session.ts';
import type { SearchSettings } from '../../searches/catalog.ts';
import { plain } from '../../text/plain.ts';
import { type Child, h } from '../dom.ts';
import { mazeNameOf } from '../mazes/shared.ts';
import { closingButton, openDialog } from '../widgets/dialog.ts';
import { nameSearch } from './searches.ts';

/** For a trace that arrived where a maze was expected. */
export function offerToCheck(name: string, target: Child[], check: () => void, openAsMaze: () => void): void {
  const choice = (text: string, run: () => void, isUsual: boolean): HTMLElement =>
    closingButton(text, run, { class: isUsual && 'primary', autofocus: isUsual });
  openDialog(
    `${plain(name)} looks like a trace`,
    h('p', {}, ...target),
    h('div', { class: 'row' }, choice('Check it', check, true), choice('Open it as a maze', openAsMaze, false)),
  );
}

export function describeTarget(session: AquariumSession, rules: SearchSettings): Child[] {
  return [
    'Your Nemo’s moves will be compared with ours on ',
    h('b', {}, plain(mazeNameOf(session))),
    ` (${nameSearch(rules)}).`,
  ];
}
