/** A deterministic state that moves a tick at a time. It knows nothing of pixels, clocks or files. */
export interface Simulation {
  /** How many ticks have run. */
  readonly tick: number;
  /** Whether there is no next tick. */
  readonly isOver: boolean;
  /** What kind of tick the latest one was. The timeline is colored by it. */
  readonly phase: string;
  /** Runs one tick. Returns false, and does nothing, if the run is over. */
  step(): boolean;
}

/** A simulation that keeps enough history to run backward. */
export interface ReversibleSimulation extends Simulation {
  /** Undoes one tick, at about the cost of running it. Returns false, and does nothing, at tick 0. */
  stepBack(): boolean;
  /** For one that can go to any tick faster than by steps. Past an end it stops there. */
  seek?(tick: number): unknown;
  /** For one that leaves work until it is read: does that work now, so that it counts toward the timeline's slice. */
  catchUp?(): void;
  /** For one whose ticks can be gone through line by line: how many lines the latest tick runs. */
  countLines?(): number;
  /** Shows the latest tick only as far as this line, from 0. At its last line it is whole again. */
  showLine?(line: number): void;
}
