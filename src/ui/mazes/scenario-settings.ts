import { formatPoint } from '../../grid/point.ts';
import { formatNumber } from '../../text/plain.ts';
import { setText } from '../dom.ts';
import type { Choices, SettingsPane } from '../widgets/settings-pane.ts';
import type { ScenarioOpener } from './scenario-opener.ts';

/** A file may have thousands, which would make one list slow and endless. */
const GROUP_SIZE = 100;

/** The list of a `.scen` file's starts and exits. It is there only while one of them is on screen. */
export function addScenarioSettings(pane: SettingsPane, opener: ScenarioOpener): void {
  const count = (): number => opener.scenarioSet?.scenarios.length ?? 0;
  const index = (): number => opener.scenarioSet?.index ?? 0;
  const firstOfGroup = (): number => index() - (index() % GROUP_SIZE);
  const show = (wanted: number): void => opener.scenarioSet?.show(wanted);
  const groups = (): Choices<number> =>
    Array.from({ length: Math.max(1, Math.ceil(count() / GROUP_SIZE)) }, (_, group) => {
      const first = group * GROUP_SIZE;
      return [first, `${formatNumber(first + 1)}–${formatNumber(Math.min(count(), first + GROUP_SIZE))}`];
    });
  const scenarios = (): Choices<number> => {
    const first = firstOfGroup();
    const group = opener.scenarioSet?.scenarios.slice(first, first + GROUP_SIZE);
    return (
      group?.map(({ start, exit }, i) => [
        first + i,
        `${first + i + 1}: ${formatPoint(start)} → ${formatPoint(exit)}`,
      ]) ?? [[0, '']]
    );
  };

  const folder = pane.folder('Scenarios');
  const group = folder.choice('Numbers', 'Which hundred scenarios the list below shows.', groups, {
    get: firstOfGroup,
    set: show,
  });
  folder.choice('Scenario', 'A start and an exit from the scenario file.', scenarios, { get: index, set: show });
  folder.button('Next scenario', 'Goes on to the file’s next start and exit.', () => show((index() + 1) % count()));
  const comparison = folder.hint('');
  comparison.setAttribute('aria-live', 'polite');
  folder.hidden = true;
  pane.showWhile(() => count() > 0, folder);
  pane.showWhile(() => count() > GROUP_SIZE, group);
  pane.onRefresh(() => setText(comparison, opener.comparison));
}
