import { commentaryOn, letterOf, modeOf } from '../../aquarium/race-commentary.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Flag, Timeline } from '../../timeline/timeline.ts';
import { ORDER_CHOICES, runSetting } from '../aquarium/run-settings.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import type { Page } from '../frame/page.ts';
import type { Moment, Opener, Shortcut, Tab } from '../frame/tab.ts';
import { addMazeSettings } from '../mazes/maze-settings.ts';
import type { Shared } from '../mazes/shared.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { addLineUpSettings } from './line-up.ts';
import { RacePanel } from './race-panel.ts';
import type { RaceSession } from './race-session.ts';
import { Track } from './track.ts';

/** During a long seek the panels are brought up to date only this often. */
const SEEK_REFRESH_MS = 250;
/** How long a frame may go on drawing lanes. During a seek it draws one, and leaves the time to the searches. */
const DRAWING_MS = { usual: 20, seeking: 0 };

export async function createRaceTab(page: Page, shared: Shared, racing: RaceSession): Promise<Tab> {
  return new RaceTab(page, shared, racing, await Track.create(page));
}

/** Two to four searches of one maze, on one timeline. */
class RaceTab implements Tab {
  readonly panelName = 'Results';
  readonly timeline: Timeline;
  readonly shortcuts: readonly Shortcut[];
  readonly actions: HTMLElement[];
  readonly centre: HTMLElement;
  readonly panel: HTMLElement;
  readonly opener: Opener;
  readonly documents: readonly DocumentAdapter[];
  private readonly pane = new SettingsPane();
  readonly settings = this.pane.element;
  private readonly page: Page;
  private readonly track: Track;
  private readonly results: RacePanel;
  private readonly racing: RaceSession;
  private isUntouched = true;
  private refreshedAt = Number.NEGATIVE_INFINITY;

  constructor(page: Page, shared: Shared, racing: RaceSession, track: Track) {
    this.page = page;
    this.track = track;
    this.racing = racing;
    this.results = new RacePanel(page);
    this.timeline = racing.timeline;
    this.shortcuts = track.shortcuts;
    this.actions = [shared.opener.picker()];
    this.opener = shared.opener;
    this.documents = [shared.document];
    this.centre = track.element;
    this.panel = this.results.element;

    addMazeSettings(this.pane, shared);
    addLineUpSettings(this.pane, shared.session, {
      get: () => racing.lineUp,
      set: (lineUp) => racing.setLineUp(lineUp),
    });
    this.pane.folder('Every lane').choice('Order', ORDER_CHOICES, runSetting(page, shared.session, 'order'));
    this.timeline.flagSources.push(() => this.endings());
    racing.raceChanged.listen(() => track.load(racing.race, racing.timeline));
  }

  get stages(): readonly Stage[] {
    return this.track.stages;
  }

  get stageTitles(): string[] {
    return this.racing.race.lanes.map(
      ({ aquarium: { settings, playback } }) => `${playback.guide.name}, ${modeOf(settings)}`,
    );
  }

  status(): string {
    const { tick, lanes } = this.racing.race;
    return [`Tick ${tick}`, ...lanes.map(({ phase }, index) => `${letterOf(index)} ${phase}`)].join(' · ');
  }

  sentence(): string {
    return commentaryOn(this.racing.race);
  }

  refresh(): void {
    const { race } = this.racing;
    const now = performance.now();
    if (this.timeline.isSeeking && now - this.refreshedAt < SEEK_REFRESH_MS) return;
    this.refreshedAt = now;
    this.track.showResults(race);
    this.results.show(race);
    this.pane.refresh();
  }

  draw(moment: Moment): boolean {
    const budgetMs = this.timeline.isSeeking ? DRAWING_MS.seeking : DRAWING_MS.usual;
    return this.track.draw(this.racing.race, moment, this.page.isRecording ? Number.POSITIVE_INFINITY : budgetMs);
  }

  enter(): void {
    this.racing.wake();
    if (this.isUntouched && this.racing.destination === 0 && !this.page.isStill) this.timeline.play();
    this.isUntouched = false;
  }

  /** Marks where each lane ends, but for the last, which ends with the timeline. */
  private endings(): Flag[] {
    return this.racing.race.profiles.flatMap((profile, index) =>
      profile.isComplete && profile.lastTick < this.timeline.length
        ? [{ tick: profile.lastTick, label: `Go to where ${letterOf(index)} ends` }]
        : [],
    );
  }
}
