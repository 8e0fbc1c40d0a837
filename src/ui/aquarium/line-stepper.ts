import { type Beat, beatsOf } from '../../aquarium/narration/beats.ts';
import type { RewindableExplorer } from '../../aquarium/rewindable-explorer.ts';
import type { AquariumSession } from '../../aquarium/session.ts';

interface Place {
  readonly explorer: RewindableExplorer;
  readonly tick: number;
  readonly beats: readonly Beat[];
  readonly index: number;
}

/** Steps a line of pseudocode at a time. It runs the whole tick, and then holds it back to the line. */
export class LineStepper {
  private readonly session: AquariumSession;
  private place: Place | undefined;

  constructor(session: AquariumSession) {
    this.session = session;
  }

  /** The line that has just run, unless something else has moved the run since. */
  get beat(): Beat | undefined {
    const place = this.validPlace();
    return place?.beats[place.index];
  }

  /** Which of its tick's lines that is, from 0. */
  get index(): number | undefined {
    return this.validPlace()?.index;
  }

  /** Stops at this line of the tick that the timeline is at, or on its way to. */
  stopAt(index: number): void {
    const { timeline } = this.session;
    const { destination } = timeline;
    const arrive = (): void => {
      if (timeline.isSeeking) return;
      stopWaiting();
      if (timeline.tick === destination) this.enterTick((count) => Math.min(index, count - 1));
    };
    const stopWaiting = timeline.changed.listen(arrive);
    arrive();
  }

  step(): void {
    const place = this.validPlace();
    if (place && place.index < place.beats.length - 1) this.goTo({ ...place, index: place.index + 1 });
    else if (!this.session.aquarium.isOver) {
      this.session.timeline.step();
      this.enterTick(() => 0);
    }
  }

  stepBack(): void {
    const place = this.validPlace();
    if (place === undefined) this.enterTick((count) => count - 2);
    else if (place.index > 0) this.goTo({ ...place, index: place.index - 1 });
    else {
      this.session.timeline.stepBack();
      this.enterTick((count) => count - 1);
    }
  }

  /** Lets the present tick run to its end. */
  release(): void {
    this.place = undefined;
    this.session.aquarium.explorer.release();
    this.session.timeline.changed.emit();
  }

  private enterTick(indexAmong: (count: number) => number): void {
    const { explorer, tick } = this.session.aquarium;
    const beats = beatsOf(explorer);
    this.place = undefined;
    if (beats.length > 0) this.goTo({ explorer, tick, beats, index: Math.max(0, indexAmong(beats.length)) });
  }

  private goTo(place: Place): void {
    const { explorer, beats, index } = place;
    this.place = place;
    if (index === beats.length - 1) explorer.release();
    else explorer.hold((beats[index] as Beat).progress);
    this.session.timeline.pause();
  }

  private validPlace(): Place | undefined {
    const { place } = this;
    const { explorer, tick } = this.session.aquarium;
    const isValid =
      place?.explorer === explorer &&
      place.tick === tick &&
      (explorer.isHeld || place.index === place.beats.length - 1);
    return isValid ? place : undefined;
  }
}
