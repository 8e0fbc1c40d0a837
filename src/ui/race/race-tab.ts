import { describeRace, letterOf, modeOf } from '../../aquarium/race-summary.ts';
import { ORDER_CHOICES, ORDER_HINT, runSetting } from '../aquarium/run-settings.ts';
import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import { addMazeSettings } from '../mazes/maze-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { LaneGrid } from './lane-grid.ts';
import { addLineUpSettings } from './line-up.ts';
import { RacePanel } from './race-panel.ts';
import type { RaceSession } from './race-session.ts';

/** During a long seek the panels are brought up to date only this often. */
const SEEK_REFRESH_MS = 250;
/** How long a frame may go on drawing lanes. During a seek it draws one, and leaves the time to the searches. */
const DRAWING_MS = { usual: 20, seeking: 0 };

/** Two to four searches of one maze, on one timeline. */
export async function createRaceTab(page: Page, shared: Shared, racing: RaceSession): Promise<Tab> {
  const { timeline } = racing;
  const laneGrid = await LaneGrid.create(page);
  const results = new RacePanel(page);
  const editor = shared.mine.createEditor();
  const pane = new SettingsPane();
  let isUntouched = true;
  let refreshedAt = Number.NEGATIVE_INFINITY;
  addMazeSettings(pane, page, shared);
  addLineUpSettings(pane, shared.session, { get: () => racing.lineUp, set: (lineUp) => racing.setLineUp(lineUp) });
  pane.folder('Every lane').choice('Order', ORDER_HINT, ORDER_CHOICES, runSetting(page, shared.session, 'order'));
  racing.raceChanged.listen(() => laneGrid.load(racing.race, timeline));
  shared.mine.restarted.listen(() => {
    if (!racing.hasMine || !racing.isShown()) return;
    timeline.seek(0);
    if (!page.isStill) timeline.play();
  });
  // A flag marks where each lane ends, except for the last, which ends with the timeline.
  timeline.flagSources.push(() =>
    racing.race.profiles.flatMap(({ isComplete, lastTick: tick }, index) =>
      isComplete && tick < timeline.length ? [{ tick, label: `Go to where ${letterOf(index)} ends` }] : [],
    ),
  );

  return {
    actions: [shared.opener.picker()],
    settings: pane.element,
    center: h('div', { class: 'race-center' }, laneGrid.element, editor.element),
    panel: results.element,
    panelName: 'Results',
    timeline,
    shortcuts: laneGrid.shortcuts,
    opener: shared.opener,
    documents: [shared.document, shared.searchDocument],
    get stages() {
      return laneGrid.stages;
    },
    get stageTitles() {
      return racing.race.lanes.map(({ aquarium }) => `${aquarium.playback.guide.name}, ${modeOf(aquarium.settings)}`);
    },
    sentence: () => describeRace(racing.race),
    status() {
      const { tick, lanes } = racing.race;
      return [`Tick ${tick}`, ...lanes.map(({ phase }, index) => `${letterOf(index)} ${phase}`)].join(' · ');
    },
    refresh() {
      const now = performance.now();
      if (timeline.isSeeking && now - refreshedAt < SEEK_REFRESH_MS) return;
      refreshedAt = now;
      laneGrid.showResults(racing.race);
      results.show(racing.race);
      editor.show(racing.race.lanes.find(({ config }) => config.algorithm === 'mine')?.aquarium);
      pane.refresh();
    },
    draw(moment) {
      const budgetMs = timeline.isSeeking ? DRAWING_MS.seeking : DRAWING_MS.usual;
      return laneGrid.draw(racing.race, moment, page.isRecording ? Number.POSITIVE_INFINITY : budgetMs);
    },
    enter() {
      racing.buildLanes();
      if (isUntouched && racing.destination === 0 && !page.isStill) timeline.play();
      isUntouched = false;
    },
  };
}
