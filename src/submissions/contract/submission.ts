/** One C++ file, decoded, with `\n` line ends and its lines numbered as in the student's editor. */
export interface SourceFile {
  /** Without any folder, in the student's own letter case. */
  readonly name: string;
  readonly text: string;
}

/** A student's project with the starter's files filled in. No two names differ only in letter case. */
export interface Submission {
  readonly files: readonly SourceFile[];
}

/** What a course may change about the tests. */
export interface CourseRules {
  /** The order in which neighbours are tried, as in `WENS`, or `any`. */
  readonly order: string;
  /** Each maze to check on, as `writeMaze` writes it, by its name. Without them, ours are used. */
  readonly mazes?: Readonly<Record<string, string>>;
  /** The submission's name for a role that cannot be recognised, by the role. */
  readonly names: Readonly<Record<string, string>>;
}

export const DEFAULT_RULES: CourseRules = { order: 'WENS', names: {} };
