import { type CellNumbers, numbersFor } from '../../aquarium/cell-numbers.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { RunSettings } from '../../aquarium/settings.ts';
import { PAGE_ALGORITHMS, SEARCHES } from '../../searches/catalog.ts';
import { ORDERS } from '../../searches/search.ts';
import type { Page } from '../frame/page.ts';
import type { Choices, Setting, SettingsPane } from '../widgets/settings-pane.ts';

export const ALGORITHM_CHOICES = PAGE_ALGORITHMS.map((algorithm) => [algorithm, SEARCHES[algorithm].name] as const);
export const ORDER_CHOICES: Choices<string> = ORDERS.map((order) => [order, [...order].join(' ')]);

const NUMBER_NAMES: Readonly<Record<CellNumbers, string>> = {
  order: 'Place in line',
  cost: 'Cost so far',
  distance: 'Distance',
  sum: 'Cost + distance',
};

/** One of the session's settings. A value that is not allowed gets a message, and changes nothing. */
export function runSetting<K extends keyof RunSettings>(
  page: Page,
  session: AquariumSession,
  key: K,
): Setting<RunSettings[K]> {
  return {
    get: () => session.settings[key],
    set(value: RunSettings[K]): void {
      page.messages.attempt('The setting was not changed', () => session.change({ [key]: value }));
    },
  };
}

export function addRunSettings(pane: SettingsPane, page: Page, session: AquariumSession): void {
  const search = pane.folder('Search');
  const teleport = runSetting(page, session, 'teleport');
  search.choice('Algorithm', ALGORITHM_CHOICES, runSetting(page, session, 'algorithm'));
  const order = search.choice('Order', ORDER_CHOICES, runSetting(page, session, 'order'));
  pane.showWhile(() => session.settings.algorithm !== 'mine', order);
  search.toggle('Smooth backtracking', { get: () => !teleport.get(), set: (isSmooth) => teleport.set(!isSmooth) });
  const diagonal = runSetting(page, session, 'diagonal');
  const diagonals = search.toggle('Diagonals', { get: () => diagonal.get() === true, set: diagonal.set });
  pane.showWhile(() => session.aquarium.playback.guide.diagonals === 'optional', diagonals);
  const offered = (): CellNumbers[] => numbersFor(session.aquarium.playback.guide);
  const numbers = search.choice('Cells show', () => offered().map((each) => [each, NUMBER_NAMES[each]]), {
    get: () => session.shownNumbers,
    set(choice: CellNumbers): void {
      session.cellNumbers = choice;
      page.refresh();
    },
  });
  pane.showWhile(() => offered().length > 1, numbers);
  const sharks = pane.folder('Sharks');
  sharks.wholeNumber('Count', runSetting(page, session, 'sharks'));
  sharks.wholeNumber('Seed', runSetting(page, session, 'seed'));
}
