import type { Point } from '../../../grid/point.ts';
import type { Process } from '../../../languages/program.ts';
import type { ClassType, FunctionInfo } from '../../../languages/types.ts';
import { isLiteral, partsOf, type Slot, targetOf, type Value } from '../../../languages/values.ts';
import { STATES, type State } from '../../../replay/state.ts';
import type { StateNames } from './events.ts';

/** One game of the student's, in a process of its own. Each method may throw a `RunError`. */
export interface Game {
  /** Given if it keeps its position and its state in fields, and its constructor may not tell which object it is. */
  readonly player?: Slot;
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

/** Far off the map. */
export const NOWHERE = -9999;

/** A point's first two fields are x and y. Without declared types their names tell, and it may be wrapped in an object. */
export function pointOf(value: Value | undefined): Point {
  const own = partsOf(value);
  const hasX = (parts: readonly Slot[]): boolean =>
    parts.some(({ name, type }) => name === 'x' && type.kind === 'unknown');
  const parts = hasX(own) ? own : (own.map((part) => partsOf(targetOf(part.read())?.read())).find(hasX) ?? own);
  const [x, y] = ['x', 'y'].map((axis, i) =>
    (parts.find(({ name, type }) => name === axis && type.kind === 'unknown') ?? parts[i])?.read(),
  );
  return { x: typeof x === 'number' ? x : NOWHERE, y: typeof y === 'number' ? y : NOWHERE };
}

export function stateOf(value: Value | undefined, names: StateNames): State {
  const name = isLiteral(value) ? value.text : value;
  return STATES.find((state) => names[state] === name) ?? 'LOOKING';
}
