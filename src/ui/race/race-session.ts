import { Race } from '../../aquarium/race.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { Signal } from '../../timeline/signal.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { type LineUp, STACK_AND_QUEUE } from './line-up.ts';

/** The race on the aquarium's maze. While its tab is hidden it has no lanes, to save memory, until `wake` is called. */
export class RaceSession {
  readonly raceChanged = new Signal();
  readonly timeline: Timeline;
  race: Race;
  lineUp = STACK_AND_QUEUE;
  /** Where the race will stand once it is made. */
  private startTick = 0;

  constructor(
    private readonly session: AquariumSession,
    private readonly isShown: () => boolean,
  ) {
    this.race = new Race(session.maze, session.settings.order, []);
    this.timeline = new Timeline(this.race, this.race.freshCopy());
    session.runChanged.listen(() => {
      if (session.maze !== this.race.maze) this.timeline.pause();
      if (session.maze !== this.race.maze || session.settings.order !== this.race.order) this.rebuild(0);
    });
  }

  /** The tick that the race is at, or is going to. */
  get destination(): number {
    return this.isAsleep ? this.startTick : this.timeline.destination;
  }

  /** The race starts over, or waits at the tick that is given. */
  setLineUp(lineUp: LineUp, tick?: number): void {
    this.lineUp = lineUp;
    if (tick !== undefined) this.timeline.pause();
    this.rebuild(tick ?? 0);
  }

  wake(): void {
    if (this.isAsleep) this.rebuild(this.startTick);
  }

  private get isAsleep(): boolean {
    return this.race.lanes.length === 0;
  }

  private rebuild(tick: number): void {
    const { maze, settings } = this.session;
    this.startTick = tick;
    this.race = new Race(maze, settings.order, this.isShown() ? this.lineUp : []);
    this.timeline.load(this.race, this.race.freshCopy());
    this.timeline.travel(tick);
    this.raceChanged.emit();
  }
}
