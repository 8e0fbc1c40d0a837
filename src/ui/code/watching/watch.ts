import type { Place } from '../../../languages/source.ts';
import type { ReversibleSimulation, Simulation } from '../../../timeline/simulation.ts';
import type { Flag } from '../../../timeline/timeline.ts';

/** What the student's code printed at one tick. */
export interface TickPrint {
  readonly tick: number;
  readonly text: string;
}

/** A recording on show. `line` is the timeline's. */
export interface Watch {
  readonly picture: { readonly element: HTMLElement };
  /** What stands under the picture. */
  readonly details: HTMLElement;
  readonly simulation: ReversibleSimulation;
  readonly flags: readonly Flag[];
  readonly prints: readonly TickPrint[];
  /** The tick that is most worth a first look. */
  readonly opensAt: number;
  /** In ticks a second. */
  readonly speed: number;
  freshCopy(): Simulation;
  status(): string;
  sentence(line: number | undefined): string;
  /** The lines that have just run. */
  litPlaces(line: number | undefined): readonly Place[];
  /** The line that is about to run, where a step is a line. */
  nextPlace?(): Place | undefined;
  /** The line of the crash, while that is on show. */
  crashPlace(line: number | undefined): Place | undefined;
  refresh(): void;
}
