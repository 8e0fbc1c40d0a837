import type { Point } from '../../../grid/point.ts';
import type { MazeDraft } from '../../../maze/maze.ts';
import type { PackedLog } from '../../../replay/packed-log.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import type { Diagnosis } from '../../report.ts';
import type { Container } from './containers.ts';
import type { StateNames } from './events.ts';

/** The first tick that differs from a right search. */
interface FirstDifference {
  readonly tick: number;
  readonly expected: Point | undefined;
  readonly actual: Point | undefined;
}

/** A student's search in one maze. Its ticks are numbered as in our own run, and so as in the report. */
export interface SearchRecording {
  readonly kind: 'search';
  readonly maze: MazeDraft;
  /** What it is held against. */
  readonly settings: SearchSettings;
  readonly log: PackedLog;
  /** The log's structures. */
  readonly containers: readonly Container[];
  readonly stateNames: StateNames;
  readonly prints: readonly { readonly tick: number; readonly text: string }[];
  readonly difference: FirstDifference | undefined;
  /** All that is wrong with the run. */
  readonly diagnoses: readonly Diagnosis[];
  /** The crash or endless loop in which the log's last tick ends. */
  readonly crash: Diagnosis | undefined;
  /** What the viewer should know about how it was made. */
  readonly notes: readonly string[];
}
