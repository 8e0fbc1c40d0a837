import { type CellNumbers, numbersFor } from '../../aquarium/cell-numbers.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { RunSettings } from '../../aquarium/settings.ts';
import { PAGE_ALGORITHMS, SEARCHES } from '../../searches/catalog.ts';
import { ORDERS } from '../../searches/search.ts';
import { spellOrder } from '../../searches/wording.ts';
import type { Page } from '../frame/page.ts';
import type { Choices, Setting, SettingsPane } from '../widgets/settings-pane.ts';

export const ALGORITHM_CHOICES = PAGE_ALGORITHMS.map((algorithm) => [algorithm, SEARCHES[algorithm].name] as const);
export const ORDER_CHOICES: Choices<string> = ORDERS.map((order) => [order, spellOrder(order)]);
export const ORDER_HINT = 'The order in which Nemo looks at the cells next to him. North is up, and west is left.';
export const DIAGONALS_HINT = 'Lets Nemo swim diagonally too. A diagonal move costs about 1.41.';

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
  search.choice(
    'Algorithm',
    'How Nemo chooses the next cell to explore.',
    ALGORITHM_CHOICES,
    runSetting(page, session, 'algorithm'),
  );
  const order = search.choice('Order', ORDER_HINT, ORDER_CHOICES, runSetting(page, session, 'order'));
  pane.showWhile(() => session.settings.algorithm !== 'mine', order);
  search.toggle(
    'Smooth backtracking',
    'On: Nemo swims back from a dead end, one cell at a time. Off: he teleports to the next cell to explore.',
    { get: () => !teleport.get(), set: (isSmooth) => teleport.set(!isSmooth) },
  );
  const diagonal = runSetting(page, session, 'diagonal');
  const diagonals = search.toggle('Diagonals', DIAGONALS_HINT, {
    get: () => diagonal.get() === true,
    set: diagonal.set,
  });
  pane.showWhile(() => session.aquarium.playback.guide.diagonals === 'optional', diagonals);
  const offered = (): CellNumbers[] => numbersFor(session.aquarium.playback.guide);
  const numbers = search.choice(
    'Cells show',
    'What the number on each waiting cell means.',
    () => offered().map((each) => [each, NUMBER_NAMES[each]]),
    {
      get: () => session.shownNumbers,
      set(choice: CellNumbers): void {
        session.cellNumbers = choice;
        page.refresh();
      },
    },
  );
  pane.showWhile(() => offered().length > 1, numbers);
  const sharks = pane.folder('Sharks', false);
  sharks.wholeNumber(
    'Count',
    'How many sharks there are. They swim at random, and do not change Nemo’s route.',
    runSetting(page, session, 'sharks'),
  );
  sharks.wholeNumber(
    'Seed',
    'The starting number for the sharks’ random moves. The same seed always produces the same moves.',
    runSetting(page, session, 'seed'),
  );
}
