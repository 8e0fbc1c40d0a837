import type { SourceFile } from '../../languages/source.ts';
import type { ProgramTest } from '../program/program-test.ts';
import type { Part } from '../report.ts';

/** A student's project with the starter's files filled in. No two names differ only in letter case. */
export interface Submission {
  readonly files: readonly SourceFile[];
}

/** What a course may change about the tests. */
export interface CourseRules {
  /** The order in which neighbors are tried, as in `WENS`, or `any`. */
  readonly order: string;
  /** Each maze to check on, as `writeMaze` writes it, by its name. Without them, ours are used. */
  readonly mazes?: Readonly<Record<string, string>>;
  /** The submission's name for a role that cannot be recognized, by the role. With `none`, no method has the role. */
  readonly names: Readonly<Record<string, string>>;
  /** The position of a list's first item, if it is not to be found by trying. */
  readonly firstIndex?: 0 | 1;
  /**
   * The methods that every submission must have, by their roles, as in `{ 'list.addFront': 'push' }`. Either the role or
   * the name will do. Where a structure has any here, its other methods carry no points.
   */
  readonly required?: Readonly<Record<string, string>>;
  /** The teacher's own, which make up the part `course`. */
  readonly tests?: readonly ProgramTest[];
  /** Set if those are all that is tested, since the course gives points to nothing else. */
  readonly hasOnlyTests?: boolean;
}

/** The assignment's parts, in the order in which they are written. */
const PART_NAMES: Readonly<Record<Part, string>> = {
  list: 'List',
  stack: 'Stack',
  queue: 'Queue',
  teleport: 'Search, teleporting',
  smooth: 'Search, smooth',
  course: 'Teacher’s tests',
};
export const PARTS: readonly Part[] = Object.keys(PART_NAMES);
export const nameOfPart = (part: Part): string => PART_NAMES[part] ?? part;

export const isSearch = (part: Part): boolean => part === 'teleport' || part === 'smooth';

export const DEFAULT_RULES: CourseRules = { order: 'WENS', names: {} };
