import { Race } from '../../aquarium/race.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { SearchRecording } from '../../searches/mine/recording.ts';
import { Signal } from '../../timeline/signal.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { type LineUp, STACK_AND_QUEUE } from './line-up.ts';

/** The race on the aquarium's maze. While its tab is hidden it has no lanes, to save memory, until `buildLanes` is called. */
export class RaceSession {
  readonly raceChanged = new Signal();
  readonly timeline: Timeline;
  race: Race;
  lineUp = STACK_AND_QUEUE;
  /** Where the race will stand once it is made. */
  private startTick = 0;
  /** The run of My search that the race was made with. */
  private recording: SearchRecording | undefined;

  constructor(
    private readonly session: AquariumSession,
    readonly isShown: () => boolean,
  ) {
    this.race = new Race(session.maze, session.settings.order, []);
    this.timeline = new Timeline(this.race, this.race.freshCopy());
    session.runChanged.listen(() => {
      if (session.maze !== this.race.maze) this.timeline.pause();
      if (session.maze !== this.race.maze || session.settings.order !== this.race.order) this.rebuild(0);
    });
    session.recordingChanged.listen(() => {
      if (this.hasMine) this.rebuild(this.recording ? 0 : this.destination);
    });
  }

  get hasMine(): boolean {
    return this.lineUp.some(({ algorithm }) => algorithm === 'mine');
  }

  /** The tick that the race is at, or is going to. */
  get destination(): number {
    const isWaiting = this.hasMine && this.recording === undefined;
    return this.hasNoLanes || isWaiting ? this.startTick : this.timeline.destination;
  }

  /** The race starts over, or waits at the tick that is given. */
  setLineUp(lineUp: LineUp, tick?: number): void {
    this.lineUp = lineUp;
    if (tick !== undefined) this.timeline.pause();
    this.rebuild(tick ?? 0);
  }

  buildLanes(): void {
    if (this.hasNoLanes) this.rebuild(this.startTick);
  }

  private get hasNoLanes(): boolean {
    return this.race.lanes.length === 0;
  }

  private rebuild(tick: number): void {
    const { maze, settings, recording } = this.session;
    const lanes = this.lineUp.map((config) => (config.algorithm === 'mine' ? { ...config, recording } : config));
    this.recording = recording;
    this.startTick = tick;
    this.race = new Race(maze, settings.order, this.isShown() ? lanes : []);
    this.timeline.load(this.race, this.race.freshCopy());
    this.timeline.travel(tick);
    this.raceChanged.emit();
  }
}
