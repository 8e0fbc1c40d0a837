import type { Place } from '../../../languages/source.ts';
import type { ReversibleSimulation } from '../../../timeline/simulation.ts';
import type { Flag } from '../../../timeline/timeline.ts';

/** What the student's code printed at one tick. */
export interface TickPrint {
  readonly tick: number;
  readonly text: string;
}

/** A recording on show. `line` is the timeline's. */
export interface Watch {
  readonly element: HTMLElement;
  readonly simulation: ReversibleSimulation;
  readonly flags: readonly Flag[];
  readonly prints: readonly TickPrint[];
  /** The tick that is most worth a first look. */
  readonly opensAt: number;
  /** In ticks a second. */
  readonly speed: number;
  freshCopy(): ReversibleSimulation;
  status(): string;
  sentence(line: number | undefined): string;
  /** The lines that have just run. */
  litPlaces(line: number | undefined): readonly Place[];
  /** The line of the crash, while that is on show. */
  crashPlace(line: number | undefined): Place | undefined;
  refresh(): void;
}
