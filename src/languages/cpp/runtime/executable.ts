import type { CompileError } from '../../program.ts';
import type { HookTables } from '../ir/sites.ts';

/** A program that is ready to run. */
export interface Executable extends Readonly<HookTables> {
  readonly module: WebAssembly.Module;
  /** The symbols of the student's functions. */
  readonly defined: ReadonlySet<string>;
  /** Why each function that has no body in the program has none: by its symbol, or by its number for `nemo_notBuilt`. */
  readonly unbuilt: ReadonlyMap<string | number, CompileError>;
  /** The files that no message may name. */
  readonly hidden: ReadonlySet<string>;
  /** The loops in which a run had to be stopped. They get fewer steps in later runs, so that each costs the time once. */
  readonly stoppedLoops: Set<string>;
}
