import type { Point } from '../../../grid/point.ts';
import type { Process } from '../../../languages/program.ts';
import type { ClassType, FunctionInfo } from '../../../languages/types.ts';
import { isLiteral, partsOf, type Value } from '../../../languages/values.ts';
import { STATES, type State } from '../../../replay/state.ts';
import type { StateNames } from './events.ts';

/** One game of the student's, in a process of its own. Each method may throw a `RunError`. */
export interface Game {
  tick(): void;
  position(): Value;
  state(): Value;
  /** What the player says when the game asks it whether the run is over. */
  answers(): { readonly method: string; readonly state: State; readonly answer: boolean }[];
  close(): void;
}

/** How to play a student's search, whatever its classes and methods are called. */
export interface SearchApi {
  readonly player: ClassType;
  readonly stateNames: StateNames;
  /** Whether it can be told to teleport. */
  readonly hasModes: boolean;
  /** The methods through which the player moves and changes its state, if it has them. */
  readonly move: FunctionInfo | undefined;
  readonly setState: FunctionInfo | undefined;
  /** The process has the maze as `MAZE_FILE`. */
  open(process: Process, smooth: boolean): Game;
}

export const MAZE_FILE = 'maze.txt';

/** A point's first two fields are x and y. One that was never set is far off the map. */
export function pointOf(value: Value | undefined): Point {
  const [x, y] = partsOf(value).map((part) => part.read());
  return { x: typeof x === 'number' ? x : -9999, y: typeof y === 'number' ? y : -9999 };
}

export function stateOf(value: Value | undefined, names: StateNames): State {
  const name = isLiteral(value) ? value.text : value;
  return STATES.find((state) => names[state] === name) ?? 'LOOKING';
}
