/** A deterministic state that moves a tick at a time. It knows nothing of pixels, clocks or files. */
export interface Simulation {
  /** How many ticks have run. */
  readonly tick: number;
  /** Whether there is no next tick. */
  readonly isOver: boolean;
  /** What kind of tick the latest one was. The timeline is coloured by it. */
  readonly phase: string;
  /** Runs one tick. Returns false, and does nothing, if the run is over. */
  step(): boolean;
}

/** A simulation that keeps enough history to run backward. */
export interface ReversibleSimulation extends Simulation {
  /** Undoes one tick, at about the cost of running it. Returns false, and does nothing, at tick 0. */
  stepBack(): boolean;
}
